from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import misfires, series
from rules_py.workbench import compare


def trial(seed: int) -> str:
    check = series.throw_check(Dice(seed), bonus=3, difficulty=14, youth=0)
    return f"It {misfires.casting(check.total, 14, HouseRules())}"


compare(trial, times=4_000, title="A bonus of 3, against 14")
