"""A check or a competition as its inputs describe it, for its widget and the table alike."""

from collections.abc import Mapping
from typing import Any

from macros.hogwarts.word_lists.pupils import SPELLS
from rules_py.core import Dice, Rules
from rules_py.hogwarts import CheckResult
from rules_py.hogwarts.check import roll_check
from rules_py.hogwarts.competition import Competition, Turn, compete
from rules_py.hogwarts.spells import is_taught, spell_difficulty

Values = Mapping[str, Any]

OPPOSED = ("compete", "wands")
OF_ONE_THROW = ("moves", "fight", "earlier_bonuses", "later_dice")  # the inputs that a new one clears


def knows_the_spell(values: Values) -> bool:
    return bool(values["early"]) or is_taught(SPELLS[values["spell"]].year, values["year"])


def difficulty_in(values: Values, rules: Rules) -> int:
    if values.get("mode") == "spell":
        return spell_difficulty(SPELLS[values["spell"]].year, rules, taught=knows_the_spell(values))
    return int(values["difficulty"])


def check_result(values: Values, rules: Rules) -> CheckResult:
    dice, spends = Dice(values["seed"], values.get("dice", ())), values.get("moves", "").count(Turn.SPEND)
    return roll_check(dice, values["bonus"], difficulty_in(values, rules), values["youth"], spends)


def check_outcome(result: CheckResult) -> str:
    return f"{result.roll.d20} {result.total} {result.success}"


def competition_start(values: Values) -> Competition:
    parts = ("bonus", "youth", "size", "knocks")
    return Competition(*((values[part], values[f"rival_{part}"]) for part in parts))


def _typed_dice(values: Values) -> list[int]:
    """In the order in which they are thrown, with a 0 for each that is left to the book."""
    faces, thrown = list(values["dice"]), 0
    for before, typed in zip(values["moves"].split(Turn.EXCHANGE), values["later_dice"], strict=False):
        thrown += 2 + before.count(Turn.SPEND)
        if typed:
            faces = [*faces, *[0] * thrown][:thrown] + list(typed)
    return faces


def competition_history(values: Values) -> list[Competition]:
    bonuses = values["earlier_bonuses"]
    return compete(
        competition_start(values),
        values["moves"],
        Dice(values["seed"], _typed_dice(values)),
        wand_duel=values["mode"] == "wands",
        earlier_bonuses=list(zip(bonuses[::2], bonuses[1::2], strict=False)),
    )


def competition_outcome(now: Competition) -> str:
    return f"{[side.total for side in now.rolls or ()]} {now.knocks} {now.youth}"


def competition_cost(values: Values, now: Competition) -> list[dict[str, int]]:
    """What it has done to each side's tracks."""
    start, has_knocks = competition_start(values), values["mode"] == "wands" or values["loser_is_knocked"]
    return [
        {
            "youth": now.youth[side] - start.youth[side],
            "knocks": now.knocks[side] - start.knocks[side] if has_knocks else 0,
        }
        for side in (0, 1)
    ]
