"""Reading the fields that invitations, answers and notes have in common."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from macros.kit.for_features import checked_length
from rules_py.core import RuleError, json_files, quoted, say

LONGEST_LINE = 200
_LONGEST_SETTINGS = 5000


def its(field: str) -> str:
    return say("Its {field}", field=quoted(field), meaning="a field in a file, as the subject of an error")


def text_of(given: Mapping[str, Any], field: str, longest: int) -> str:
    """The text of a field. One that is missing is empty, and a bare number is its digits."""
    what, found = its(field), given.get(field, "")
    found = str(json_files.whole(found, what)) if isinstance(found, Decimal) else found
    return checked_length(json_files.text(found, what), what, longest)


def line_of(given: Mapping[str, Any], field: str, longest: int = LONGEST_LINE) -> str:
    return " ".join(text_of(given, field, longest).split())


def required_line(given: Mapping[str, Any], field: str) -> str:
    if not (line := line_of(given, field)):
        raise RuleError(say("It names no {field}.", field=quoted(field)))
    return line


def entry_fields(entry: object, known: Iterable[str]) -> dict[str, Any]:
    return json_files.fields(
        entry, say("It", meaning="an entry in a file, as the subject of an error"), known
    )


def settings_in(given: Mapping[str, Any], field: str) -> dict[str, str]:
    """The house rules or figures in a field, including any that this edition lacks."""
    what = its(field)
    settings = {
        name: json_files.line(value, name)
        if isinstance(value, str)
        else str(json_files.whole(value, its(name)))
        for name, value in json_files.pairs(given.get(field, json_files.EMPTY_OBJECT), what)
    }
    checked_length(str(settings), what, _LONGEST_SETTINGS)
    return settings
