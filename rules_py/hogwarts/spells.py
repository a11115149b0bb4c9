"""How hard a spell is to cast (hogwarts-spells)."""

from rules_py.hogwarts.years import YEAR

BASE_DIFFICULTY = 10
HARDER_EACH_YEAR = 2
UNTAUGHT_ADDS = 5


def is_taught(taught_in: int, year: int) -> bool:
    """A pupil is taken to know the spells of their own year, and of those before."""
    return YEAR.check(year) >= taught_in


def spell_difficulty(taught_in: int, *, taught: bool = True) -> int:
    return BASE_DIFFICULTY + HARDER_EACH_YEAR * YEAR.check(taught_in) + (0 if taught else UNTAUGHT_ADDS)
