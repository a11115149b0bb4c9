"""How hard a spell is to cast (hogwarts-spells)."""

from rules_py.core import Rules, figure
from rules_py.hogwarts.years import YEAR

BASE_DIFFICULTY = figure(
    "spell_base", 10, between=(1, 50), rule="hogwarts-spells", label="A spell’s base difficulty"
)
HARDER_EACH_YEAR = figure(
    "spell_year_adds", 2, between=(0, 10), rule="hogwarts-spells", label="Each year of a spell adds"
)
UNTAUGHT_ADDS = figure(
    "untaught_adds", 5, between=(0, 20), rule="hogwarts-spells", label="An untaught spell adds"
)


def is_taught(taught_in: int, year: int) -> bool:
    """A pupil is taken to know the spells of their own year, and of those before."""
    return YEAR.check(year) >= taught_in


def spell_difficulty(taught_in: int, rules: Rules, *, taught: bool = True) -> int:
    difficulty = rules[BASE_DIFFICULTY] + rules[HARDER_EACH_YEAR] * YEAR.check(taught_in)
    return difficulty if taught else difficulty + rules[UNTAUGHT_ADDS]
