"""What a browser or a backup holds, going by the kinds of record that the book declares."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from macros.kit import Book, Visit, say
from macros.kit.for_features import STATES, STEPS, KindOfRecord, Storage, folder_of, load_value
from rules_py.core import listed


def records_of(book: Book) -> list[KindOfRecord[Any]]:
    return [load_value(source, KindOfRecord) for source in book.contents.records]


def visit_to(visit: Visit, saved: Mapping[str, str]) -> Visit:
    """The same visit, in a browser that holds just this, so that records can be read from it."""
    storage = Storage()
    storage.begin_answer(saved, failing=False)
    return replace(visit, storage=storage)


def held_by(record: KindOfRecord[Any], visit: Visit) -> Mapping[str, str]:
    """Its texts, unread and in no order, since a log may be very long."""
    folder = visit.storage.folders().get(folder_of(record.place), {})
    if record.place.endswith("/"):
        return folder
    return {record.place: folder[record.place]} if record.place in folder else {}


def everything(visit: Visit) -> dict[str, str]:
    """All but the steps of undo."""
    folders = visit.storage.folders().items()
    return {key: text for name, folder in folders if name != STEPS for key, text in folder.items()}


def fights_under_way(visit: Visit) -> dict[str, str]:
    return {key: kept.under_way for key, kept in STATES.all(visit).items() if kept.under_way}


def has_work(visit: Visit) -> bool:
    folders = visit.storage.folders().items()
    is_more_than_states = any(folder for name, folder in folders if name not in (STEPS, STATES.place))
    return is_more_than_states or bool(fights_under_way(visit))


def in_words(visit: Visit) -> str:
    """A list of how many there are of each kind, which is empty if there is no work."""
    if not has_work(visit):
        return ""
    counts = ((record.counted, len(held_by(record, visit))) for record in records_of(visit.book))
    said = [words(count) for words, count in counts if words and count]
    if fights := len(fights_under_way(visit)):
        said.append(say("{count} fight under way", "{count} fights under way", count=fights))
    return listed(said, "and") if said else say("only settings")
