"""A simulation's figures in words, for the lab, the terminal and the book alike."""

from collections.abc import Iterable
from typing import NamedTuple

from macros.kit.for_features import spreadsheet
from rules_py.core import ROUNDS, Estimate, Tally, in_figures, say

_BEYOND_LUCK = 0.85  # of an interval's width, which noise exceeds about once in a thousand


class Measure(NamedTuple):
    """Something that a run counts. It is shown in the `table` of that heading, if `only_with` came about."""

    id: str
    words: str
    table: str
    only_with: str = ""


class Finding(NamedTuple):
    """One measure in A and in B. `change` is B less A."""

    measure: str
    words: str
    table: str
    only_with: str
    a: Estimate
    b: Estimate
    change: Estimate

    def printed(self, estimate: Estimate) -> str:
        figure = self._written(estimate.value)
        if estimate is self.change:
            return "+" * (figure[0] != "−") + figure
        return figure if self.measure == ROUNDS else say("{figure}%", figure=figure)

    def interval(self, estimate: Estimate) -> str:
        return say("{low} to {high}", low=self._written(estimate.low), high=self._written(estimate.high))

    def _written(self, figure: float) -> str:
        return in_figures(round(figure if self.measure == ROUNDS else 100 * figure, 1) or 0, 1)


def findings(tally: Tally, measures: Iterable[Measure]) -> list[Finding]:
    """What a tally says of each measure."""
    return [
        Finding(*measure, *(tally.estimate(column, measure.id) for column in "abd")) for measure in measures
    ]


def worth_showing(found: list[Finding]) -> list[Finding]:
    happened = {row.measure for row in found if row.a.value or row.b.value}
    return [row for row in found if not row.only_with or row.only_with in happened]


def clearest_change(found: list[Finding]) -> Finding | None:
    """The finding that stands furthest from the noise, if that is too far to be the luck of many rows."""

    def clearness(row: Finding) -> float:
        return abs(row.change.value) / max(row.change.high - row.change.low, 1e-9)

    return max((row for row in found if clearness(row) > _BEYOND_LUCK), key=clearness, default=None)


def findings_csv(found: list[Finding], runs_heading: str, runs: int, seed: int) -> str:
    figures = [f"{column}{part}" for column in ("a", "b", "change") for part in ("", "_low", "_high")]
    return spreadsheet(
        ["measure", *figures, "within_noise", runs_heading, "seed"],
        (
            [
                row.words,
                *(round(figure, 4) for estimate in (row.a, row.b, row.change) for figure in estimate),
                "yes" if row.change.is_noise else "no",
                runs,
                seed,
            ]
            for row in found
        ),
    )
