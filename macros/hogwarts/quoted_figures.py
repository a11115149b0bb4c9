"""The figures in the text that are worked out from others. Each takes the reader's house rules first."""

from macros.kit import percent
from rules_py.core import Rules
from rules_py.hogwarts import check_odds, learning, lessons, misfires, spells, stats, years
from rules_py.hogwarts.check import youth_allowed
from rules_py.hogwarts.odds import evening_odds


def youth(rules: Rules, year: int) -> int:
    return years.youth(year, rules)


def skill_points(rules: Rules, year: int) -> int:
    return years.skill_points(year, rules)


def cost_of(rules: Rules, score: int) -> int:
    return stats.cost_of(score, rules)


def spell_difficulty(rules: Rules, taught_in: int, taught: bool = True) -> int:
    return spells.spell_difficulty(taught_in, rules, taught=taught)


def check_chance(rules: Rules, bonus: int, difficulty: int, youth: int = 0) -> str:
    return percent(check_odds(bonus, difficulty, youth))


def first_years_chance(rules: Rules, bonus: int, difficulty: int) -> str:
    """With as much Youth as a first-year may spend, which a house rule can make less than both dice."""
    return check_chance(rules, bonus, difficulty, youth_allowed(years.youth(1, rules), 0))


def evening_chance(rules: Rules, bonus: int, difficulty: int, checks: int) -> str:
    return percent(evening_odds(bonus, difficulty, years.youth(1, rules), checks))


def lesson_difficulty(rules: Rules, year: int) -> int:
    return lessons.lesson_difficulty(year, rules)


def highest_misfire(rules: Rules, difficulty: int) -> int:
    return misfires.highest_misfire(difficulty, rules)


def exam_difficulty(rules: Rules, year: int) -> int:
    return lessons.exam_difficulty(year, rules)


def study_clock(rules: Rules, taught_in: int, year: int) -> int:
    return learning.study_clock(taught_in, year, rules)


def lucky_chance(rules: Rules) -> str:
    return percent(stats.luck_odds(rules)[0])


def poor_chance(rules: Rules) -> str:
    return percent(stats.luck_odds(rules)[1])
