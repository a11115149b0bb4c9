"""A kind of thing that readers keep, declared once. Reading, counting, backing up and merging follow."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, Literal, TypeVar

from macros.kit._book import Book
from macros.kit._storage import folder_of
from macros.kit._visit import Visit
from rules_py.core import RuleError, json_files

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class KindOfRecord(Generic[Value]):
    """`place` is a folder, with its slash, or one key. `read` raises `RuleError` at what it cannot read.

    `counted` words a number of them, unless they only go with others, and `name` says which one is meant.
    `added` says what is done with a backup's when it is added to the reader's: `each` that they lack is
    taken; a `log` is taken if it only carries theirs on; and the reader's `own` are left as they are.
    `restoring` may first rewrite a backup, given the reader's visit, one whose storage is the backup, and
    whether it is being added. Any that it has `joined` to the reader's take their place.
    """

    place: str
    read: Callable[[Book, str], Value]
    write: Callable[[Value], str] = json_files.compact
    counted: Callable[[int], str] | None = None
    name: Callable[[Value], str] | None = None
    added: Literal["each", "log", "own", "joined"] = "each"
    restoring: Callable[[Visit, Visit, bool], None] | None = None
    most_cached: int = 20_000

    def holds(self, key: str) -> bool:
        return self.place in (key, folder_of(key))

    @cached_property
    def value_in(self) -> Callable[[Book, str], Value | None]:
        """Gives None for a text that cannot be read, which is left for the edition that wrote it."""

        @lru_cache(maxsize=self.most_cached)
        def value_in(book: Book, text: str) -> Value | None:
            with suppress(RuleError):
                return self.read(book, text)
            return None

        return value_in

    def at(self, visit: Visit, key: str = "") -> Value | None:
        text = visit.storage.get(key or self.place) if self.holds(key or self.place) else None
        return None if text is None else self.value_in(visit.book, text)

    def all(self, visit: Visit) -> dict[str, Value]:
        """By key, the oldest first."""
        found = {
            key: self.value_in(visit.book, text) for key, text in visit.storage.under(self.place).items()
        }
        return {key: value for key, value in found.items() if value is not None}

    def unread(self, visit: Visit) -> list[str]:
        texts = visit.storage.under(self.place).values()
        return [text for text in texts if self.value_in(visit.book, text) is None]

    def put(self, visit: Visit, key: str, value: Value | None) -> None:
        visit.storage.put(key, None if value is None else self.write(value))

    def add(self, visit: Visit, value: Value) -> str:
        """It gives the new key."""
        self.put(visit, key := visit.new_key(self.place), value)
        return key
