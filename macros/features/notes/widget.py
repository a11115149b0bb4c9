"""Send the notes that you have left, and gather other people's."""

from typing import Any

from macros.features.notes import note_files, notebook
from macros.features.notes.digest import Digest
from macros.features.notes.gathering import CLEARED, Gathering
from macros.features.notes.note_files import Note
from macros.kit import Remembered, Text, Widget, counted
from macros.kit.for_features import Download
from rules_py.core import json_files

_A_PAGE = 20


class Notes(Widget):
    heading = "Playtest notes"
    template = "notes/notes.html"
    shows_stored = notebook.OWN

    sent = Text("The notes in a link", longest=json_files.MEGABYTE)
    writer = Text("Sign them as", shared=False)
    pasted = Text("Or paste links to notes", longest=json_files.MEGABYTE, shared=False)

    open_rule = Remembered[str | None](None, was="opened")
    first_shown = Remembered(0, was="start")
    own_shown = Remembered(_A_PAGE)
    newest_own = Remembered[str | None](None)  # the key of the reader's latest note, when last seen

    def add_parts(self) -> None:
        self.gathering = Gathering(self)

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            self.in_link()

    def advance(self) -> None:
        newest = max(self.visit.storage.under(notebook.OWN), default="")
        if self.newest_own not in (None, newest):  # they have come to send it, and not to see a link again
            self.sent, self.as_sent = "", False
        self.newest_own = newest
        if "writer" not in self.form.errors:
            self.writer = self.visit.storage.get(notebook.WRITER) or ""

    def in_link(self) -> list[Note]:
        return note_files.notes_in_file(self.sent) if self.sent else []

    def outcome(self) -> str:
        return "notes"

    def in_words(self) -> str:
        return counted(len(self.mine()), "playtest note") + (f" from {self.writer}" if self.writer else "")

    # The reader's own.

    def changed(self, name: str) -> None:
        if name == "writer":
            self.visit.storage.put(notebook.WRITER, self.writer or None)

    def mine(self) -> dict[str, Note]:
        return notebook.own_notes(self.visit.storage)

    def values_for_link(self) -> dict[str, Any]:
        return {"sent": note_files.compact(self.mine().values())}

    def on_export(self, _: str) -> None:
        file = json_files.written(note_files.notes_file(self.mine().values()))
        self.visit.effects.download = Download("notes.json", file)

    def on_delete(self, key: str) -> None:
        if key in self.mine():
            self.undo.keep("undelete", "Deleted a note.", keys=[key])
            self.visit.storage.put(key, None)

    def on_undelete(self, _: str) -> None:
        self.undo.take_back("undelete")

    def on_more(self, _: str) -> None:
        self.own_shown += 5 * _A_PAGE

    # Other people's.

    def on_gather(self, _: str) -> None:
        self.gathering.gather(self.in_link(), [])
        self.sent = ""

    def digest(self) -> Digest:
        visit = self.visit
        return Digest(visit.book, self.in_link(), visit.rule_texts) if self.sent else notebook.gathered(visit)

    def on_unfold(self, rule: str) -> None:
        self.open_rule, self.first_shown = None if rule == self.open_rule else rule, 0

    def on_leaf(self, first: str) -> None:
        self.first_shown = int(first)

    def on_save(self, kind: str) -> None:
        digest, site = self.digest(), self.visit.site
        if kind == "markdown":
            file = Download("playtest-notes.md", digest.markdown(site), "text/markdown")
        elif kind == "csv":
            file = Download("playtest-notes.csv", digest.csv(site), "text/csv")
        else:
            file = Download("playtest-notes.json", note_files.compact(digest.notes.values()))
        self.visit.effects.download = file

    def view(self) -> dict[str, Any]:
        digest = self.digest()
        return {
            "mine": list(reversed(self.mine().items())),
            "digest": digest,
            "all_open": len(digest.notes) <= _A_PAGE,
            "a_page": _A_PAGE,
            "cleared": bool(self.visit.storage.under(CLEARED)),
            "unread": notebook.unread(self.visit.storage),
            "largest": note_files.LARGEST_FILE,
        }
