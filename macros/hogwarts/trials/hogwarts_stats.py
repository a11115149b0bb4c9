from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    stats = hogwarts.roll_scores(seed).stats
    pupil = hogwarts.Pupil(stats=stats, advantages=("Gifted (Bravery)",))
    if "hogwarts-stats" in [problem.rule for problem in pupil.problems()]:
        return "Refused"
    return f"Bravery {pupil.scores.bravery}"


compare(trial, times=1_000, title="A rolled pupil who is Gifted (Bravery)")
