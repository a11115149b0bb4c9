"""What is measured in a duel that the strong computer player fights on both sides."""

from typing import NamedTuple

from rules_py.core import ROUNDS, Played, Rules
from rules_py.faerie.duel._computer import fought_out
from rules_py.faerie.duel._round import start_duel
from rules_py.faerie.duel._sides import Side


class Trial(NamedTuple):
    first: Side
    second: Side
    rules: Rules


def measure_duel(trial: Trial, shuffle: int) -> Played:
    end, moves = fought_out(start_duel(trial.first, trial.second, shuffle, trial.rules))
    found = {ROUNDS: end.table.round, f"winner {end.winner}": 1, f"ending {end.ending}": 1}
    for before, move in moves:
        for manoeuvre in before.table.offered:
            found[f"open {manoeuvre.id}"] = 1
        if move.manoeuvre:
            found[f"taken {move.manoeuvre}"] = 1
    first, second = (
        1000 * left // side.full(trial.rules) for left, side in zip(end.remaining, trial[:2], strict=True)
    )
    return Played(found, abs(first - second))
