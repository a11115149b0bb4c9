from rules_py import hogwarts
from rules_py.core import Chance, Skill
from rules_py.workbench import compare


def trial(seed: int) -> str:
    chance = Chance(seed)
    pupil = hogwarts.Pupil(
        birth=chance.pick(["pureblood", "half-breed", "muggle-born"]),
        raised_as=chance.pick(["", "", "", "half-breed"]),
        year=chance.pick([1, 1, 2]),
        magical=(Skill("Charms", chance.below(7)),),
        muggle=(Skill("Bicycles", chance.below(4)),),
    )
    broken = [problem.rule for problem in pupil.problems()]
    allowed = "hogwarts-birth" not in broken
    return f"{pupil.birth}: {'allowed' if allowed else 'refused'}"


compare(trial, times=1_000, title="Skills chosen without regard to birth")
