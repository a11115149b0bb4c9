"""A check as its inputs describe it, for its widget and the table alike."""

from collections.abc import Mapping
from typing import Any

from macros.hogwarts.word_lists.pupils import SPELLS
from rules_py.core import Dice, Rules
from rules_py.hogwarts import CheckResult
from rules_py.hogwarts.check import roll_check
from rules_py.hogwarts.competition import Turn
from rules_py.hogwarts.spells import is_taught, spell_difficulty

Values = Mapping[str, Any]

OPPOSED = ("compete", "wands")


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
