"""What changes as a pupil grows up (hogwarts-year)."""

from rules_py.core import Effects, Limit, Rules, figure, figure_with

YEAR = Limit("A year", 1, 7)
YEARS = range(YEAR.low, YEAR.high + 1)
ADVISED_ABOVE_YEAR = 5

FIRST_YOUTH = figure(
    "first_year_youth", 7, between=(0, 20), rule="hogwarts-youth", label="A first-year’s Youth"
)
FIRST_POINTS = figure(
    "pupil_skill_points", 15, between=(1, 60), rule="hogwarts-skills", label="A first-year’s skill points"
)
POINTS_A_YEAR = figure(
    "points_a_year", 5, between=(0, 20), rule="hogwarts-year", label="Skill points for each later year"
)


def years_on(year: int) -> int:
    return YEAR.check(year) - YEAR.low


def youth(year: int, rules: Rules, effects: Effects = ()) -> int:
    """A point of Youth goes with each new year.

    `effects` is anything that an advantage or a flaw does to a figure.
    """
    at_first = figure_with(FIRST_YOUTH, effects, rules)
    return max(0, at_first - years_on(year))


def later_points(year: int, rules: Rules, effects: Effects = ()) -> int:
    """Each new year earns skill points, which birth does not limit."""
    if year == 1:
        return 0
    return years_on(year) * figure_with(POINTS_A_YEAR, effects, rules)


def skill_points(year: int, rules: Rules, effects: Effects = ()) -> int:
    """A pupil has a first-year's skill points, and those earned since.

    `effects` is anything that an advantage or a flaw does to a figure.
    """
    at_first = figure_with(FIRST_POINTS, effects, rules)
    return at_first + later_points(year, rules, effects)


def grown(size: int, year: int) -> int:
    """Size grows by a point with each new year."""
    return size + years_on(year)


def advised_level(year: int) -> int:
    """The highest level that a skill is advised to have. A higher one is allowed."""
    return year + ADVISED_ABOVE_YEAR
