"""Notes in storage: the reader's own, those gathered from playtesters, and the marks on those."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from macros.features.invitations.responses import response_in
from macros.features.invitations.taking_part import as_stored, ensure_tester_id
from macros.features.notes.digest import Digest
from macros.features.notes.feedback import Feedback, feedback_in_file
from macros.features.notes.note import KINDS, STATE_LABELS, Mark, Note
from macros.kit import Book, Visit, say
from macros.kit.for_features import KindOfRecord
from rules_py.core import RuleError, json_files, spoken

_Pairs = tuple[tuple[str, str], ...]


class Batch(NamedTuple):
    """What can be read of some gathered feedback, and whether that is all of it."""

    feedback: Feedback
    is_whole: bool = True


def _read_note(_: Book, text: str) -> Note:
    for note in feedback_in_file(text).notes:
        return note
    raise RuleError(say("This is not a note."))


def _read_batch(_: Book, text: str) -> Batch:
    with suppress(ValueError, zlib.error, LookupError, TypeError, RuleError):
        file = json.loads(zlib.decompress(a2b_base64(text)))
        if file["format"] in (1, 2):
            notes = [Note(**entry) for entry in file["notes"] if entry["kind"] in KINDS]
            responses = [
                response_in(json_files.parse(json.dumps(each))) for each in file.get("responses", ())
            ]
            return Batch(Feedback(notes, responses), len(notes) == len(file["notes"]))
    return Batch(Feedback(), is_whole=False)


def _packed(batch: Batch) -> str:
    """Compressed, since a batch may hold ten thousand notes."""
    return b2a_base64(zlib.compress(batch.feedback.compact().encode(), 6), newline=False).decode()


def _read_mark(_: Book, text: str) -> Mark:
    with suppress(ValueError):
        match json.loads(text):
            case [str(state), str(reply), int(at)] if state in STATE_LABELS:
                return Mark(state, reply, at)
    raise RuleError(say("This is not a mark on a note."))


NOTES = KindOfRecord(
    "note/",
    _read_note,
    lambda note: Feedback([note]).compact(),
    lambda count: say("{count} note", "{count} notes", count=count),
)
SENT_WITH = KindOfRecord(
    "note-sent/", as_stored, str
)  # the round of the answers with which a note first went
BATCHES = KindOfRecord(
    "gathered/",
    _read_batch,
    _packed,
    lambda count: say("{count} batch of gathered notes", "{count} batches of gathered notes", count=count),
)
CLEARED = KindOfRecord("cleared/", _read_batch, _packed)  # where edition 0.1.0 put them
MARKS = KindOfRecord(
    "mark/",
    _read_mark,
    counted=lambda count: say("{count} mark on a note", "{count} marks on notes", count=count),
)


def keep(visit: Visit, note: Note) -> None:
    key = visit.new_key(NOTES.place)
    ensure_tester_id(visit)
    NOTES.put(visit, key, note._replace(id=key.removeprefix(NOTES.place)))


def sent_key(note_key: str) -> str:
    return SENT_WITH.place + note_key.removeprefix(NOTES.place)


def unsent(visit: Visit) -> list[str]:
    return [key for key in NOTES.all(visit) if not SENT_WITH.at(visit, sent_key(key))]


def unread(visit: Visit) -> int:
    """How many notes, or batches of them, this edition cannot read."""
    return len(NOTES.unread(visit)) + sum(not batch.is_whole for batch in BATCHES.all(visit).values())


@lru_cache(maxsize=1)
def _digest(book: Book, batches: tuple[str, ...], marks: _Pairs, texts: _Pairs, _language: str) -> Digest:
    read = [
        (key.removeprefix(MARKS.place), mark) for key, text in marks if (mark := MARKS.value_in(book, text))
    ]
    parts = [batch.feedback for text in batches if (batch := BATCHES.value_in(book, text))]
    return Digest(book, Feedback.joined([*parts, Feedback(marks=read)]), dict(texts))


def gathered(visit: Visit) -> Digest:
    batches, marks = visit.storage.under(BATCHES.place).values(), visit.storage.under(MARKS.place).items()
    return _digest(visit.book, tuple(batches), tuple(marks), tuple(visit.rule_texts.items()), spoken().code)
