"""Gathering other people's notes, from files and from links."""

from macros.features.notes import notebook
from macros.features.notes.note_files import Note, notes_in
from macros.kit import Notice, Part, Remembered, counted
from macros.kit.for_features import File, links_in
from rules_py.core import RuleError

CLEARED = "cleared/"

_FAULTS_NAMED = 20


class Gathering(Part):
    # What could not be read. Edition 0.1.0 kept it as one text, a line each.
    faults = Remembered[tuple[str, ...]](
        (), lambda kept: tuple(kept.splitlines() if isinstance(kept, str) else kept)
    )

    def gather(self, notes: list[Note], faults: list[str]) -> None:
        there, distinct = (
            notebook.gathered(self.visit).notes,
            {note.identity: note for note in reversed(notes)},
        )
        if new := [note for note in notes if distinct[note.identity] is note and note.identity not in there]:
            notebook.gather(self.visit, new)
        repeats = (
            f", and left out {counted(len(notes) - len(new), 'duplicate')}" if len(notes) > len(new) else ""
        )
        self.widget.notice = Notice(
            "warning" if faults else "info", f"Gathered {counted(len(new), 'note')}{repeats}."
        )
        more = [f"And {len(faults) - _FAULTS_NAMED} more."] if len(faults) > _FAULTS_NAMED else []
        self.faults = tuple(" ".join(fault.split())[:500] for fault in faults[:_FAULTS_NAMED] + more)

    def on_files(self, files: list[File]) -> None:
        notes, faults = [], []
        for name, data in files:
            try:
                notes += notes_in(self.visit.book, data)
            except RuleError as error:
                faults.append(f"{name}: {error}")
        self.gather(notes, faults)

    def on_paste(self, _: str) -> None:
        if not (fragments := links_in(self.form.values["pasted"])):
            raise RuleError("There is no link from this book in what you pasted.")
        self.on_files([File(f"Link {number}", link.encode()) for number, link in enumerate(fragments, 1)])
        if not self.faults:
            self.form.set("pasted", "")

    def on_clear(self, _: str) -> None:
        if not self.visit.storage.under(notebook.GATHERED):
            return
        for key in self.visit.storage.under(CLEARED):
            self.visit.storage.put(key, None)
        self._move(notebook.GATHERED, CLEARED)

    def on_unclear(self, _: str) -> None:
        self._move(CLEARED, notebook.GATHERED)

    def _move(self, source: str, target: str) -> None:
        for key, batch in self.visit.storage.under(source).items():
            self.visit.storage.put(key, None)
            self.visit.storage.put(target + key.removeprefix(source), batch)
