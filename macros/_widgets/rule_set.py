"""The reader's own house rules, which hold throughout the book."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from macros._widgets.inputs import shortened
from macros._widgets.visit import Storage
from rules_py import HouseRules, RuleError, _json
from rules_py._house_rules import DEFAULT_RULES, OPTIONS, changes

KEY = "house-rules"


class RuleSet(NamedTuple):
    name: str = ""
    rules: HouseRules = DEFAULT_RULES

    def file(self) -> str:
        return _json.written({"format": 1, "name": self.name, "house_rules": changes(self.rules)})


@lru_cache(maxsize=8)
def read(file: str | bytes) -> RuleSet:
    given = _json.versioned(_json.parse(file), "A set of house rules", "name", "house_rules")
    chosen = _json.fields(given.get("house_rules", _json.EMPTY_OBJECT), "“house_rules”", OPTIONS)
    rules = {
        name: _json.line(value, name) if isinstance(value, str) else _json.whole(value, f"“{name}”")
        for name, value in chosen.items()
    }
    return RuleSet(shortened(_json.line(given.get("name", ""), "“name”")), HouseRules(**rules))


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
