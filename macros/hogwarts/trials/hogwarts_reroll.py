from rules_py import hogwarts
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> int:
    chance = Chance(seed)
    rolled = hogwarts.roll_scores(chance.next())
    if rolled.poor:
        rolled = hogwarts.roll_scores(chance.next())
    return rolled.worth


compare(trial, times=3_000, title="Worth, if poor rolls are rolled again once")
