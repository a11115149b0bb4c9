"""What the lab can compare: duels by simulation, and all else exactly."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from macros.faerie.contests import caps_in
from macros.faerie.draws import CARD_RULES, cap_in, full_in, spell_chance, task_chance
from macros.faerie.duel.moves import duel_outcome
from macros.faerie.duel.sides import (
    DUEL_RULES,
    PREFIXES,
    SIDE_INPUTS,
    arguments_for,
    matchup,
    side_from_settings,
    sides_of,
)
from macros.features.lab import ByDifficulty, ByResult, Measure, Simulation, Values
from macros.kit import Book, Choice, Input, Number, NumberOrBlank, Switch, result_address
from rules_py.core import DIFFICULTY, ROUNDS, Limit, Rules
from rules_py.faerie import Faerie, contest_odds, spell_difficulty
from rules_py.faerie.character import BOON_COSTS, POINTS_A_MISSION, SKILL_POINTS
from rules_py.faerie.draw import SKILL
from rules_py.faerie.duel import (
    BASE_HAND,
    MANOEUVRES,
    STALEMATE_AFTER,
    TARGETS,
    Ending,
    Trial,
    fought_out,
    idle_in,
    measure_duel,
    start_duel,
)
from rules_py.faerie.helping import HELP_ADDS, NEAREST_TAKES
from rules_py.faerie.magic import AGAIN_ADDS, MAGIC_LEVEL, MISHAPS, RESISTANCE, TABLE, TRIES
from rules_py.faerie.odds import all_rounder_odds, healed_odds, mishap_odds, resting_odds
from rules_py.faerie.panache import USE_PANACHE
from rules_py.faerie.task import DIFFICULTIES, UNSKILLED
from rules_py.faerie.wounds import (
    BEFORE_TOUGHNESS,
    HIT_POINTS_FROM,
    HIT_POINTS_LEFT,
    HOURS_REST,
    IRON,
    TOUGHNESS,
    WAKES_WITH,
)

_Inputs = dict[str, Input[Any]]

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
    "panache, iron_flaw and iron_weapon. A side has skill=3 unless it is told otherwise.",
    play=measure_duel,
    measures=duel_measures,
    runs_a_slice=_duels_a_slice,
    address=_duel_address,
    idle=idle_in,
    sweeps={
        prefix + part: f"{side}: {words}"
        for prefix, side in zip(PREFIXES, ("First side", "Second side"), strict=True)
        for part, words in {
            "skill": "Fencing",
            "cap": "hit points left",
            "mooks": "mooks",
            "panache": "Panache",
        }.items()
    },
    shows={
        BEFORE_TOUGHNESS.name: {HIT_POINTS_FROM.name: "ten-plus-toughness"},
        STALEMATE_AFTER.name: {"cap": 2, "rival_cap": 2},
        TARGETS["chandelier"].name: {"cap": 6},
        USE_PANACHE.name: {"cap": 9, "panache": 1},
        "mooks": {"kind": "band"},
        "rival_mooks": {"rival_kind": "band"},
        **{option.name: {"iron_flaw": grade, "rival_iron_weapon": True} for grade, option in IRON.items()},
    },
)

_SKILL: _Inputs = {"skill": Number("Skill", SKILL, 3)}
_HELP: _Inputs = {"helped": Switch("A friend helps"), "nearest": Switch("Only the nearest skill")}
_MAGIC: _Inputs = {"magic_level": Number("Magic level", MAGIC_LEVEL, 2)}
_WOUNDS: _Inputs = {
    "cap": NumberOrBlank("Hit points left", HIT_POINTS_LEFT, blank="Unhurt"),
    "toughness": SIDE_INPUTS["toughness"],
    "spared": Switch("Panache lifts the cap"),
}

TASKS = ByDifficulty(
    words="Tasks",
    about=("faerie-task", "faerie-wounds", "faerie-cards"),
    follows=(*CARD_RULES, UNSKILLED.name, "faerie-helping"),
    inputs=_SKILL | _WOUNDS | _HELP,
    checks={"cap": cap_in},
    odds=task_chance,
    first_sweep="skill",
    shows={
        UNSKILLED.name: {"skill": 0},
        HELP_ADDS.name: {"helped": True},
        NEAREST_TAKES.name: {"nearest": True},
    },
)
SPELLS = ByDifficulty(
    words="Faerie spells",
    about=("faerie-spell", "faerie-wounds", "faerie-cards"),
    follows=(*CARD_RULES, "faerie-spell"),
    inputs=_SKILL | _MAGIC | _WOUNDS,
    checks={"cap": cap_in},
    odds=spell_chance,
    first_sweep="skill",
)


def _contest(values: Values, rules: Rules) -> dict[str, Fraction]:
    odds = contest_odds(values["skill"], values["rival_skill"], rules, caps=caps_in(values, rules))
    return dict(zip(("Win", "Stand-off", "Lose"), odds, strict=True))


CONTESTS = ByResult(
    words="Contests",
    about=("faerie-contest", "faerie-wounds", "faerie-cards"),
    follows=(*CARD_RULES, "faerie-contest"),
    inputs={
        **_SKILL,
        "rival_skill": Number("Rival’s skill", SKILL, 3),
        "cap": _WOUNDS["cap"],
        "rival_cap": NumberOrBlank("Rival’s hit points left", HIT_POINTS_LEFT, blank="Unhurt"),
        "spared": _WOUNDS["spared"],
        "toughness": _WOUNDS["toughness"],
        "rival_toughness": Number("Rival’s Toughness", TOUGHNESS, 0),
    },
    checks={prefix + "cap": partial(cap_in, prefix=prefix) for prefix in PREFIXES},
    odds=_contest,
    first_sweep="skill",
)

NAMED_TASKS = ByResult(
    words="Tasks, easy to legendary",
    about=("faerie-task",),
    follows=(*CARD_RULES, "faerie-task"),
    inputs=_SKILL | _WOUNDS,
    checks={"cap": cap_in},
    heading="Task",
    csv_heading="task",
    odds=lambda values, rules: {
        name: task_chance(values, rules, rules[figure]) for name, figure in DIFFICULTIES.items()
    },
    first_sweep="skill",
)


def _priced_spell(values: Values, rules: Rules) -> dict[str, Fraction]:
    difficulty = spell_difficulty(
        **{name: values[name] for name in (*TABLE, "resists", "tries")}, rules=rules
    )
    return {
        "Works": spell_chance(values, rules, difficulty),
        "Goes astray": mishap_odds(
            values["skill"], values["magic_level"], difficulty, cap_in(values, rules), rules
        ),
    }


PRICED_SPELLS = ByResult(
    words="A spell from the table",
    about=("faerie-spell-difficulty", "faerie-spell", "faerie-mishap"),
    follows=(*CARD_RULES, "faerie-spell-difficulty", "faerie-again", MISHAPS.name),
    inputs={
        **_SKILL,
        **_MAGIC,
        **{
            column: Choice(column.title(), {id: entry.words for id, entry in entries.items()})
            for column, entries in TABLE.items()
        },
        "resists": Number("A notable target’s highest skill", RESISTANCE, 0),
        "tries": Number("Earlier tries", TRIES, 0),
        **_WOUNDS,
    },
    checks={"cap": cap_in},
    heading="The spell",
    odds=_priced_spell,
    first_sweep="skill",
    shows={
        **{
            entry.adds.name: {column: id}
            for column, entries in TABLE.items()
            for id, entry in entries.items()
        },
        AGAIN_ADDS.name: {"tries": 1},
    },
)


def _resting(values: Values, rules: Rules) -> dict[str, Fraction]:
    given = values["skill"], values["difficulty"], values["wounded_to"], full_in(values, rules)
    times = ("Next scene", "An hour on", "Two hours on", "Three hours on")
    rested = {words: resting_odds(*given, hours, rules) for hours, words in enumerate(times)}
    return rested | {"After a healing spell": healed_odds(*given, rules)}


RESTS = ByResult(
    words="Tasks after a rest",
    about=("faerie-wounds", "faerie-task"),
    follows=(*CARD_RULES, UNSKILLED.name, HOURS_REST.name, WAKES_WITH.name, "faerie-healing"),
    inputs={
        **_SKILL,
        "difficulty": Number("Difficulty", DIFFICULTY, 10),
        "wounded_to": Number("Hit points left", HIT_POINTS_LEFT._replace(low=0), 0),
        "toughness": _WOUNDS["toughness"],
    },
    checks={"wounded_to": _resting},
    heading="Success",
    csv_heading="when",
    odds=_resting,
    first_sweep=HOURS_REST.name,
)


def _all_rounder(values: Values, rules: Rules) -> dict[str, Fraction]:
    points = Faerie(missions=values["missions"], boons=values["boons"]).points(rules)
    return {
        name: all_rounder_odds(points, values["skills"], rules[figure], rules)
        for name, figure in DIFFICULTIES.items()
    }


ALL_ROUNDERS = ByResult(
    words="A faerie’s skill points",
    hint="The points are shared evenly among the skills, and a task may call for any of them.",
    about=("faerie-skills", "faerie-task"),
    follows=("faerie-skills", "faerie-favour", "faerie-cards", "faerie-task"),
    inputs={
        "skills": Number("Skills", Limit("The number of skills", 1, 20), 5),
        "missions": Number("Missions done", Limit("The number of missions", 0, 100), 0),
        "boons": Number("Boons bought", Limit("The number of boons", 0, 20), 0),
    },
    heading="Task",
    csv_heading="task",
    odds=_all_rounder,
    first_sweep=SKILL_POINTS.name,
    shows={POINTS_A_MISSION.name: {"missions": 5}, BOON_COSTS.name: {"missions": 5, "boons": 1}},
)
