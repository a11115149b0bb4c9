"""Learning a spell before the year in which it is taught (hogwarts-learning)."""

from rules_py.core import Rules, figure
from rules_py.hogwarts.check import bonus_for
from rules_py.hogwarts.clocks import is_full
from rules_py.hogwarts.lessons import TERM_LASTS
from rules_py.hogwarts.series import Series, Try
from rules_py.hogwarts.spells import spell_difficulty

STUDY_A_YEAR = figure(
    "study_a_year",
    4,
    between=(1, 20),
    rule="hogwarts-learning",
    label="Segments of study for each year ahead",
)


def study_clock(taught_in: int, year: int, rules: Rules) -> int:
    """The clock has more segments for each year that the spell is ahead."""
    years_ahead = max(0, taught_in - year)
    return years_ahead * rules[STUDY_A_YEAR]


def segments_studied(successes: int, intellect: int) -> int:
    """Each success fills as many segments as the pupil's Intellect."""
    return successes * intellect


def most_early_spells(intellect: int) -> int:
    """A pupil can keep as many early spells as their Intellect."""
    return intellect


def term_of_study(
    intellect: int, skill: int, taught_in: int, year: int, youth: int, rules: Rules
) -> Series[bool]:
    """One check an evening, each with so much Youth. The ending is whether the spell is learned."""
    bonus, difficulty = bonus_for(intellect, skill, rules), spell_difficulty(taught_in, rules)
    evenings, segments = rules[TERM_LASTS], study_clock(taught_in, year, rules)

    def is_learned(successes: int, _: int) -> bool:
        return is_full(segments_studied(successes, intellect), segments)

    tries = tuple(Try(bonus, difficulty, evening) for evening in range(evenings))
    return Series(tries, (youth,) * evenings, is_learned, is_learned)
