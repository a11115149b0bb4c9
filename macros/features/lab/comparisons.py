"""What a game offers the lab, and the two kinds of exact comparison."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from macros.kit import Book, Input, Number, percent, say
from macros.kit.for_features import margin_of, spreadsheet
from rules_py.core import DIFFICULTY, ENGLISH, Phrase, Rules, in_figures, speaking

Values = Mapping[str, Any]
"""The value of each of a comparison's inputs, by name."""

SUCCESS = Phrase("Success")

_WORTH_SHOWING = 0.002
_FEWEST = 10


def as_decimal(chance: Fraction) -> float:
    return round(float(chance), 6)


def as_exact(chance: Fraction) -> str:
    """A chance is written "3 in 4", since a spreadsheet would take 3/4 for a date. No language changes it."""
    with speaking(ENGLISH):
        return percent(chance) if margin_of(chance) else f"{chance.numerator} in {chance.denominator}"


class LabColumn(NamedTuple):
    """A or B: what its fields' names begin with, its inputs under their plain names, and its house rules."""

    prefix: str
    values: Values
    rules: Rules

    def with_setting(self, book: Book, name: str, setting: object) -> "LabColumn":
        """This column with one house rule or one input changed."""
        if name in self.values:
            return self._replace(values={**self.values, name: setting})
        return self._replace(rules=book.house_rules({**self.rules.changes, name: setting}))


class Point(NamedTuple):
    figure: int | str
    a: Fraction
    b: Fraction

    @property
    def is_estimate(self) -> bool:
        return bool(margin_of(self.a) or margin_of(self.b))

    @property
    def gap(self) -> float:
        """How far apart A and B are sure to be, which is less than it looks if either is an estimate."""
        return max(0.0, abs(float(self.b - self.a)) - margin_of(self.a) - margin_of(self.b))

    @property
    def change(self) -> str:
        if self.is_estimate and not self.gap:
            return say("within the margin")
        if self.a == self.b:
            return say("none", meaning="no change")
        places = 0 if self.is_estimate and self.gap > 0.01 else 1
        points = "+" * (self.b > self.a) + in_figures(float(100 * (self.b - self.a)), places)
        return say("about {change}", change=points) if self.is_estimate else points


@dataclass(frozen=True, kw_only=True, eq=False)
class Comparison:
    """Something that the lab can measure in A and in B.

    Give its parts by name. The first two are required.
    """

    words: str
    """What the lab calls it."""
    about: tuple[str, ...]
    """The rules that a note on it may concern."""
    follows: tuple[str, ...] = ()
    """The rules whose house rules it reads."""
    inputs: Mapping[str, Input[Any]] = field(default_factory=dict)
    """They say who is trying, and B may have its own. Its functions take their `Values`."""
    checks: Mapping[str, Callable[[Values, Rules], object]] = field(default_factory=dict)
    """For an input's name, a test that may raise `RuleError`.

    A sweep leaves out the settings that one refuses.
    """
    labels: tuple[str, ...] = ()  # the inputs that make no difference to the figures
    hint: str = ""
    """A line that says what it assumes."""
    shows: Mapping[str, Values] = field(default_factory=dict)
    """For a figure, what brings it into play, as `{"armour_stops": {"armoured": True}}`.

    The errata's links, and "Show me where it matters", start there. If exact odds do not move, they try
    changing one input at a time, and the errata have no link if that fails too.
    """
    sweeps: Mapping[str, str] | None = None
    """The inputs that can be swept, each with its words, if not all the numbers."""
    first_sweep: str = ""
    """The figure that a sweep offers first."""

    def settings(self) -> dict[str, Input[Any]]:
        """The inputs that A and B always share."""
        return {}

    def shared(self, values: Values) -> dict[str, Any]:
        """The values of the inputs that A and B always share."""
        return {name: values.get(name, input.default) for name, input in self.settings().items()}

    def sweepable(self) -> Mapping[str, str]:
        if self.sweeps is not None:
            return self.sweeps
        return {name: input.label for name, input in self.inputs.items() if input.limit}

    def check(self, column: LabColumn) -> None:
        for check in self.checks.values():
            check(column.values, column.rules)

    def conditions(self, column: LabColumn) -> list[object]:
        """All that a column's figures depend on. It is text, which JSON gives back unchanged."""
        counted = (name for name in self.inputs if name not in self.labels)
        values = [self.inputs[name].write(column.values[name]) for name in counted]
        return [self.words, {name: str(value) for name, value in column.rules.changes.items()}, values]


@dataclass(frozen=True, kw_only=True, eq=False)
class Exact(Comparison):
    csv_heading: str
    settings_a_slice: int = 50
    """How many of a sweep's settings to count between pictures, in about a quarter of a second."""

    def chances(self, column: LabColumn, settings: Values) -> Mapping[str, Fraction]:
        """What a sweep charts, under its words."""
        raise NotImplementedError

    def points(self, columns: Sequence[LabColumn], settings: Values) -> list[Point]:
        raise NotImplementedError

    def shown(self, result: str) -> str:
        """A result's words on the page. Links and files have the result itself."""
        return result

    def csv(self, points: list[Point]) -> str:
        rows = ([figure, *map(as_decimal, both), *map(as_exact, both)] for figure, *both in points)
        return spreadsheet([self.csv_heading, "a", "b", "a_exact", "b_exact"], rows)


@dataclass(frozen=True, kw_only=True, eq=False)
class ByResult(Exact):
    """An exact comparison whose `odds` gives the chance of each result, under its words."""

    odds: Callable[[Values, Rules], Mapping[str, Fraction]]
    """The chance of each result, from the inputs and the house rules."""
    heading: str = Phrase("Result")
    csv_heading: str = "result"

    def chances(self, column: LabColumn, settings: Values) -> Mapping[str, Fraction]:
        return self.odds(column.values, column.rules)

    def points(self, columns: Sequence[LabColumn], settings: Values) -> list[Point]:
        a, b = (self.odds(column.values, column.rules) for column in columns)
        return [Point(words, a.get(words, Fraction()), b.get(words, Fraction())) for words in {**a, **b}]


@dataclass(frozen=True, kw_only=True, eq=False)
class ByDifficulty(Exact):
    """An exact comparison whose `odds` gives the chance of success at one difficulty."""

    odds: Callable[[Values, Rules, int], Fraction]
    """The chance of success, from the inputs, the house rules and any difficulty within `DIFFICULTY`."""
    csv_heading: str = "difficulty"

    def settings(self) -> dict[str, Input[Any]]:
        return {"difficulty": Number(Phrase("Difficulty"), DIFFICULTY, 10)}

    def chances(self, column: LabColumn, settings: Values) -> Mapping[str, Fraction]:
        return {SUCCESS: self.odds(column.values, column.rules, settings["difficulty"])}

    def points(self, columns: Sequence[LabColumn], settings: Values) -> list[Point]:
        """Each difficulty, until both chances are too small to see."""
        points = []
        for figure in range(DIFFICULTY.low, DIFFICULTY.high + 1):
            a, b = (self.odds(column.values, column.rules, figure) for column in columns)
            points.append(Point(figure, a, b))
            if figure >= max(settings["difficulty"], _FEWEST) and max(a, b) < _WORTH_SHOWING:
                break
        return points
