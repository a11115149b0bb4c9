"""The lab's exact comparisons: the odds of A and of B, figure by figure."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from macros._exports import spreadsheet
from rules_py import HouseRules, faerie, hogwarts
from rules_py.core import DIFFICULTY
from rules_py.faerie.wounds import cap_for, full_hit_points
from rules_py.hogwarts.stats import luck_odds

_WORTH_SHOWING = 0.002
_FEWEST = 10


class Column(NamedTuple):
    """A or B: what its inputs' names begin with, and its house rules."""

    prefix: str
    rules: HouseRules


class Point(NamedTuple):
    figure: int | str
    a: Fraction
    b: Fraction


def _odds(of: str, inputs: Mapping[str, Any], column: Column) -> Callable[[int], Fraction]:
    skill, level, left, toughness, bonus, youth = (
        inputs[column.prefix + name]
        for name in ("skill", "magic_level", "cap", "toughness", "bonus", "youth")
    )
    if of == "check":
        return lambda difficulty: hogwarts.check_odds(bonus, difficulty, youth)
    cap = cap_for(left, full_hit_points(toughness, column.rules))
    if of == "task":
        return lambda difficulty: faerie.task_odds(skill, difficulty, cap, column.rules)
    return lambda difficulty: faerie.spell_odds(skill, level, difficulty, cap, column.rules)


def compared(of: str, inputs: Mapping[str, Any], columns: Sequence[Column]) -> list[Point]:
    """For rolls, the lucky and the poor.

    Otherwise each difficulty, until both chances are too small to see.
    """
    if of == "rolls":
        return list(map(Point, ("Lucky", "Poor"), *(luck_odds(column.rules) for column in columns)))
    (a, b), points = (_odds(of, inputs, column) for column in columns), []
    for figure in range(DIFFICULTY.low, DIFFICULTY.high + 1):
        points.append(Point(figure, a(figure), b(figure)))
        if figure >= max(inputs["difficulty"], _FEWEST) and max(points[-1][1:]) < _WORTH_SHOWING:
            break
    return points


def line(points: list[Point], column: str) -> str:
    """An SVG path in a box 100 each way."""
    step = 100 / (len(points) - 1)
    heights = (100 - 100 * float(getattr(point, column)) for point in points)
    return "M" + "L".join(f"{place * step:.1f} {height:.1f}" for place, height in enumerate(heights))


def points_csv(of: str, points: list[Point]) -> str:
    """The exact figures are written "3 in 4", since a spreadsheet would take 3/4 for a date."""
    return spreadsheet(
        ["rolls" if of == "rolls" else "difficulty", "a", "b", "a_exact", "b_exact"],
        (
            [
                figure,
                *(round(float(odds), 6) for odds in both),
                *(f"{odds.numerator} in {odds.denominator}" for odds in both),
            ]
            for figure, *both in points
        ),
    )
