from rules_py import hogwarts
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    chance = Chance(seed)
    advantages = ("Wealthy", "An honest face")[: chance.pick([1, 2])]
    pupil = hogwarts.Pupil(advantages=advantages, flaws=("Homesick",))
    if "hogwarts-advantages" in [problem.rule for problem in pupil.problems()]:
        return "Refused"
    hindered = chance.pick([True, False])
    check = hogwarts.try_check(
        3, 2, 15, chance.next(), helped=True, hindered=hindered
    )
    how = "Helped and hindered" if hindered else "Helped"
    return f"{how}: {'success' if check.success else 'failure'}"


compare(trial, times=1_500, title="A pupil is made, and tries a check")
