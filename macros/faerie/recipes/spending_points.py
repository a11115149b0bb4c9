"""The best way to spend your skill points.

Say how often a mission calls on each skill, and how hard its tasks are.
Every way of sharing out the points is then tried, with exact odds.
"""

from collections.abc import Iterator
from fractions import Fraction

from rules_py import HouseRules, faerie
from rules_py.workbench import table

RULES = HouseRules()  # try HouseRules(unskilled="worse-of-two")
POINTS = RULES.skill_points
CALLS = {"Fencing": 4, "Sneaking": 3, "Lying": 2, "Climbing": 1, "Riddles": 1}
DIFFICULTIES = [7, 10, 10, 13, 16]

# The chance that each level of skill passes one of those tasks.
chance_at = {}
for level in range(POINTS + 1):
    odds = [faerie.task_odds(level, each, rules=RULES) for each in DIFFICULTIES]
    chance_at[level] = sum(odds, Fraction()) / len(odds)


def ways(points: int, skills: int) -> Iterator[list[int]]:
    """Every way to spend all these points on so many skills."""
    if skills == 1:
        yield [points]
        return
    for first in range(points + 1):
        for others in ways(points - first, skills - 1):
            yield [first, *others]


def passed(levels: list[int]) -> Fraction:
    """The share of the mission's tasks that these levels pass."""
    tasks = Fraction()
    for level, calls in zip(levels, CALLS.values(), strict=True):
        tasks += chance_at[level] * calls
    return tasks / sum(CALLS.values())


ranked = sorted(ways(POINTS, len(CALLS)), key=passed, reverse=True)
table(
    [[*levels, passed(levels)] for levels in [*ranked[:5], ranked[-1]]],
    heads=[*CALLS, "Tasks passed"],
    title=f"The five best ways to spend {POINTS} points, and the worst",
)
