"""One figure over a range: which figures can be swept, and at which settings."""

from typing import NamedTuple

from macros.features.lab.comparisons import Comparison, LabColumn, Values
from macros.features.lab.relevance import changes_nothing
from macros.features.lab.sweep_chart import round_step
from macros.kit import Book
from rules_py.core import Limit, NumberOption, Phrase, RuleError, in_figures, say

MOST_SETTINGS = 41
STEP = Limit(Phrase("A step", meaning="between two settings"), 1, 1_000_000)

_EITHER_SIDE = 5  # of the usual setting, at least, unless a range is given


class Sweepable(NamedTuple):
    """A house rule that is a number, or such an input. Only the house rule has a `rule`."""

    name: str
    label: str
    limit: Limit
    usual: int
    rule: str = ""

    def usual_range(self) -> tuple[int, int]:
        reach = max(_EITHER_SIDE, abs(self.usual) // 3)
        return self.limit.clamp(self.usual - reach), self.limit.clamp(self.usual + reach)


def sweepables_of(book: Book, comparison: Comparison) -> dict[str, Sweepable]:
    """The figures that a comparison can sweep, beginning with the one that it offers first."""
    found = [
        Sweepable(option.name, option.label, option.limit, option.default, option.rule)
        for option in book.options_of(comparison.follows)
        if isinstance(option, NumberOption)
    ]
    for name, label in comparison.sweepable().items():
        input = comparison.inputs[name]
        if limit := input.limit:
            usual = limit.low + _EITHER_SIDE if input.default is None else input.default
            found.append(Sweepable(name, label, limit, usual))
    found.sort(key=lambda figure: figure.name != comparison.first_sweep)
    return {figure.name: figure for figure in found if figure.limit.low < figure.limit.high}


def least_step(one_end: int, other_end: int) -> int:
    """The least round step that covers a range within the limit."""
    return round_step(abs(other_end - one_end), MOST_SETTINGS - 1)


def settings_between(one_end: int, other_end: int, step: int | None = None) -> tuple[int, ...]:
    """A sweep's settings, from the lower end up, whichever was given first. Both ends are among them."""
    low, high = sorted((one_end, other_end))
    if low == high:
        raise RuleError(say("A sweep needs two different ends, and both of these are {end}.", end=low))
    step = step or least_step(low, high)
    if (count := len(range(low, high, step)) + 1) > MOST_SETTINGS:
        raise RuleError(
            say(
                "That makes {settings} settings, and a sweep has at most {most}. "
                "Take steps of {step}, or a shorter range.",
                settings=in_figures(count),
                most=MOST_SETTINGS,
                step=least_step(low, high),
            )
        )
    return (*range(low, high, step), high)


class Sweep(NamedTuple):
    """One figure over a range. `base` has all that stays the same, and `shared` the likes of the seed."""

    book: Book
    comparison: Comparison
    figure: Sweepable
    settings: tuple[int, ...]
    base: LabColumn
    shared: Values

    def column(self, setting: int) -> LabColumn:
        return self.base.with_setting(self.book, self.figure.name, setting)

    def conditions(self) -> list[object]:
        """All that its results depend on but the shuffles, as data that JSON gives back unchanged."""
        first = self.comparison.conditions(self.column(self.settings[0]))
        return [self.figure.name, list(self.settings), first]

    def ends(self) -> list[LabColumn]:
        return [self.column(self.settings[place]) for place in (0, -1)]

    def changes_nothing(self) -> bool:
        return changes_nothing(self.book, self.comparison, self.figure.name, self.ends(), self.shared)
