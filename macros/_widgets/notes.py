"""Send the notes that you have left, and gather other people's."""

from typing import Any

from macros import _links as links
from macros import _notes
from macros._digest import Digest
from macros._notes import Note
from macros._render import counted
from macros._widgets import notebook
from macros._widgets.base import Widget
from macros._widgets.inputs import LINE, Number, Text
from macros._widgets.visit import File
from rules_py.core import Limit, RuleError, json_files

_A_PAGE = 20
_FAULTS_NAMED = 20
_CLEARED = "cleared/"


class Notes(Widget):
    name = "notes"
    heading = "Playtest notes"

    sent = Text("The notes in a link", longest=json_files.MEGABYTE)
    writer = Text("Sign them as", longest=LINE, shared=False)
    pasted = Text("Or paste links to notes", longest=json_files.MEGABYTE, shared=False)
    opened = Text("The rule whose notes are open", "-", shared=False)
    start = Number("The first note shown", Limit("A place", 0, 10**9), 0, shared=False)
    own_shown = Number(
        "How many of the reader's own are shown", Limit("A count", 0, 10**9), _A_PAGE, shared=False
    )
    faults = Text("What could not be read, a line each", longest=100_000, shared=False)
    binned = Text("The reader's own note that was last deleted", longest=json_files.MEGABYTE, shared=False)

    def check(self) -> None:
        if "writer" not in self.errors:
            self.writer = self.visit.storage.get(notebook.WRITER) or ""
        with self.blame("sent"):
            self.in_link()

    def in_link(self) -> list[Note]:
        return _notes.notes_in_file(self.sent) if self.sent else []

    def outcome(self) -> str:
        return "notes"

    # The reader's own.

    def changed(self, name: str) -> None:
        if name == "writer":
            self.visit.storage.put(notebook.WRITER, self.writer or None)

    def mine(self) -> dict[str, Note]:
        return notebook.own_notes(self.visit.storage)

    def for_link(self) -> dict[str, Any]:
        return {"sent": _notes.compact(self.mine().values())}

    def on_export(self, _: str) -> None:
        self.visit.download("notes.json", json_files.written(_notes.notes_file(self.mine().values())))

    def on_delete(self, key: str) -> None:
        if key in self.mine():
            self.binned = f"{key} {self.visit.storage.get(key)}"
            self.visit.storage.put(key, None)

    def on_undelete(self, _: str) -> None:
        if self.binned:
            self.visit.storage.put(*self.binned.split(" ", 1))
        self.binned = ""

    def on_more(self, _: str) -> None:
        self.own_shown += 5 * _A_PAGE

    # Other people's.

    def _gather(self, notes: list[Note], faults: list[str]) -> None:
        there = notebook.gathered(self.visit).notes
        if new := [note for identity, note in Digest(notes, {}).notes.items() if identity not in there]:
            notebook.gather(self.visit, new)
        repeats = (
            f", and left out {counted(len(notes) - len(new), 'duplicate')}" if len(notes) > len(new) else ""
        )
        self.notice = ("warning" if faults else "info", f"Gathered {counted(len(new), 'note')}{repeats}.")
        more = [f"And {len(faults) - _FAULTS_NAMED} more."] if len(faults) > _FAULTS_NAMED else []
        self.faults = "\n".join(" ".join(fault.split())[:500] for fault in faults[:_FAULTS_NAMED] + more)

    def _gather_from(self, sources: list[File]) -> None:
        notes, faults = [], []
        for name, data in sources:
            try:
                notes += _notes.notes_in(data)
            except RuleError as error:
                faults.append(f"{name}: {error}")
        self._gather(notes, faults)

    def on_files(self, files: list[File]) -> None:
        self._gather_from(files)

    def on_paste(self, _: str) -> None:
        if not (fragments := links.links_in(self.pasted)):
            raise RuleError("There is no link from this book in what you pasted.")
        self._gather_from([File(f"Link {number}", link.encode()) for number, link in enumerate(fragments, 1)])
        if not self.faults:
            self.pasted = ""

    def on_gather(self, _: str) -> None:
        self._gather(self.in_link(), [])
        self.sent = ""

    def _move(self, source: str, target: str) -> None:
        for key, batch in self.visit.storage.under(source).items():
            self.visit.storage.put(key, None)
            self.visit.storage.put(target + key.removeprefix(source), batch)

    def on_clear(self, _: str) -> None:
        if not self.visit.storage.under(notebook.GATHERED):
            return
        for key in self.visit.storage.under(_CLEARED):
            self.visit.storage.put(key, None)
        self._move(notebook.GATHERED, _CLEARED)

    def on_unclear(self, _: str) -> None:
        self._move(_CLEARED, notebook.GATHERED)

    def digest(self) -> Digest:
        return Digest(self.in_link(), self.visit.rule_texts) if self.sent else notebook.gathered(self.visit)

    def on_unfold(self, rule: str) -> None:
        self.opened, self.start = "-" if rule == self.opened else rule, 0

    def on_leaf(self, start: str) -> None:
        self.take("start", start)

    def on_save(self, kind: str) -> None:
        digest, site = self.digest(), self.visit.site
        if kind == "markdown":
            self.visit.download("playtest-notes.md", digest.markdown(site), "text/markdown")
        elif kind == "csv":
            self.visit.download("playtest-notes.csv", digest.csv(site), "text/csv")
        else:
            self.visit.download("playtest-notes.json", _notes.compact(digest.notes.values()))

    def view(self) -> dict[str, Any]:
        digest = self.digest()
        return {
            "mine": list(reversed(self.mine().items())),
            "digest": digest,
            "all_open": len(digest.notes) <= _A_PAGE,
            "a_page": _A_PAGE,
            "cleared": bool(self.visit.storage.under(_CLEARED)),
            "largest": _notes.LARGEST_FILE,
        }
