"""A comparison that cannot be counted, and is played out many times instead."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from macros.features.lab.comparisons import Comparison, Values
from macros.features.lab.findings import Measure
from macros.kit import Book, Input, Number
from macros.kit.for_features import load_value
from rules_py.core import ROUNDS, SEED, Limit, Option, Played, Rules, simulate

Trial = TypeVar("Trial")

FEWEST_RUNS = 2  # that have an interval


@dataclass(frozen=True, kw_only=True, eq=False)
class Simulation(Comparison, Generic[Trial]):
    """A comparison that is played many times. A `Trial` is one column's set-up, in any form."""

    run: str  # what one run is called
    runs: str  # and several, which also names the input that says how many
    template: str  # it holds the macro `sides(w, prefix, trial, title, trials)`
    trial: Callable[[Values, Rules], Trial]
    values_from: Callable[[Mapping[str, str], int], Values]  # for one side, from the command's settings
    settings_help: str  # what those settings are
    play: Callable[[Trial, int], Played]
    measures: Callable[[Trial, Trial], list[Measure]]  # the first is the headline
    runs_a_slice: Callable[[Trial], int]  # as many as take about a quarter of a second
    address: Callable[[Book, Trial, int], str]  # a link, from the front page, to the run with that shuffle
    idle: Callable[[Trial], Iterable[Option[Any]]] = lambda trial: ()  # house rules that can play no part

    def settings(self) -> dict[str, Input[Any]]:
        return {
            self.runs: Number(
                f"{self.runs.capitalize()} of each",
                Limit(f"The number of {self.runs}", FEWEST_RUNS, 1_000_000),
                1000,
            ),
            "seed": Number("Seed", SEED, 1),
        }

    def outcome(self, a: Trial, b: Trial, seed: int, runs: int) -> str:
        """What the first few runs of two trials come to, for a link's digest."""
        sums, headline = simulate(self.play, a, b, seed, range(runs)).sums, self.measures(a, b)[0]
        return json.dumps([sums[f"{column} {id}"] for column in "ab" for id in (ROUNDS, headline.id)])


def comparisons_in(book: Book) -> Mapping[str, Comparison]:
    return book.named("comparison", lambda game, id: load_value(game.lab[id], Comparison))
