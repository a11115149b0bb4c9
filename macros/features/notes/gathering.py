"""Gathering other people's notes and answers, from files and from links."""

from collections.abc import Iterator, Sequence

from macros.features.notes import notebook
from macros.features.notes.digest import Digest, distinct, latest_marks
from macros.features.notes.feedback import Feedback, feedback_in
from macros.features.notes.notebook import BATCHES, CLEARED, MARKS, Batch
from macros.kit import Fleeting, Notice, Part, say
from macros.kit.for_features import File, links_in
from rules_py.core import RuleError

_FAULTS_NAMED = 20


def _new_in(there: Digest, found: Feedback) -> Feedback:
    """The feedback that has not been gathered yet, or that has been signed or marked since."""
    notes = distinct([*there.all_notes.values(), *found.notes])
    responses = distinct([*there.all_responses.values(), *found.responses])
    marks = latest_marks([*there.marks.items(), *found.marks])
    return Feedback(
        [note for on, note in notes.items() if there.all_notes.get(on) != note],
        [response for on, response in responses.items() if there.all_responses.get(on) != response],
        [(on, mark) for on, mark in marks.items() if there.marks.get(on) != mark],
    )


def _in_words(before: Digest, after: Digest, found: Feedback) -> Iterator[str]:
    new = len(after.all_notes.keys() - before.all_notes.keys() - after.removed)
    removed = sum(note.fingerprint in after.removed for note in found.notes)
    if new or not found.responses:
        yield say("Gathered {count} note.", "Gathered {count} notes.", count=new)
    if testers := {each.tester for each in after.responses if each.fingerprint not in before.all_responses}:
        yield say(
            "Gathered answers from {count} playtester.",
            "Gathered answers from {count} playtesters.",
            count=len(testers),
        )
    elif found.responses:
        yield say("Gathered no new answers.")
    if repeats := len(found.notes) - new - removed:
        yield say("Left out {count} duplicate.", "Left out {count} duplicates.", count=repeats)
    if removed := removed + sum(response.fingerprint in after.removed for response in found.responses):
        yield say(
            "Left out {count} that you had removed.", "Left out {count} that you had removed.", count=removed
        )
    if marked := sum(before.mark(note) != after.mark(note) for note in before.all_notes.values()):
        yield say(
            "It updated the state or reply of {count} note.",
            "It updated the state or reply of {count} notes.",
            count=marked,
        )


class Gathering(Part):
    faults = Fleeting[Sequence[str]](())  # what could not be read

    def gather(self, found: Feedback, faults: list[str]) -> None:
        before = notebook.gathered(self.visit)
        new = _new_in(before, found)
        self.visit.name_step(say("Gathered notes and answers."), quietly=True)
        for on, mark in new.marks:
            MARKS.put(self.visit, MARKS.place + on, mark)
        if new.notes or new.responses:
            BATCHES.add(self.visit, Batch(new._replace(marks=())))
        said = " ".join(_in_words(before, notebook.gathered(self.visit), found))
        self.visit.notice = Notice("warning" if faults else "info", said)
        if more := faults[_FAULTS_NAMED:]:
            faults = [*faults[:_FAULTS_NAMED], say("And {number} more.", number=len(more))]
        self.faults = tuple(" ".join(fault.split())[:500] for fault in faults)

    def on_files(self, files: list[File]) -> None:
        parts: list[Feedback] = []
        faults: list[str] = []
        for name, data in files:
            try:
                found, passed_over = feedback_in(self.visit.book, data)
                parts.append(found)
            except RuleError as error:
                passed_over = [str(error)]
            faults += (say("{label}: {value}", label=name, value=fault) for fault in passed_over)
        self.gather(Feedback.joined(parts), faults)

    def on_paste(self, _: str) -> None:
        if not links_in(pasted := self.form.values["pasted"]) and "{" not in pasted:
            raise RuleError(say("There is no link from this book in what you pasted."))
        self.gather(*feedback_in(self.visit.book, pasted))
        if not self.faults:
            self.form.set("pasted", "")

    def on_clear(self, _: str) -> None:
        storage = self.visit.storage
        if read := [key for key, batch in BATCHES.all(self.visit).items() if batch.is_whole]:
            for key in [*read, *MARKS.all(self.visit), *storage.under(CLEARED.place)]:
                storage.put(key, None)
            self.visit.name_step(say("Cleared all that was gathered."), button="unclear")

    def on_bring_back(self, _: str) -> None:
        for key, batch in self.visit.storage.under(CLEARED.place).items():
            self.visit.storage.put(key, None)
            self.visit.storage.put(BATCHES.place + key.removeprefix(CLEARED.place), batch)
