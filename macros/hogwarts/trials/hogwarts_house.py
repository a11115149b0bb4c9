from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> int:
    pupil = hogwarts.Pupil(stats=hogwarts.roll_scores(seed).stats)
    return len(pupil.houses)


compare(trial, times=2_000, title="How many houses would have a rolled pupil")
