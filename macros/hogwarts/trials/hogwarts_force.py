from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import force, series
from rules_py.workbench import compare


def trial(seed: int) -> str:
    heft = 5 + seed % 4
    heave = force.forcing((3, 2), heft, bonus=4, youth=1, rules=HouseRules())
    _, moves = series.throw_series(heave, Dice(seed))
    return f"Heft {heft}: {'moves' if moves else 'stays'}"


compare(trial, times=3_000, title="Sizes 3 and 2, with a bonus of 4")
