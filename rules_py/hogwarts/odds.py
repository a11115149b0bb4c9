"""Exact odds that take in more than one check, or more than one pupil."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from rules_py.core import Limit, Rules, shared_evenly
from rules_py.hogwarts.check import D20, YOUTH_SPENT, Roll, bonus_for, check_odds
from rules_py.hogwarts.stats import COSTS, D6, STAT_POINTS, worth_odds

CHECKS_AN_EVENING = Limit("The number of checks", 1, 20)

_THROWS = D20.high * D6.high**YOUTH_SPENT.high  # of all the dice that one check can use


def all_rounder_odds(points: int, skills: int, statistic: int, difficulty: int, rules: Rules) -> Fraction:
    """The chance of a check in any one of so many skills, among which the points are shared evenly."""
    bonuses = (bonus_for(statistic, level, rules) for level in shared_evenly(points, skills))
    return sum((check_odds(bonus, difficulty) for bonus in bonuses), Fraction()) / skills


def evening_odds(bonus: int, difficulty: int, youth: int, checks: int) -> Fraction:
    """The share of an evening's checks that are passed, by a pupil who spends whenever it could save one."""
    left, passed = {youth: 1}, 0  # in how many throws so far each amount of Youth is left
    for _ in range(CHECKS_AN_EVENING.check(checks)):
        after, passed = Counter[int](), passed * _THROWS
        for has, ways in left.items():
            for (spent, success), throws in _one_check(bonus, difficulty, min(has, YOUTH_SPENT.high)).items():
                after[has - spent] += ways * throws
                passed += ways * throws * success
        left = after
    return Fraction(passed, _THROWS**checks * checks)


@lru_cache(maxsize=256)
def _one_check(bonus: int, difficulty: int, youth: int) -> Counter[tuple[int, bool]]:
    """In how many throws so much Youth is spent, and the check is passed or failed."""
    found, rolls = Counter[tuple[int, bool]](), [Roll(d20, bonus) for d20 in range(D20.low, D20.high + 1)]
    for roll in rolls:
        spent, success = len(roll.youth_dice), roll.total >= difficulty
        if not success and roll.chance_to_reach(difficulty, youth - spent):
            rolls += map(roll.with_youth, range(D6.low, D6.high + 1))
        else:
            found[spent, success] += D6.high ** (YOUTH_SPENT.high - spent)
    return found


def rolled_against_bought(rules: Rules) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that a player's rolls are worth more than the points for buying, the same, and less."""
    odds, points = worth_odds(rules.only(COSTS.values())), rules[STAT_POINTS]
    more = sum((chance for worth, chance in odds.items() if worth > points), Fraction())
    same = odds.get(points, Fraction())
    return more, same, 1 - more - same
