"""Exact odds that take in more than one check, or more than one pupil."""

from collections import Counter
from fractions import Fraction

from rules_py.core import Limit, Rules, shared_evenly
from rules_py.hogwarts.check import YOUTH_SPENT, bonus_for, check_odds
from rules_py.hogwarts.series import THROWS, ways_to_succeed
from rules_py.hogwarts.stats import COSTS, STAT_POINTS, worth_odds

CHECKS_AN_EVENING = Limit("The number of checks", 1, 20)


def all_rounder_odds(points: int, skills: int, statistic: int, difficulty: int, rules: Rules) -> Fraction:
    """The chance of a check in any one of so many skills, among which the points are shared evenly."""
    bonuses = (bonus_for(statistic, level, rules) for level in shared_evenly(points, skills))
    return sum((check_odds(bonus, difficulty) for bonus in bonuses), Fraction()) / skills


def evening_odds(bonus: int, difficulty: int, youth: int, checks: int) -> Fraction:
    """The share of an evening's checks that are passed, by a pupil who spends whenever it could save one."""
    left, passed = {youth: 1}, 0  # in how many throws so far each amount of Youth is left
    for _ in range(CHECKS_AN_EVENING.check(checks)):
        after, passed = Counter[int](), passed * THROWS
        for has, ways in left.items():
            endings = ways_to_succeed(bonus, difficulty, min(has, YOUTH_SPENT.high))
            for (spent, success), throws in endings.items():
                after[has - spent] += ways * throws
                passed += ways * throws * success
        left = after
    return Fraction(passed, THROWS**checks * checks)


def rolled_against_bought(rules: Rules) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that a player's rolls are worth more than the points for buying, the same, and less."""
    odds, points = worth_odds(rules.only(COSTS.values())), rules[STAT_POINTS]
    more = sum((chance for worth, chance in odds.items() if worth > points), Fraction())
    same = odds.get(points, Fraction())
    return more, same, 1 - more - same
