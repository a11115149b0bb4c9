from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import lessons, misfires, series
from rules_py.workbench import compare

rules = HouseRules()


def trial(seed: int) -> str:
    difficulty = lessons.lesson_difficulty(year=1, rules=rules)
    check = series.throw_check(Dice(seed), 4, difficulty, youth=0)
    result = misfires.casting(check.total, difficulty, rules)
    return f"{lessons.points_for_lesson(result, rules):+} house points"


compare(trial, times=4_000, title="A first-year with a bonus of 4")
