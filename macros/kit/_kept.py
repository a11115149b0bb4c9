"""Widgets' states in storage. Each has a slot for the reader's own, and one for each link opened in it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from macros.kit._book import Book
from macros.kit._records import KindOfRecord
from macros.kit._visit import Visit
from rules_py.core import RuleError, json_files, say

FORMAT = 3


class Kept(NamedTuple):
    """`setup` is a digest of what the page asked for, and `under_way` words any fight in progress."""

    widget: str
    setup: str
    snapshot: Mapping[str, Any]
    is_sent: bool = False
    is_touched: bool = True
    is_replaced: bool = False  # by a new fight, and not taken up again since
    under_way: str = ""


def _read(_: Book, text: str) -> Kept:
    with suppress(ValueError, TypeError):
        match json.loads(text):
            case {"format": 3, "snapshot": {"values": dict()}, "under_way": str()} as given:
                return Kept(**{name: value for name, value in given.items() if name != "format"})
    raise RuleError(say("This is not a widget’s state."))


STATES = KindOfRecord(
    "widget/",
    _read,
    lambda kept: json_files.compact({"format": FORMAT, **kept._asdict()}),
    most_cached=100,  # each press leaves an old state behind, and a fight's is large
)


class Slot(NamedTuple):
    """`name` is empty for the reader's own."""

    page: str
    id: str
    name: str = ""

    @classmethod
    def at(cls, key: str) -> "Slot":
        page, _, rest = key.removeprefix(STATES.place).partition("#")
        return cls(page, *rest.partition("@")[::2])

    @property
    def key(self) -> str:
        return f"{STATES.place}{self.page}#{self.id}{self.name and '@'}{self.name}"

    @property
    def pointer(self) -> str:
        """The key that names the slot which a new tab shows, if that is not the reader's own."""
        return f"{STATES.place}{self.page}#{self.id}@"

    def called(self, name: str) -> "Slot":
        return self._replace(name=name)


def other_slots(visit: Visit, slot: Slot) -> dict[str, Kept]:
    """The states of a widget's links, by the names of their slots, the oldest first."""
    keys = (key for key in visit.storage.under(slot.pointer) if key != slot.pointer)
    return {Slot.at(key).name: kept for key in keys if (kept := STATES.at(visit, key))}
