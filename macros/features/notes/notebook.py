"""Notes in the browser's storage: the reader's own, one to a key, and those gathered from playtesters."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from functools import lru_cache

from macros.features.notes.digest import Digest
from macros.features.notes.note_files import KINDS, Note, compact, notes_in_file
from macros.kit import Book, Visit
from macros.kit.for_features import Storage
from rules_py.core import RuleError

OWN, GATHERED, WRITER = "note/", "gathered/", "writer"


@lru_cache(maxsize=20_000)
def _own(text: str) -> list[Note]:
    with suppress(RuleError):
        return notes_in_file(text)
    return []


def own_notes(storage: Storage) -> dict[str, Note]:
    """Signed with the name that the reader now goes by."""
    writer = storage.get(WRITER) or ""
    return {
        key: note._replace(writer=writer) for key, text in storage.under(OWN).items() for note in _own(text)
    }


def keep(visit: Visit, note: Note) -> None:
    key = visit.new_key(OWN)
    visit.storage.put(key, compact([note._replace(id=key.removeprefix(OWN))]))


def gather(visit: Visit, notes: list[Note]) -> None:
    """Packed, since ten thousand would not otherwise fit. Each batch has its own key."""
    packed = zlib.compress(compact(notes).encode(), 6)
    visit.storage.put(visit.new_key(GATHERED), b2a_base64(packed, newline=False).decode())


@lru_cache(maxsize=1024)
def _batch(text: str) -> tuple[list[Note], bool]:
    """The notes that can be read, and whether that is all of them."""
    with suppress(ValueError, zlib.error, LookupError, TypeError):
        file = json.loads(zlib.decompress(a2b_base64(text)))
        notes = [Note(**entry) for entry in file["notes"] if file["format"] == 1 and entry["kind"] in KINDS]
        return notes, len(notes) == len(file["notes"])
    return [], False


def is_read(batch: str) -> bool:
    return _batch(batch)[1]


def unread(storage: Storage) -> int:
    """How many notes, or batches of them, this edition cannot read."""
    own, batches = storage.under(OWN).values(), storage.under(GATHERED).values()
    return sum(not _own(text) for text in own) + sum(not is_read(batch) for batch in batches)


@lru_cache(maxsize=1)
def _digest(book: Book, batches: tuple[str, ...], texts: tuple[tuple[str, str], ...]) -> Digest:
    return Digest(book, (note for batch in batches for note in _batch(batch)[0]), dict(texts))


def gathered(visit: Visit) -> Digest:
    return _digest(visit.book, tuple(visit.storage.under(GATHERED).values()), tuple(visit.rule_texts.items()))
