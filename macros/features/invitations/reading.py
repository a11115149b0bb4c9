"""Reading the fields that invitations, answers and notes have in common."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from rules_py.core import RuleError, json_files, quoted

LONGEST_LINE = 200
_LONGEST_SETTINGS = 5000


def checked_length(text: str, what: str, longest: int) -> str:
    if len(text) > longest:
        raise RuleError(f"{what} may be {longest:,} characters long, not {len(text):,}.")
    return text


def text_of(given: Mapping[str, Any], field: str, longest: int) -> str:
    """The text of a field. One that is missing is empty, and a bare number is its digits."""
    what, found = f"Its “{field}”", given.get(field, "")
    found = str(json_files.whole(found, what)) if isinstance(found, Decimal) else found
    return checked_length(json_files.text(found, what), what, longest)


def line_of(given: Mapping[str, Any], field: str, longest: int = LONGEST_LINE) -> str:
    return " ".join(text_of(given, field, longest).split())


def settings_in(given: Mapping[str, Any], field: str) -> dict[str, str]:
    """The house rules or figures in a field, including any that this edition lacks."""
    what = f"Its “{field}”"
    settings = {
        name: json_files.line(value, name)
        if isinstance(value, str)
        else str(json_files.whole(value, f"Its {quoted(name)}"))
        for name, value in json_files.pairs(given.get(field, json_files.EMPTY_OBJECT), what)
    }
    checked_length(str(settings), what, _LONGEST_SETTINGS)
    return settings
