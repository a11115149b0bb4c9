"""Notes in storage: the reader's own, those gathered from playtesters, and the marks on those."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from functools import lru_cache

from macros.features.invitations.responses import response_in
from macros.features.invitations.taking_part import TESTER, WRITER, ensure_tester_id
from macros.features.notes.digest import Digest
from macros.features.notes.feedback import Feedback, feedback_in_file
from macros.features.notes.note import KINDS, REMOVED, STATES, Mark, Note
from macros.kit import Book, Visit
from macros.kit.for_features import Storage
from rules_py.core import RuleError, json_files

OWN, GATHERED, MARKS = "note/", "gathered/", "mark/"

_Pairs = tuple[tuple[str, str], ...]


@lru_cache(maxsize=20_000)
def _own(text: str) -> list[Note]:
    with suppress(RuleError):
        return list(feedback_in_file(text).notes)
    return []


def own_notes(storage: Storage) -> dict[str, Note]:
    """The reader's own notes, signed with their id and the name that they now go by."""
    writer, tester = storage.get(WRITER) or "", storage.get(TESTER) or ""
    return {
        key: note._replace(writer=writer, tester=tester)
        for key, text in storage.under(OWN).items()
        for note in _own(text)
    }


def keep(visit: Visit, note: Note) -> None:
    key = visit.new_key(OWN)
    ensure_tester_id(visit)
    visit.storage.put(key, Feedback([note._replace(id=key.removeprefix(OWN))]).compact())


def packed(feedback: Feedback) -> str:
    """A batch of feedback, compressed for one key. Ten thousand notes would not otherwise fit."""
    return b2a_base64(zlib.compress(feedback.compact().encode(), 6), newline=False).decode()


@lru_cache(maxsize=1024)
def _batch(text: str) -> tuple[Feedback, bool]:
    """What can be read of a stored batch, and whether that is all of it."""
    with suppress(ValueError, zlib.error, LookupError, TypeError, RuleError):
        file = json.loads(zlib.decompress(a2b_base64(text)))
        if file["format"] in (1, 2):
            notes = [Note(**entry) for entry in file["notes"] if entry["kind"] in KINDS]
            responses = [
                response_in(json_files.parse(json.dumps(each))) for each in file.get("responses", ())
            ]
            return Feedback(notes, responses), len(notes) == len(file["notes"])
    return Feedback(), False


def is_readable(batch: str) -> bool:
    return _batch(batch)[1]


def written_mark(mark: Mark) -> str:
    return json_files.compact(mark)


@lru_cache(maxsize=20_000)
def read_mark(text: str | None) -> Mark | None:
    with suppress(ValueError):
        match json.loads(text or ""):
            case [str(state), str(reply), int(at)] if state in (*STATES, REMOVED):
                return Mark(state, reply, at)
    return None


def unread(storage: Storage) -> int:
    """How many notes, or batches of them, this edition cannot read."""
    own, batches = storage.under(OWN).values(), storage.under(GATHERED).values()
    return sum(not _own(text) for text in own) + sum(not is_readable(batch) for batch in batches)


@lru_cache(maxsize=1)
def _digest(book: Book, batches: tuple[str, ...], marks: _Pairs, texts: _Pairs) -> Digest:
    read = [(key.removeprefix(MARKS), mark) for key, text in marks if (mark := read_mark(text))]
    parts = [*(_batch(batch)[0] for batch in batches), Feedback(marks=read)]
    return Digest(book, Feedback.joined(parts), dict(texts))


def gathered(visit: Visit) -> Digest:
    batches, marks = visit.storage.under(GATHERED).values(), visit.storage.under(MARKS).items()
    return _digest(visit.book, tuple(batches), tuple(marks), tuple(visit.rule_texts.items()))
