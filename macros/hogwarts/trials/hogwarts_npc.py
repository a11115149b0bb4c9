from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    pupil = hogwarts.roll_non_player(seed)
    if seed % 4 == 0:  # every fourth time, the birth instead
        return pupil.birth.capitalize()
    return f"{pupil.house.title()}, with a best score of {max(pupil.stats)}"


compare(trial, times=3_000, title="The rest of the school")
