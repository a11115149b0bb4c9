"""The reader's own house rules, which hold throughout the book."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from macros._house_rules import DEFAULT_RULES, OPTIONS
from macros._widgets.inputs import shortened
from macros._widgets.visit import Storage
from rules_py import HouseRules
from rules_py.core import RuleError, json_files

KEY = "house-rules"


class RuleSet(NamedTuple):
    name: str = ""
    rules: HouseRules = DEFAULT_RULES

    def file(self) -> str:
        return json_files.written({"format": 1, "name": self.name, "house_rules": self.rules.changes})


@lru_cache(maxsize=8)
def read(file: str | bytes) -> RuleSet:
    given = json_files.versioned(json_files.parse(file), "A set of house rules", "name", "house_rules")
    chosen = json_files.fields(given.get("house_rules", json_files.EMPTY_OBJECT), "“house_rules”", OPTIONS)
    rules = {
        name: json_files.line(value, name) if isinstance(value, str) else json_files.whole(value, f"“{name}”")
        for name, value in chosen.items()
    }
    return RuleSet(shortened(json_files.line(given.get("name", ""), "“name”")), HouseRules(**rules))


def saved(storage: Storage) -> RuleSet:
    with suppress(RuleError):
        if text := storage.get(KEY):
            return read(text)
    return RuleSet()


def save(storage: Storage, chosen: RuleSet) -> None:
    """The set that goes is kept, so that one wrong press loses nothing."""
    if (old := saved(storage)).rules != DEFAULT_RULES and old.rules != chosen.rules:
        storage.put(f"{KEY}/before", old.file())
    amend(storage, chosen)


def amend(storage: Storage, chosen: RuleSet) -> None:
    storage.put(KEY, None if chosen == RuleSet() else chosen.file())


def before(storage: Storage) -> RuleSet | None:
    with suppress(RuleError):
        return read(storage.get(f"{KEY}/before") or "")
    return None
