from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    check = hogwarts.try_check(statistic=3, skill=2, difficulty=15, seed=seed)
    competition = hogwarts.try_competition(bonuses=(5, 3), seed=seed)
    alone = "Succeeds" if check.success else "Fails"
    against = {0: "wins", 1: "loses", None: "ties"}[competition.ahead]
    return f"{alone} at 15, and {against} against +3"


compare(trial, times=4_000, title="One d20, with a bonus of 5")
