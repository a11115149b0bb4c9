from rules_py import hogwarts
from rules_py.hogwarts import knocks as rule
from rules_py.workbench import compare


def trial(seed: int) -> str:
    taken = 0
    for ledge in range(6):
        check = hogwarts.try_check(3, 2, difficulty=15, seed=6 * seed + ledge)
        taken = rule.knocks_after_check(taken, check.success, in_danger=True)
        if rule.is_out(taken, size=2):
            return "The hospital wing"
    return "The top of the tower"


compare(trial, times=1_500, title="Six dangerous checks, at Size 2 and +5")
