from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    rolled = hogwarts.roll_scores(seed)
    pupil = hogwarts.Pupil(
        stats=rolled.stats, rolls=rolled.rolls, advantages=("Gifted (Agility)",)
    )
    broken = [problem.rule for problem in pupil.problems()]
    allowed = "hogwarts-lucky" not in broken
    luck = "Lucky" if rolled.lucky else "Not lucky"
    return f"{luck}, and {'may' if allowed else 'may not'} be Gifted"


compare(trial, times=1_000, title="A player's rolls")
