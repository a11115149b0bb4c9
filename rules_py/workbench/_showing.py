"""Tables and charts, as plain data for whatever is showing the program's output."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import isfinite
from typing import Any

from rules_py.core import RuleError, in_figures, quoted, say, spoken

MOST_ROWS, MOST_COLUMNS = 500, 20
MOST_BARS, MOST_SERIES = 100, 4
_LONGEST_CELL = 200

Data = Mapping[Any, Any] | Iterable[Any]


def _print_rows(output: Mapping[str, Any]) -> None:
    rows = [row for row in (output["heads"], *output["rows"]) if row]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    print(*filter(None, (output["title"], *lines)), sep="\n")


class Output:
    """Where tables and charts go. They are printed, unless the workbench has put its own function here."""

    show: Callable[[Mapping[str, Any]], None] = _print_rows


def _cell(value: Any) -> str:
    if isinstance(value, Fraction) and 0 <= value <= 1:
        return say("{figure}%", figure=in_figures(100 * float(value), 1))
    if isinstance(value, float | Fraction):
        return (
            f"{float(value):.4g}".replace(".", spoken().point)
            if abs(float(value)) < 1000
            else in_figures(float(value))
        )
    return str(value)[:_LONGEST_CELL]


def _at_most(most: int, things: Iterable[Any], too_many: str) -> list[Any]:
    if not isinstance(things, Iterable):
        raise RuleError(say("This needs a list or a dictionary, not {found}.", found=quoted(things)))
    kept = [thing for thing, _ in zip(things, range(most + 1), strict=False)]
    if len(kept) > most:
        raise RuleError(f"{too_many} {say('Group them, or show fewer.')}")
    return kept


def _as_row(row: object) -> list[object]:
    is_several = isinstance(row, Iterable) and not isinstance(row, str)
    too_many = say("A table has at most {most} columns.", most=MOST_COLUMNS)
    return _at_most(MOST_COLUMNS, row if is_several else [row], too_many)  # type: ignore[arg-type]


def table(rows: Data, heads: Sequence[object] = (), *, title: str = "") -> None:
    """Show rows, each a list or a dictionary. Given one dictionary, each of its items is a row.

    A fraction from 0 to 1 is a chance, and is shown as a percentage.
    """
    given = _at_most(
        MOST_ROWS,
        rows.items() if isinstance(rows, Mapping) else rows,
        say("A table has at most {most} rows.", most=MOST_ROWS),
    )
    if isinstance(rows, Mapping):
        given = [[key, *_as_row(value)] for key, value in given]
    elif given and all(isinstance(row, Mapping) for row in given):
        keys = list(dict.fromkeys(key for row in given for key in row))
        heads, given = heads or keys, [[row.get(key, "") for key in keys] for row in given]
    top, *cells = ([_cell(value) for value in _as_row(row)] for row in (heads, *given))
    width = max(map(len, (top, *cells)))
    top, *cells = (row + [""] * (width - len(row)) for row in (top, *cells))
    Output.show({"kind": "table", "title": _cell(title), "heads": top if any(top) else [], "rows": cells})


def _length(value: Any) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, str) and isfinite(length := float(value)):
            return length
    raise RuleError(
        say("A chart is of numbers, and {found} is not one that it can draw.", found=quoted(value))
    )


def chart(figures: Data | None = None, /, *, title: str = "", **series: Data) -> None:
    """Show a bar for each label of a dictionary. To compare several, write `chart(before=…, after=…)`.

    Labels that are all numbers are put in order. A list's labels are its places, from 0.
    """
    named = ({} if figures is None else {"": figures}) | series
    if not 1 <= len(named) <= MOST_SERIES:
        raise RuleError(
            say(
                "A chart takes from 1 to {most} sets of figures, not {found}.",
                most=MOST_SERIES,
                found=len(named),
            )
        )
    too_many = say("A chart has at most {most} labels.", most=MOST_BARS)
    sets = [
        each if isinstance(each, Mapping) else dict(enumerate(_at_most(MOST_BARS, each, too_many)))
        for each in named.values()
    ]
    labels = _at_most(MOST_BARS, dict.fromkeys(label for each in sets for label in each), too_many)
    if all(isinstance(label, int | float | Fraction) for label in labels):
        labels.sort()
    zeros = [
        Fraction() if all(isinstance(value, Fraction) for value in each.values()) else 0 for each in sets
    ]
    values = [[each.get(label, zero) for each, zero in zip(sets, zeros, strict=True)] for label in labels]
    Output.show(
        {
            "kind": "chart",
            "title": _cell(title),
            "heads": ["", *(name.replace("_", " ") for name in named)] if series else [],
            "lengths": [[_length(value) for value in row] for row in values],
            "rows": [[_cell(label), *map(_cell, row)] for label, row in zip(labels, values, strict=True)],
        }
    )
