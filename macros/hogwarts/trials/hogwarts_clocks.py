from rules_py.core import Dice
from rules_py.hogwarts import clocks, series
from rules_py.workbench import compare


def trial(seed: int) -> str:
    dice = Dice(seed)
    checks = [series.throw_check(dice, 5, 15, youth=0) for _ in range(8)]
    failures = sum(not check.success for check in checks)
    return "It fills" if clocks.is_full(failures, 4) else "They are in time"


compare(trial, times=1_000, title="A clock of 4, over eight checks")
