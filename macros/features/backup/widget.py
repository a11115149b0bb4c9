"""Back up and restore all that is saved, and open a link that was pasted."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from macros.features.backup.backup_file import LARGEST_FILE, backup_file, stored_in
from macros.features.invitations.taking_part import CURRENT, OWN_RULES
from macros.kit import Fleeting, Notice, Text, Widget, counted, say
from macros.kit.for_features import (
    LONGEST_LINK,
    RULES_KEY,
    STEPS,
    Download,
    File,
    GoTo,
    Slot,
    links_in,
    wait_with,
    waiting,
)
from rules_py.core import RuleError, listed, within

_LOGS = ("table", "in-play")
_KINDS = {
    "character": ("character",),
    "in-play": ("entry in a player’s log", "entries in a player’s log"),
    "table": ("entry in the table’s log", "entries in the table’s log"),
    "note": ("note",),
    "draft": ("program",),
    "gathered": ("batch of gathered notes", "batches of gathered notes"),
    "mark": ("mark on a note", "marks on notes"),
    "invitation": ("invitation of your own", "invitations of your own"),
    "invited": ("invitation that you took up", "invitations that you took up"),
    RULES_KEY: ("set of house rules", "sets of house rules"),
}


def _in_words(keys: Iterable[str]) -> str:
    counts = Counter(key.partition("/")[0] for key in keys)
    said = [counted(counts[kind], *words) for kind, words in _KINDS.items() if counts[kind]]
    return listed(said, "and") if said else "only settings" if counts else "nothing"


def _keys_to_add(offered: Iterable[str], mine: Collection[str]) -> list[str]:
    # Two logs that were shuffled together would add up to neither party.
    my_logs = tuple(log for log in _LOGS if any(key.startswith(f"{log}/") for key in mine))
    # Nor does adding put the reader into a playtest, whose house rules it would not bring.
    left_out = {*mine, CURRENT, OWN_RULES}
    return [key for key in offered if key not in left_out and not key.startswith(my_logs)]


class Backup(Widget):
    heading = "Your saved work"
    template = "backup/backup.html"
    shows_stored = ""

    pasted = Text("Paste a link to this book", longest=2 * LONGEST_LINK, shared=False)

    offered = Fleeting("")  # names a backup that waits for the reader's choice

    def _saved(self) -> dict[str, str]:
        """All but the steps of undo, and this widget's own state."""
        own = Slot(self.visit.page, self.visit.id).key
        folders = (each for name, each in self.visit.storage.folders().items() if name != STEPS)
        return dict(sorted(pair for each in folders for pair in each.items() if pair[0] != own))

    def on_export(self, _: str) -> None:
        self.visit.effects.download = Download("rulebook-backup.json", backup_file(self._saved()))

    def on_files(self, files: list[File]) -> None:
        if len(files) > 1:
            raise RuleError("Choose one backup.")
        with within(files[0].name, "Nothing was restored."):
            self.offered = wait_with(self.visit, stored_in(files[0].data))
        if not self._saved():
            self.on_restore("replace")

    def on_restore(self, how: str) -> None:
        offered, self.offered, mine = waiting(self.offered), "", self._saved()
        if offered is None or how not in ("replace", "add"):
            return
        writes: dict[str, str | None] = {**dict.fromkeys(mine), **offered}
        if how == "add":
            writes = {key: offered[key] for key in _keys_to_add(offered, mine)}
        changed = [key for key, text in writes.items() if mine.get(key) != text]
        self.visit.name_step(say("Restored a backup."))
        self.visit.storage.logs |= {f"{log}/" for log in _LOGS}
        for key in changed:
            self.visit.storage.put(key, writes[key])
        self.notice = Notice("info", f"Restored {_in_words(key for key, text in writes.items() if text)}.")

    def on_paste(self, _: str) -> None:
        if not (fragments := links_in(self.pasted)):
            raise RuleError("There is no link from this book in what you pasted.")
        book, fragment = self.visit.book, fragments[0]
        home = book.contents.homes.get(book.links.read(fragment).widget, "").partition("#")[0]
        address = (
            re.split(r"\s", self.pasted.partition(fragment)[0])[-1].removesuffix("#").removesuffix("%23")
        )
        self.visit.effects.go_to = GoTo(address.partition("?")[0].removesuffix("index.html"), home, fragment)
        self.pasted = ""

    def outcome(self) -> str:
        return ""

    def view(self) -> dict[str, Any]:
        return {
            "mine": _in_words(self._saved()),
            "theirs": (offered := waiting(self.offered)) is not None and _in_words(offered),
            "largest": LARGEST_FILE,
        }
