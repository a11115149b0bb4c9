"""What is measured in a duel that the strong computer player fights on both sides."""

from typing import Any, NamedTuple

from rules_py.core import ROUNDS, Option, Played, Rules, WatchedRules
from rules_py.faerie.duel._computer import fought_out
from rules_py.faerie.duel._manoeuvres import (
    DAMAGES,
    HAMPERED_DRAWS_FEWER,
    HIGH_GROUND_ADDS,
    MANOEUVRE_CARDS,
    TARGETS,
)
from rules_py.faerie.duel._round import start_duel
from rules_py.faerie.duel._sides import Side
from rules_py.faerie.duel._steps import DAMAGE_DEALT
from rules_py.faerie.panache import USE_PANACHE
from rules_py.faerie.wounds import BEFORE_TOUGHNESS, FULL_HIT_POINTS, HIT_POINTS_FROM, IRON, WOUND_CAP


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


def idle_in(trial: Trial) -> list[Option[Any]]:
    """The house rules that play no part in this match-up, however the cards fall."""
    first, second, rules = trial
    watched = WatchedRules(rules)
    for side in (first, second):
        side.full(watched)
    idle: list[Option[Any]] = [
        option
        for option in (HIT_POINTS_FROM, FULL_HIT_POINTS, BEFORE_TOUGHNESS)
        if option not in watched.read
    ]
    flaws_in_play = [one.iron_flaw for one, other in ((first, second), (second, first)) if other.iron_weapon]
    idle += [option for grade, option in IRON.items() if grade not in flaws_in_play]
    if not any(side.panache or side.spared for side in (first, second)):
        idle.append(USE_PANACHE)
    if first.is_band and second.is_band:
        idle += [WOUND_CAP, DAMAGE_DEALT, MANOEUVRE_CARDS, HIGH_GROUND_ADDS, HAMPERED_DRAWS_FEWER]
        idle += [*TARGETS.values(), *DAMAGES.values()]
    return idle
