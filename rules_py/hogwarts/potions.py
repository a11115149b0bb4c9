"""Brewing a potion (hogwarts-potions)."""

from collections.abc import Mapping
from enum import StrEnum

from rules_py.core import Rules
from rules_py.hogwarts.check import bonus_for
from rules_py.hogwarts.series import Series, Try
from rules_py.hogwarts.spells import is_taught, spell_difficulty

STAGES = {"Measuring": "intellect", "Simmering": "fortitude"}


class Brew(StrEnum):
    SOUND = "sound"
    PECULIAR = "peculiar"
    RUINED = "ruined"


def brew_for(failures: int) -> Brew:
    """One failure gives a potion its side effect, and two ruin it."""
    if failures == 0:
        return Brew.SOUND
    if failures == 1:
        return Brew.PECULIAR
    return Brew.RUINED


def doses(skill: int) -> int:
    """A cauldron gives a dose for each level of Potions, and at least one."""
    return max(1, skill)


def brewing(
    scores: Mapping[str, int], skill: int, taught_in: int, year: int, youth: int, rules: Rules
) -> Series[Brew]:
    """Brewing is a check for each of the `STAGES`, whose statistics are in `scores`."""
    difficulty = spell_difficulty(taught_in, rules, taught=is_taught(taught_in, year))
    tries = tuple(Try(bonus_for(scores[stat], skill, rules), difficulty) for stat in STAGES.values())
    return Series(tries, (youth,), lambda _, failures: brew_for(failures))
