"""How hard a spell is to cast (hogwarts-spells)."""

from rules_py.core import Rules, figure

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
    """A pupil knows the spells of their own year, and of those before."""
    return taught_in <= year


def spell_difficulty(
    taught_in: int,
    rules: Rules,
    *,
    taught: bool = True,
) -> int:
    """A spell is harder for each year, and harder still if it is untaught."""
    difficulty = rules[BASE_DIFFICULTY] + rules[HARDER_EACH_YEAR] * taught_in
    if not taught:
        difficulty += rules[UNTAUGHT_ADDS]
    return difficulty
