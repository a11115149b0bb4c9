from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    if seed % 2:  # every other time, the pupil has a rival
        race = hogwarts.try_competition((5, 8), seed, youth=(7, 7))
        return (
            "Beats a rival with +8" if race.ahead == 0 else "Does not beat +8"
        )
    check = hogwarts.try_check(3, 2, difficulty=20, seed=seed, youth=7)
    result = "Passes 20" if check.success else "Fails 20"
    return f"{result}, spending {len(check.youth_dice)} Youth"


compare(trial, times=5_000, title="A first-year with a bonus of 5")
