"""The lab's figures, in columns for a terminal."""

from collections.abc import Sequence

from macros.features.lab import Finding
from macros.features.lab.comparisons import Point
from macros.features.lab.curves import Curve
from macros.features.lab.findings import worth_showing
from macros.kit import percent


def _in_columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


def findings_table(found: list[Finding]) -> str:
    rows = [["", "A", "95%", "B", "95%", "Change", "95%", ""]]
    for row in worth_showing(found):
        figures = [
            text
            for estimate in (row.a, row.b, row.change)
            for text in (row.printed(estimate), f"({row.interval(estimate)})")
        ]
        rows.append([row.words, *figures, "could be luck" if row.change.is_noise else ""])
    return _in_columns(rows)


def odds_table(heading: str, points: list[Point]) -> str:
    rows = ([str(point.figure), percent(point.a), percent(point.b), point.change] for point in points)
    return _in_columns([[heading.capitalize(), "A", "B", "Change"], *rows])


def curves_table(name: str, curves: list[Curve]) -> str:
    rows = [[name, *(curve.words for curve in curves)]]
    for setting in curves[0].readings:
        readings = (curve.readings[setting] for curve in curves)
        cells = (f"{each.figure} ({each.interval})" if each.interval else each.figure for each in readings)
        rows.append([str(setting), *cells])
    if curves[0].is_noise is not None:
        rows.append(
            ["End to end", *("could be luck" if each.is_noise else "unlikely to be luck" for each in curves)]
        )
    return _in_columns(rows)
