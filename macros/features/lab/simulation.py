"""A comparison that cannot be counted, and is played out many times instead."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from macros.features.lab.comparisons import Comparison, Values
from macros.features.lab.findings import Measure
from macros.kit import Book, Input, Number
from macros.kit.for_features import load_value
from rules_py.core import ROUNDS, SEED, Limit, Option, Phrase, Played, Rules, simulate

Trial = TypeVar("Trial")

FEWEST_RUNS = 2  # that have an interval
_RUNS = Limit(Phrase("The number of each"), FEWEST_RUNS, 1_000_000)


@dataclass(frozen=True, kw_only=True, eq=False)
class Simulation(Comparison, Generic[Trial]):
    """A comparison that is played many times. A `Trial` is one column's set-up, in any form.

    `rulebook simulate` runs the book's first, unless told.
    """

    run: str
    """What one run is called."""
    runs: str
    """What several are called, which also names the input that says how many."""
    template: str
    """It holds the macro `sides(w, prefix, trial, title, trials)`."""
    trial: Callable[[Values, Rules], Trial]
    """It sets a column up, from its inputs and house rules."""
    values_from: Callable[[Mapping[str, str], int], Values]
    """It gives one side's inputs, from the command's settings."""
    settings_help: str
    """What those settings are."""
    play: Callable[[Trial, int], Played]
    """It plays a trial once, from a seed."""
    measures: Callable[[Trial, Trial], list[Measure]]
    """What to show of A and B. The first is the headline."""
    runs_a_slice: Callable[[Trial], int]
    """As many runs as take about a quarter of a second."""
    address: Callable[[Book, Trial, int], str]
    """A link, from the front page, to the run with that seed."""
    idle: Callable[[Trial], Iterable[Option[Any]]] = lambda trial: ()
    """The house rules that can play no part in a trial. All others that it follows are taken to matter."""

    def settings(self) -> dict[str, Input[Any]]:
        return {
            self.runs: Number(Phrase("How many of each"), _RUNS, 1000),
            "seed": Number(Phrase("Seed", meaning="of random numbers"), SEED, 1),
        }

    def outcome(self, a: Trial, b: Trial, seed: int, runs: int) -> str:
        """What the first few runs of two trials come to, for a link's digest."""
        sums, headline = simulate(self.play, a, b, seed, range(runs)).sums, self.measures(a, b)[0]
        return json.dumps([sums[f"{column} {id}"] for column in "ab" for id in (ROUNDS, headline.id)])


def comparisons_in(book: Book) -> Mapping[str, Comparison]:
    return book.named("comparison", lambda game, id: load_value(game.lab[id], Comparison))
