from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import lessons, series
from rules_py.workbench import compare

rules = HouseRules()
SCORES = {"fortitude": 3, "intellect": 4, "bravery": 2}


def trial(seed: int) -> str:
    exam = lessons.exam(SCORES, skill=3, year=1, youth=1, rules=rules)
    checks, grade = series.throw_series(exam, Dice(seed))
    successes = sum(check.success for check in checks)
    return f"{grade}: {lessons.points_for_exam(successes, rules)} points"


compare(trial, times=2_000, title="A first-year with a skill of 3")
