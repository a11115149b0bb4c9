"""What changes as a pupil grows up (hogwarts-year)."""

from rules_py.core import Limit

YEAR = Limit("A year", 1, 7)
FIRST_YOUTH = 7
FIRST_POINTS = 15
POINTS_A_YEAR = 5
ADVISED_ABOVE_YEAR = 5


def years_on(year: int) -> int:
    return YEAR.check(year) - YEAR.low


def youth(year: int) -> int:
    return FIRST_YOUTH - years_on(year)


def later_points(year: int) -> int:
    """The skill points that come after the first year, free of the limits of birth."""
    return POINTS_A_YEAR * years_on(year)


def skill_points(year: int) -> int:
    return FIRST_POINTS + later_points(year)


def grown(size: int, year: int) -> int:
    return size + years_on(year)


def advised_level(year: int) -> int:
    """The highest level that a skill is advised to have. A higher one is allowed."""
    return year + ADVISED_ABOVE_YEAR
