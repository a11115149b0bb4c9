from rules_py import hogwarts
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    name = Chance(seed).pick(["Bryony Trowell", "Rex", ""])
    pupil = hogwarts.Pupil(name=name)
    broken = [problem.rule for problem in pupil.problems()]
    allowed = "hogwarts-name" not in broken
    return f"{name or 'No name'}: {'allowed' if allowed else 'refused'}"


compare(trial, times=500, title="Which names are allowed")
