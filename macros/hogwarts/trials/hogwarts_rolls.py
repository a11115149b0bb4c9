from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    rolled = hogwarts.roll_scores(seed)
    # The player moves the scores about, to put the lowest in Size.
    stats = hogwarts.Stats(*sorted(rolled.stats, reverse=True))
    pupil = hogwarts.Pupil(stats=stats, rolls=rolled.rolls)
    if "hogwarts-rolls" in [problem.rule for problem in pupil.problems()]:
        return "Refused"
    least = rolled.worth - rolled.worth % 4
    return f"Worth {least} to {least + 3}"


compare(trial, times=1_500, title="The worth of a player's rolls")
