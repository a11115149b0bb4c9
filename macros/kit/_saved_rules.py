"""The reader's own house rules, which hold throughout the book."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from macros.kit._book import Book
from macros.kit._inputs import shortened
from macros.kit._visit import Visit
from rules_py.core import DEFAULT_RULES, RuleError, Rules, json_files

RULES_KEY = "house-rules"
_REPLACED = f"{RULES_KEY}/"
_ONLY_KEY_OF_OLD = f"{_REPLACED}before"  # edition 0.1.0 kept one
_MOST_REPLACED = 20


class RuleSet(NamedTuple):
    name: str = ""
    rules: Rules = DEFAULT_RULES

    def file(self) -> str:
        return json_files.written({"format": 1, "name": self.name, "house_rules": self.rules.changes})


@lru_cache(maxsize=8)
def read_rule_set(book: Book, file: str | bytes) -> RuleSet:
    given = json_files.versioned(json_files.parse(file), "A set of house rules", "name", "house_rules")
    chosen = json_files.fields(
        given.get("house_rules", json_files.EMPTY_OBJECT), "“house_rules”", book.options
    )
    choices = {
        name: json_files.line(value, name) if isinstance(value, str) else json_files.whole(value, f"“{name}”")
        for name, value in chosen.items()
    }
    return RuleSet(shortened(json_files.line(given.get("name", ""), "“name”")), book.house_rules(choices))


def _read(visit: Visit, key: str) -> RuleSet | None:
    with suppress(RuleError):
        if text := visit.storage.get(key):
            return read_rule_set(visit.book, text)
    return None


def saved_rules(visit: Visit) -> RuleSet:
    return _read(visit, RULES_KEY) or RuleSet()


def replaced_rules(visit: Visit) -> dict[str, RuleSet]:
    """The sets that were in force before this one, by their keys, the latest first."""
    keys = sorted(
        visit.storage.under(_REPLACED), key=lambda key: (key != _ONLY_KEY_OF_OLD, key), reverse=True
    )
    return {key: found for key in keys if (found := _read(visit, key))}


def unread_rules(visit: Visit) -> int:
    """How many sets are stored that this edition cannot read."""
    keys = (RULES_KEY, *visit.storage.under(_REPLACED))
    return sum(visit.storage.get(key) is not None and _read(visit, key) is None for key in keys)


def replace_rules(visit: Visit, chosen: RuleSet) -> None:
    """The set that goes is kept, so that no wrong press loses anything."""
    old, earlier = saved_rules(visit), replaced_rules(visit)
    for place, (key, each) in enumerate(earlier.items(), 1):
        if each in (old, chosen) or place >= _MOST_REPLACED:
            visit.storage.put(key, None)
    if old not in (RuleSet(), chosen):
        visit.storage.put(visit.new_key(_REPLACED), visit.storage.get(RULES_KEY))
    amend_rules(visit, chosen)


def amend_rules(visit: Visit, chosen: RuleSet) -> None:
    if (text := visit.storage.get(RULES_KEY)) and _read(visit, RULES_KEY) is None:
        visit.storage.put(visit.new_key(_REPLACED), text)
    visit.storage.put(RULES_KEY, None if chosen == RuleSet() else chosen.file())
