from rules_py import faerie
from rules_py.core import Chance, Skill
from rules_py.workbench import compare


def trial(seed: int) -> int:
    # Fencing is raised for as long as the rules allow.
    missions = Chance(seed).below(6)
    others = (Skill("Sneaking", 4), Skill("Riddles", 4), Skill("Lying", 4))
    for level in range(1, 21):
        skills = (Skill("Fencing", level), *others)
        draft = faerie.Faerie(skills=skills, missions=missions)
        if "faerie-skills" in [problem.rule for problem in draft.problems()]:
            return level - 1
    return 20


compare(trial, times=300, title="The most Fencing, beside three skills at 4")
