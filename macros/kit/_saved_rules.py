"""The reader's own house rules, which hold throughout the book."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from macros.kit._book import Book
from macros.kit._inputs import shortened
from macros.kit._visit import Visit
from rules_py.core import DEFAULT_RULES, RuleError, Rules, json_files

RULES_KEY = "house-rules"
_BEFORE_KEY = f"{RULES_KEY}/before"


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


def _stored(visit: Visit, key: str) -> RuleSet | None:
    with suppress(RuleError):
        if text := visit.storage.get(key):
            return read_rule_set(visit.book, text)
    return None


def saved_rules(visit: Visit) -> RuleSet:
    return _stored(visit, RULES_KEY) or RuleSet()


def replaced_rules(visit: Visit) -> RuleSet | None:
    """The set that was in force before this one."""
    return _stored(visit, _BEFORE_KEY)


def replace_rules(visit: Visit, chosen: RuleSet) -> None:
    """The set that goes is kept, so that one wrong press loses nothing."""
    if (old := saved_rules(visit)).rules != DEFAULT_RULES and old.rules != chosen.rules:
        visit.storage.put(_BEFORE_KEY, old.file())
    amend_rules(visit, chosen)


def amend_rules(visit: Visit, chosen: RuleSet) -> None:
    visit.storage.put(RULES_KEY, None if chosen == RuleSet() else chosen.file())
