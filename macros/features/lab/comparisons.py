"""What a game offers the lab, and the two kinds of exact comparison."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from macros.kit import Input, Number
from macros.kit.for_features import spreadsheet
from rules_py.core import DIFFICULTY, Rules

Values = Mapping[str, Any]

_WORTH_SHOWING = 0.002
_FEWEST = 10


class Column(NamedTuple):
    """A or B: what its fields' names begin with, its inputs under their plain names, and its house rules."""

    prefix: str
    values: Values
    rules: Rules


class Point(NamedTuple):
    figure: int | str
    a: Fraction
    b: Fraction


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """`inputs` say who is trying, and B may have its own. Each of `checks` tests the input of its name."""

    kind: ClassVar[str]

    words: str
    about: tuple[str, ...]
    follows: tuple[str, ...] = ()
    inputs: Mapping[str, Input[Any]] = field(default_factory=dict)
    checks: Mapping[str, Callable[[Values, Rules], object]] = field(default_factory=dict)

    def settings(self) -> dict[str, Input[Any]]:
        """The inputs that A and B always share."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Exact(Comparison):
    csv_heading: str

    def points(self, columns: Sequence[Column], settings: Values) -> list[Point]:
        raise NotImplementedError

    def csv(self, points: list[Point]) -> str:
        """The exact figures are written "3 in 4", since a spreadsheet would take 3/4 for a date."""
        rows = (
            [
                figure,
                *(round(float(odds), 6) for odds in both),
                *(f"{odds.numerator} in {odds.denominator}" for odds in both),
            ]
            for figure, *both in points
        )
        return spreadsheet([self.csv_heading, "a", "b", "a_exact", "b_exact"], rows)


@dataclass(frozen=True, kw_only=True)
class ByResult(Exact):
    """`odds` gives the chance of each result, under its words."""

    kind = "by result"

    odds: Callable[[Values, Rules], Mapping[str, Fraction]]
    heading: str = "Result"
    csv_heading: str = "result"

    def points(self, columns: Sequence[Column], settings: Values) -> list[Point]:
        a, b = (self.odds(column.values, column.rules) for column in columns)
        return [Point(words, a.get(words, Fraction()), b.get(words, Fraction())) for words in {**a, **b}]


@dataclass(frozen=True, kw_only=True)
class ByDifficulty(Exact):
    """`odds` gives the chance of success at one difficulty."""

    kind = "by difficulty"

    odds: Callable[[Values, Rules, int], Fraction]
    csv_heading: str = "difficulty"

    def settings(self) -> dict[str, Input[Any]]:
        return {"difficulty": Number("Difficulty", DIFFICULTY, 10)}

    def points(self, columns: Sequence[Column], settings: Values) -> list[Point]:
        """Each difficulty, until both chances are too small to see."""
        points = []
        for figure in range(DIFFICULTY.low, DIFFICULTY.high + 1):
            a, b = (self.odds(column.values, column.rules, figure) for column in columns)
            points.append(Point(figure, a, b))
            if figure >= max(settings["difficulty"], _FEWEST) and max(a, b) < _WORTH_SHOWING:
                break
        return points


def line(points: list[Point], column: str) -> str:
    """An SVG path in a box 100 each way."""
    step = 100 / (len(points) - 1)
    heights = (100 - 100 * float(getattr(point, column)) for point in points)
    return "M" + "L".join(f"{place * step:.1f} {height:.1f}" for place, height in enumerate(heights))
