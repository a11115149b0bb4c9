"""A simulation's figures in words, for the lab, the terminal and the book alike."""

import json
from collections import Counter
from typing import NamedTuple

from macros._exports import spreadsheet
from macros._simulation import ROUNDS, Estimate, Tally, Trial
from rules_py.faerie.duel import MANOEUVRES, Ending


class Finding(NamedTuple):
    """`change` is B less A."""

    measure: str
    group: str
    words: str
    a: Estimate
    b: Estimate
    change: Estimate

    def figure(self, estimate: Estimate) -> str:
        sign = "+" if estimate is self.change else ""
        return self._written(estimate.value, sign) + ("" if sign or self.measure == ROUNDS else "%")

    def interval(self, estimate: Estimate) -> str:
        return f"{self._written(estimate.low)} to {self._written(estimate.high)}"

    def _written(self, figure: float, sign: str = "") -> str:
        return f"{figure if self.measure == ROUNDS else 100 * figure:{sign}z.1f}".replace("-", "−")


def worth_showing(found: list[Finding]) -> list[Finding]:
    """Without the endings that never came about, or the manoeuvres that were never open."""
    happened = {row.measure for row in found if row.a.value or row.b.value or row.group == "Wins"}
    return [row for row in found if row.measure.replace("taken", "open") in happened]


def findings(tally: Tally, a: Trial, b: Trial) -> list[Finding]:
    def side(place: int) -> str:
        names = {trial[:2][place].name for trial in (a, b)}
        return names.pop() if len(names) == 1 else ("the first side", "the second side")[place]

    groups = {
        "Wins": {
            "winner 0": f"Won by {side(0)}",
            "winner 1": f"Won by {side(1)}",
            "winner None": "Won by nobody",
        },
        "Length": {ROUNDS: "Rounds, on average"},
        "Endings": {f"ending {ending}": ending.replace("-", " ").capitalize() for ending in Ending},
        "Manoeuvres": {
            f"{how} {id}": f"{manoeuvre.name}: {how}"
            for id, manoeuvre in MANOEUVRES.items()
            for how in ("open", "taken")
        },
    }
    return [
        Finding(measure, group, words, *(tally.estimate(column, measure) for column in "abd"))
        for group, measures in groups.items()
        for measure, words in measures.items()
    ]


def findings_csv(found: list[Finding], duels: int, seed: int) -> str:
    figures = [f"{column}{part}" for column in ("a", "b", "change") for part in ("", "_low", "_high")]
    return spreadsheet(
        ["measure", *figures, "within_noise", "duels", "seed"],
        (
            [
                row.words,
                *(round(figure, 4) for estimate in (row.a, row.b, row.change) for figure in estimate),
                "yes" if row.change.is_noise else "no",
                duels,
                seed,
            ]
            for row in found
        ),
    )


def tally_text(tally: Tally) -> str:
    return json.dumps(
        [tally.runs, tally.sums, tally.squares, tally.best], sort_keys=True, separators=(",", ":")
    )


def tally_from(text: str) -> Tally:
    duels, sums, squares, best = json.loads(text or "[0,{},{},{}]")
    return Tally(duels, Counter(sums), Counter(squares), best)
