"""The duels behind the book's figures. Whatever this imports is what they are simulated again for."""

from typing import Any

from rules_py.core import Rules, simulate
from rules_py.faerie.duel import Side, Trial, measure_duel

SEED = 1


def tally(first: Side, second: Side, a: Rules, b: Rules, duels: int) -> list[Any]:
    return simulate(
        measure_duel, Trial(first, second, a), Trial(first, second, b), SEED, range(duels)
    ).to_list()
