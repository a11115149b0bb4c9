from rules_py import hogwarts
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    chance = Chance(seed)
    scores = [chance.pick([1, 2, 3, 4, 5]) for _ in range(6)]
    pupil = hogwarts.Pupil(stats=hogwarts.Stats(*scores))
    broken = [problem.rule for problem in pupil.problems()]
    allowed = "hogwarts-points" not in broken
    return "Can be bought" if allowed else "Cannot be bought"


compare(trial, times=1_500, title="Six scores, picked at random")
