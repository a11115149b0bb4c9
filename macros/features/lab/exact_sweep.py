"""Counting the odds at each setting of a sweep, in slices, so that the page stays alive."""

import json
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from macros.features.lab.comparisons import SUCCESS, ByDifficulty, Exact, Point, as_decimal, as_exact
from macros.features.lab.curves import Curve, Reading
from macros.features.lab.sweep import Sweep
from macros.kit import Again, Part, Remembered, percent
from macros.kit.for_features import EstimatedChance, margin_of, spreadsheet
from rules_py.core import Estimate, RuleError

Counted = dict[str, str] | str  # each result's chance at one setting, or why there is none


class ExactSweep:
    def __init__(self, comparison: Exact, sweep: Sweep) -> None:
        self.comparison, self.sweep = comparison, sweep
        self.conditions = [*sweep.conditions(), *map(str, sweep.shared.values())]

    def count(self, setting: int) -> Counted:
        column = self.sweep.column(setting)
        try:
            self.comparison.check(column)
            chances = self.comparison.chances(column, self.sweep.shared)
        except RuleError as error:
            return str(error)
        return {words: _written(chance) for words, chance in chances.items()}

    def refusals(self, counted: Sequence[Counted]) -> dict[int, str]:
        """Each is asked for again, as it may have been counted in another language."""
        found = zip(self.sweep.settings, counted, strict=False)
        return {setting: str(self.count(setting)) for setting, why in found if isinstance(why, str)}

    def curves(self, counted: Sequence[Counted]) -> list[Curve]:
        found = zip(self.sweep.settings, counted, strict=False)
        odds = {setting: chances for setting, chances in found if not isinstance(chances, str)}
        results = dict.fromkeys(words for chances in odds.values() for words in chances)
        return [
            _curve(
                words,
                self.comparison.shown(words),
                {at: _read(each.get(words, "0")) for at, each in odds.items()},
            )
            for words in ([SUCCESS] if results and isinstance(self.comparison, ByDifficulty) else results)
        ]

    def csv(self, counted: Sequence[Counted]) -> str:
        rows = (
            [setting, curve.id, as_decimal(chance), as_exact(chance)]
            for curve in self.curves(counted)
            for setting, reading in curve.readings.items()
            if (chance := reading.chance) is not None
        )
        return spreadsheet([self.sweep.figure.name, "measure", "chance", "exact"], rows)

    def outcome(self) -> str:
        """Only the two ends are in the outcome. A refusal's wording may change, and so is left out."""
        ends = (self.count(self.sweep.settings[place]) for place in (0, -1))
        return json.dumps(
            [[] if isinstance(end, str) else [each.split()[0] for each in end.values()] for end in ends]
        )


def _written(chance: Fraction) -> str:
    return f"{chance} {margin_of(chance)}" if margin_of(chance) else str(chance)


def _read(written: str) -> Fraction:
    chance, _, margin = written.partition(" ")
    return EstimatedChance.of(Fraction(chance), float(margin or 0))


def _reading(chance: Fraction) -> Reading:
    value, margin = float(chance), margin_of(chance)
    return Reading(
        Estimate(value, max(value - margin, 0), min(value + margin, 1)), percent(chance), chance=chance
    )


def _curve(words: str, shown: str, chances: dict[int, Fraction]) -> Curve:
    each = list(chances.values())
    is_noise = not Point(words, each[0], each[-1]).gap if any(map(margin_of, each)) else None
    readings = {setting: _reading(it) for setting, it in chances.items()}
    return Curve(words[:], shown, "", readings, is_noise=is_noise)  # a slice of a `Phrase` is its English


class SweepProgress(Part):
    """The progress of an exact sweep, which starts without a press, as exact odds do everywhere else."""

    counting = Remembered(False)
    counted = Remembered[Sequence[Counted]](())
    counted_under = Remembered[list[Any] | None](None)

    def follow_set_up(self, exact: ExactSweep | None) -> None:
        """What was counted is kept, so it must go when the book changes as well as when the set-up does."""
        conditions = [*exact.conditions, json.dumps(self.visit.book.editions.today)] if exact else None
        if self.counted_under != conditions:
            self.counting, self.counted, self.counted_under = False, (), conditions
            if exact:
                self.do_a_slice(exact)
        self.counting = self.counting and exact is not None
        if self.counting:
            self.visit.effects.again = Again("tick")

    def do_a_slice(self, exact: ExactSweep) -> None:
        settings, done = exact.sweep.settings, len(self.counted)
        more = settings[done : done + exact.comparison.settings_a_slice]
        self.counted = [*self.counted, *map(exact.count, more)]
        self.counting = len(self.counted) < len(settings)
