"""Gathering other people's notes, from files and from links."""

from macros.features.notes import notebook
from macros.features.notes.note_files import Note, notes_in, notes_in_links
from macros.kit import Notice, Part, Remembered, counted
from macros.kit.for_features import File, links_in
from rules_py.core import RuleError

CLEARED = "cleared/"  # where edition 0.1.0 put them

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
        new = [note for note in notes if distinct[note.identity] is note and note.identity not in there]
        writers = {identity: note.writer for identity, note in (distinct | there).items()}
        signed = [note for note in notes if note.writer and not writers[note.identity]]
        if new or signed:
            notebook.gather(self.visit, new + signed)
        repeats = (
            f", and left out {counted(len(notes) - len(new), 'duplicate')}" if len(notes) > len(new) else ""
        )
        self.widget.notice = Notice(
            "warning" if faults else "info", f"Gathered {counted(len(new), 'note')}{repeats}."
        )
        more = [f"And {len(faults) - _FAULTS_NAMED} more."] if len(faults) > _FAULTS_NAMED else []
        self.faults = tuple(" ".join(fault.split())[:500] for fault in faults[:_FAULTS_NAMED] + more)

    def on_files(self, files: list[File]) -> None:
        notes: list[Note] = []
        faults: list[str] = []
        for name, data in files:
            try:
                found, passed_over = notes_in(self.visit.book, data)
                notes += found
                faults += (f"{name}: {fault}" for fault in passed_over)
            except RuleError as error:
                faults.append(f"{name}: {error}")
        self.gather(notes, faults)

    def on_paste(self, _: str) -> None:
        if not (fragments := links_in(self.form.values["pasted"])):
            raise RuleError("There is no link from this book in what you pasted.")
        self.gather(*notes_in_links(self.visit.book, fragments))
        if not self.faults:
            self.form.set("pasted", "")

    def on_clear(self, _: str) -> None:
        """The tab keeps them for Undo, so that the room that they took is free at once."""
        storage = self.visit.storage
        if read := [
            key for key, batch in storage.under(notebook.GATHERED).items() if notebook.is_read(batch)
        ]:
            keys = [*read, *storage.under(CLEARED)]
            self.widget.undo.keep("unclear", "Cleared the gathered notes.", keys=keys)
            for key in keys:
                storage.put(key, None)

    def on_unclear(self, _: str) -> None:
        if not self.widget.undo.take_back("unclear"):
            for key, batch in self.visit.storage.under(CLEARED).items():
                self.visit.storage.put(key, None)
                self.visit.storage.put(notebook.GATHERED + key.removeprefix(CLEARED), batch)
