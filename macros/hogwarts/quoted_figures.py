"""The figures in the text that are worked out from others. Each takes the reader's house rules first."""

from macros.kit import percent
from rules_py.core import Rules
from rules_py.hogwarts import check_odds, spells, stats, years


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


def lucky_chance(rules: Rules) -> str:
    return percent(stats.luck_odds(rules)[0])


def poor_chance(rules: Rules) -> str:
    return percent(stats.luck_odds(rules)[1])
