from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import series, together
from rules_py.workbench import compare


def trial(seed: int) -> str:
    friends = seed % 3
    bonus = together.bonus_with_help(5, friends, HouseRules())
    check = series.throw_check(Dice(seed), bonus, difficulty=15, youth=0)
    return f"Helped by {friends}: {'succeeds' if check.success else 'fails'}"


compare(trial, times=3_000, title="A bonus of 5, against 15")
