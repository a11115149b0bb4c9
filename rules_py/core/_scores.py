"""Scores that are settled together, and figures that are worked out from others."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from rules_py.core._chance import Chance
from rules_py.core._field_rolls import FieldRoll
from rules_py.core._language import say
from rules_py.core._limits import Limit
from rules_py.core._words import listed


class WorkedOut(NamedTuple):
    """A figure that follows from a character's fields. One that is `signed` is written as +1."""

    label: str
    value: int
    signed: bool = False

    def __str__(self) -> str:
        return format(self.value, "+" if self.signed else "").replace("-", "−")


@dataclass(frozen=True)
class ScoreGroup:
    """Number fields, by their names, that are settled together.

    With `swap`, two may change places, once. With `any_order`, they may do so any number of times. An `array`
    has the figures to share out among them. `points` are spent on them, and
    a score costs its own figure unless `costs` gives the price of each.
    """

    fields: Sequence[str]
    _: KW_ONLY
    swap: bool = False
    any_order: bool = False
    array: Sequence[int] = ()
    points: int | None = None
    costs: Mapping[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.array and len(self.array) != len(self.fields):
            raise TypeError(f"An array for {len(self.fields)} scores cannot have {len(self.array)} figures.")

    @property
    def may_swap(self) -> bool:
        return self.swap or self.any_order or bool(self.array)

    @property
    def has_one_swap(self) -> bool:
        return self.swap and not (self.any_order or self.array)

    def swapped_in(self, rolls: Mapping[str, FieldRoll]) -> tuple[str, ...]:
        """The two that have used its one swap, if any have. `rolls` are a character's `field_rolls`."""
        pairs = ((name, rolls[name].swapped) for name in self.fields if name in rolls)
        return next((pair for pair in pairs if self.has_one_swap and pair[1] in self.fields), ())

    def spent(self, figures: Sequence[int]) -> int:
        return sum(self.costs.get(figure, 0) if self.costs else figure for figure in figures)

    def faults(self, labels: Sequence[str], figures: Sequence[int]) -> Iterator[str]:
        names = listed(labels, "and")
        if self.array and sorted(figures) != sorted(self.array):
            yield say(
                "Give {scores} the figures {figures}, in any order.",
                scores=names,
                figures=listed(map(str, self.array), "and"),
            )
        for label, figure in zip(labels, figures, strict=True):
            if self.costs and figure not in self.costs:
                yield say(
                    "{label} cannot be bought at {figure}. Give it {figures}.",
                    label=label,
                    figure=figure,
                    figures=listed(map(str, self.costs)),
                )
        if self.points is not None and (spent := self.spent(figures)) > self.points:
            yield say(
                "{scores} cost {spent}, and there are {points} to spend. Take off {over}.",
                scores=names,
                spent=spent,
                points=self.points,
                over=spent - self.points,
            )

    def at_random(self, limits: Sequence[Limit], chance: Chance) -> Sequence[int]:
        """The array in any order, or figures on which the points are spent as far as they go."""
        if self.array:
            return chance.shuffled(self.array)
        ladders = [
            sorted(filter(limit.allows, self.costs)) or range(limit.low, limit.high + 1) for limit in limits
        ]
        rungs = [0] * len(ladders)
        rising = list(range(len(ladders)))
        while rising:
            place = chance.pick(rising)
            rungs[place] += 1
            if rungs[place] == len(ladders[place]) or self.spent(
                [ladder[rung] for ladder, rung in zip(ladders, rungs, strict=True)]
            ) > (self.points or 0):
                rungs[place] -= 1
                rising.remove(place)
        return [ladder[rung] for ladder, rung in zip(ladders, rungs, strict=True)]
