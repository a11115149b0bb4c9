"""Arguments that are not figures, checked."""

from typing import TypeVar

from rules_py.core._errors import RuleError, quoted
from rules_py.core._limits import Limit

Item = TypeVar("Item")


def as_flag(given: object, name: str) -> bool:
    """Python would take the text "no" as true, so only True and False will do."""
    if not isinstance(given, bool):
        raise RuleError(f"{name} is true or false, not {quoted(given)}.")
    return given


def as_pair(given: tuple[Item, Item], name: str) -> tuple[Item, Item]:
    if not isinstance(given, tuple | list) or len(given) != 2:
        raise RuleError(f"{name} takes two entries, one for each side, not {quoted(given)}.")
    return given[0], given[1]


def as_figures(given: tuple[int, int], name: str, limit: Limit) -> tuple[int, int]:
    """A pair of figures, one for each side, checked against a limit."""
    first, second = as_pair(given, name)
    return limit.check(first), limit.check(second)
