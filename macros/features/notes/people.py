"""The people who have used one browser. One is using it now, and the others' work is put aside.

A note is the present person's, unless one of the others claims it.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from macros.features.invitations.taking_part import ANSWERS, TESTER, WRITER, Answer, as_stored
from macros.features.notes.note import Note
from macros.features.notes.notebook import NOTES
from macros.kit import Book, Part, Remembered, Visit, say
from macros.kit.for_features import KindOfRecord, fingerprint
from rules_py.core import RuleError


class Person(NamedTuple):
    """`notes` has the keys of theirs, and `answers` what was stored under each key of an answer."""

    name: str
    notes: Sequence[str]
    answers: Mapping[str, str]


def _read(_: Book, text: str) -> Person:
    with suppress(ValueError):
        match json.loads(text):
            case [str(name), list(notes), dict(answers)] if all(
                isinstance(each, str) for each in (*notes, *answers.values())
            ):
                return Person(name, notes, {key: answers[key] for key in answers if ANSWERS.holds(key)})
    raise RuleError(say("This is not a playtester."))


def _later_answers(book: Book, *sets: Mapping[str, str]) -> dict[str, str]:
    pairs = (pair for answers in sets for pair in answers.items())
    return dict(sorted(pairs, key=lambda pair: (ANSWERS.value_in(book, pair[1]) or Answer()).at))


def _keep_apart(mine: Visit, theirs: Visit, is_adding: bool) -> None:
    """The person in a backup is somebody else, until the reader says otherwise."""
    me, my_name = TESTER.at(mine), WRITER.at(mine)
    if not me or TESTER.at(theirs) != me:
        ASKED_ABOUT.put(theirs, ASKED_ABOUT.place, _put_aside(theirs))
        if me:
            _become(theirs, PEOPLE.place + me)
            TESTER.put(theirs, TESTER.place, me)
        WRITER.put(theirs, WRITER.place, my_name or WRITER.at(theirs))
    for key, person in PEOPLE.all(theirs).items() if is_adding else ():
        known = PEOPLE.at(mine, key) or Person(person.name, [], {})
        notes = [*known.notes, *(note for note in person.notes if not mine.storage.get(note))]
        answers = _later_answers(mine.book, known.answers, person.answers)
        PEOPLE.put(theirs, key, Person(known.name, notes, answers))


PEOPLE = KindOfRecord("person/", _read, added="joined", restoring=_keep_apart)
ASKED_ABOUT = KindOfRecord(
    "same-person", as_stored, str, added="joined"
)  # the key of one who may be the reader


def _put_aside(visit: Visit) -> str | None:
    """Leave the browser to somebody new. It gives the key of the person who has gone, if there was one."""
    claimed = {note for person in PEOPLE.all(visit).values() for note in person.notes}
    notes = [key for key in visit.storage.under(NOTES.place) if key not in claimed]
    person = Person(WRITER.at(visit) or "", notes, visit.storage.under(ANSWERS.place))
    # Edition 0.1.0 knew a writer only by name.
    if not (id := TESTER.at(visit) or (person.name and notes and fingerprint([person.name]))):
        return None
    for key in (TESTER.place, WRITER.place, *person.answers):
        visit.storage.put(key, None)
    PEOPLE.put(visit, key := f"{PEOPLE.place}{id}", person)
    return key


def _become(visit: Visit, key: str) -> None:
    """Take up a person's id and work, beside whatever the present one has done."""
    if person := PEOPLE.at(visit, key):
        answers = _later_answers(visit.book, person.answers, visit.storage.under(ANSWERS.place))
        for each, text in answers.items():
            visit.storage.put(each, text)
        TESTER.put(visit, TESTER.place, key.removeprefix(PEOPLE.place))
        WRITER.put(visit, WRITER.place, WRITER.at(visit) or person.name or None)
        PEOPLE.put(visit, key, None)


def rename(visit: Visit, name: str) -> None:
    """A first name is only a label. Another is somebody else's, until the reader says otherwise."""
    old = WRITER.at(visit) or ""
    if old.casefold() != name.casefold():
        others = PEOPLE.all(visit).items()
        namesake = next(
            (key for key, each in others if name and each.name.casefold() == name.casefold()), None
        )
        gone = _put_aside(visit) if old else None
        if asked := namesake or gone:
            ASKED_ABOUT.put(visit, ASKED_ABOUT.place, asked)
    WRITER.put(visit, WRITER.place, name or None)


def signed_notes(visit: Visit) -> dict[str, Note]:
    """Every note that was written here or restored, with its writer's id and latest name."""
    me = WRITER.at(visit) or "", TESTER.at(visit) or ""
    others = {
        note: (person.name, key.removeprefix(PEOPLE.place))
        for key, person in PEOPLE.all(visit).items()
        for note in person.notes
    }
    return {
        key: note._replace(writer=others.get(key, me)[0], tester=others.get(key, me)[1])
        for key, note in NOTES.all(visit).items()
    }


class WhoIsHere(Part):
    """The question whether the reader is somebody who was here before, and the way back to being them."""

    put_off = Remembered("")  # the key of the person about whom only the page of notes now asks

    @property
    def is_put_off(self) -> bool:
        return self.put_off == ASKED_ABOUT.at(self.visit)

    def on_ask_later(self, _: str) -> None:
        self.put_off = ASKED_ABOUT.at(self.visit) or ""

    @property
    def others(self) -> dict[str, Person]:
        return PEOPLE.all(self.visit)

    @property
    def asked_about(self) -> Person | None:
        return PEOPLE.at(self.visit, key) if (key := ASKED_ABOUT.at(self.visit)) else None

    def on_same_person(self, answer: str) -> None:
        if key := ASKED_ABOUT.at(self.visit):
            ASKED_ABOUT.put(self.visit, ASKED_ABOUT.place, None)
            if answer == "yes":
                self.visit.name_step(say("Those notes and answers are yours again."))
                _become(self.visit, key)
            else:
                self.visit.name_step(say("You count as two playtesters."))

    def on_carry_on_as(self, key: str) -> None:
        if key in self.others:
            self.visit.name_step(say("Your own notes and answers are back."))
            _put_aside(self.visit)
            WRITER.put(self.visit, WRITER.place, None)
            ASKED_ABOUT.put(self.visit, ASKED_ABOUT.place, None)
            _become(self.visit, key)
