"""What the lab can compare: duels by simulation, and tasks and spells exactly."""

from collections.abc import Mapping
from functools import lru_cache, partial

from macros.faerie.draws import CARD_RULES, cap_in, spell_chance, task_chance
from macros.faerie.duel_moves import duel_outcome
from macros.faerie.duel_sides import (
    DUEL_RULES,
    PREFIXES,
    SIDE_INPUTS,
    arguments_for,
    matchup,
    side_from_settings,
    sides_of,
)
from macros.features.lab import ByDifficulty, Measure, Simulation, Values
from macros.kit import Book, Number, NumberOrBlank, result_address
from rules_py.core import ROUNDS, Rules
from rules_py.faerie.draw import SKILL
from rules_py.faerie.duel import (
    BASE_HAND,
    MANOEUVRES,
    Ending,
    Trial,
    fought_out,
    measure_duel,
    start_duel,
)
from rules_py.faerie.magic import MAGIC_LEVEL
from rules_py.faerie.task import UNSKILLED
from rules_py.faerie.wounds import HIT_POINTS_LEFT

_SLICE = 300  # duels a slice, times the cards in a hand


def _trial(values: Values, rules: Rules) -> Trial:
    return Trial(*sides_of(values), rules)


def _values_from(settings: Mapping[str, str], side: int) -> Values:
    prefix = PREFIXES[side]
    return arguments_for(side_from_settings(settings, SIDE_INPUTS[prefix + "name"].default), prefix)


def duel_measures(a: Trial, b: Trial) -> list[Measure]:
    def side(place: int) -> str:
        names = {trial[:2][place].name for trial in (a, b)}
        return names.pop() if len(names) == 1 else ("the first side", "the second side")[place]

    winners = {0: side(0), 1: side(1), None: "nobody"}
    return [
        *(Measure(f"winner {winner}", f"Won by {name}", "Result") for winner, name in winners.items()),
        Measure(ROUNDS, "Rounds, on average", "Result"),
        *(
            Measure(f"ending {ending}", ending.replace("-", " ").capitalize(), "Endings", f"ending {ending}")
            for ending in Ending
        ),
        *(
            Measure(f"{how} {id}", f"{manoeuvre.name}: {how}", "Manoeuvres", only_with=f"open {id}")
            for id, manoeuvre in MANOEUVRES.items()
            for how in ("open", "taken")
        ),
    ]


def _duels_a_slice(trial: Trial) -> int:
    return _SLICE // (
        max(1, trial.rules[BASE_HAND])
        + max(side.skill_with(side.at_start(trial.rules)) for side in trial[:2])
    )


@lru_cache(maxsize=16)
def _duel_address(book: Book, trial: Trial, shuffle: int) -> str:
    end, played = fought_out(start_duel(trial.first, trial.second, shuffle, trial.rules))
    moves = tuple(move for _, move in played)
    values = matchup(trial.first, trial.second) | {"players": "watch", "level": "strong", "seed": shuffle}
    return result_address(
        book, "duel", values | {"moves": moves, "at": 0}, duel_outcome(end, moves), trial.rules, "book"
    )


DUELS = Simulation(
    words="Duels",
    about=("faerie-duel", "faerie-wounds", "faerie-manoeuvres", "faerie-mooks"),
    follows=DUEL_RULES,
    inputs=SIDE_INPUTS,
    checks={prefix + "cap": partial(cap_in, prefix=prefix) for prefix in PREFIXES},
    run="duel",
    runs="duels",
    template="faerie/lab_sides.html",
    trial=_trial,
    labels=tuple(prefix + "name" for prefix in PREFIXES),
    values_from=_values_from,
    settings_help="such as skill=4,hit_points=9 or mooks=4. The others are name, toughness, full_hit_points, "
    "iron_flaw and iron_weapon. A side has skill=3 unless it is told otherwise.",
    play=measure_duel,
    measures=duel_measures,
    runs_a_slice=_duels_a_slice,
    address=_duel_address,
)

_SKILL = {"skill": Number("Skill", SKILL, 3)}
_WOUNDS = {
    "cap": NumberOrBlank("Hit points left", HIT_POINTS_LEFT, blank="Unhurt"),
    "toughness": SIDE_INPUTS["toughness"],
}

TASKS = ByDifficulty(
    words="Tasks",
    about=("faerie-task", "faerie-wounds", "faerie-cards"),
    follows=(*CARD_RULES, UNSKILLED.name),
    inputs=_SKILL | _WOUNDS,
    checks={"cap": cap_in},
    odds=task_chance,
)
SPELLS = ByDifficulty(
    words="Faerie spells",
    about=("faerie-spell", "faerie-wounds", "faerie-cards"),
    follows=(*CARD_RULES, "faerie-spell"),
    inputs={**_SKILL, "magic_level": Number("Magic level", MAGIC_LEVEL, 2), **_WOUNDS},
    checks={"cap": cap_in},
    odds=spell_chance,
)
