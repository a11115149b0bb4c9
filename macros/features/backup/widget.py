"""Back up and restore all that is saved, and open a link that was pasted."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from macros.features.backup.adding import addition
from macros.features.backup.backup_file import LARGEST_FILE, BackupFile, backup_in
from macros.features.backup.contents import everything, has_work, in_words, records_of, visit_to
from macros.kit import Fleeting, Notice, Phrase, Text, Visit, Widget, say
from macros.kit.for_features import LONGEST_LINK, Download, File, GoTo, Slot, links_in, wait_with, waiting
from rules_py.core import RuleError, within

_MOST_NAMED = 50


class WaitingBackup(NamedTuple):
    """A backup that waits for the reader's choice, and what it holds in words."""

    backup: BackupFile
    holds: str
    may_be_anothers: bool


class Backup(Widget):
    heading = Phrase("Your saved work")
    template = "backup/backup.html"
    shows_stored = ""

    pasted = Text(Phrase("Paste a link to this book"), longest=2 * LONGEST_LINK, shared=False)

    offered = Fleeting("")  # names an `WaitingBackup`
    left = Fleeting[Sequence[str]](())  # what adding would leave out, or did

    def _saved(self, visit: Visit) -> dict[str, str]:
        saved = everything(visit)
        saved.pop(Slot(visit.page, visit.id).key, None)
        return saved

    def _now(self) -> BackupFile:
        return BackupFile.of(self.visit, dict(sorted(self._saved(self.visit).items())))

    def on_export(self, _: str) -> None:
        backup = self._now()
        self.visit.effects.download = Download(
            say("rulebook-backup-{day}.json", day=backup.made[:10]), backup.text()
        )

    def _prepared(self, theirs: Visit, *, is_adding: bool) -> Visit:
        for record in records_of(self.visit.book):
            if record.restoring:
                record.restoring(self.visit, theirs, is_adding)
        return theirs

    def _name_left(self, left: list[str]) -> None:
        more = len(left) - _MOST_NAMED
        rest = say("{count} more thing differs.", "{count} more things differ.", count=more)
        self.left = left[:_MOST_NAMED] + [rest] * (more > 0)

    def on_files(self, files: list[File]) -> None:
        if len(files) > 1:
            raise RuleError(say("Choose one backup."))
        with within(files[0].name, say("Nothing was restored.")):
            backup = backup_in(files[0].data)
            backup.refuse_unless_of(self.visit.book)
        may_be_anothers = backup.may_be_anothers(BackupFile.of(self.visit, {}))
        if not (has_work(self.visit) or may_be_anothers):
            self._restore(backup, is_adding=False)
            return
        theirs = visit_to(self.visit, backup.saved)
        self.offered = wait_with(self.visit, WaitingBackup(backup, in_words(theirs), may_be_anothers))
        self._name_left(addition(self.visit, self._prepared(theirs, is_adding=True)).left)

    def on_restore(self, how: str) -> None:
        offer, self.offered, self.left = waiting(self.offered), "", ()
        if offer and how in ("replace", "add"):
            self._restore(offer.backup, is_adding=how == "add")

    def _restore(self, backup: BackupFile, *, is_adding: bool) -> None:
        visit = self.visit
        theirs = self._prepared(visit_to(visit, backup.saved), is_adding=is_adding)
        writes: dict[str, str | None]
        if is_adding:
            taken, left = addition(visit, theirs)
            writes, what = {**taken}, in_words(visit_to(visit, taken))
            said = say("Added {what}.", what=what) if what else say("There was nothing to add.")
        else:
            writes, what, left = dict.fromkeys(self._saved(visit)) | self._saved(theirs), in_words(theirs), []
            said = (
                say("Restored {what}.", what=what) if what else say("Restored a backup with no work in it.")
            )
        visit.name_step(say("Added from a backup.") if is_adding else say("Restored a backup."))
        visit.storage.logs |= {record.place for record in records_of(visit.book) if record.added == "log"}
        for key, text in writes.items():
            visit.storage.put(key, text)
        self.notice, self.offered = Notice("warning" if left else "info", f"{said} {backup.described()}"), ""
        self._name_left(left)

    def on_paste(self, _: str) -> None:
        if not (fragments := links_in(self.pasted)):
            raise RuleError(say("There is no link from this book in what you pasted."))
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
            "mine": in_words(self.visit),
            "offer": waiting(self.offered),
            "largest": LARGEST_FILE,
        }
