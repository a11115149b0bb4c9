from rules_py import hogwarts
from rules_py.core import Chance, Skill
from rules_py.workbench import compare


def trial(seed: int) -> str:
    # The points go on one skill after another, three levels to each.
    year = 1 + Chance(seed).below(3)
    skills: tuple[Skill, ...] = ()
    for count in range(25):
        skills += (Skill(f"Skill {count}", 3),)
        pupil = hogwarts.Pupil(year=year, general=skills)
        if "hogwarts-skills" in [problem.rule for problem in pupil.problems()]:
            break
    return f"Year {year}: {count} skills"


compare(trial, times=150, title="How many skills a pupil can have at 3")
