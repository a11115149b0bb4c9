from rules_py import HouseRules, hogwarts
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    year = 1 + Chance(seed).below(7)
    pupil = hogwarts.Pupil(year=year, stats=hogwarts.Stats(3, 3, 3, 3, 3, 2))
    rules = HouseRules()
    luck, points = pupil.youth(rules), pupil.points(rules)
    size = pupil.scores.size
    return f"Year {year}: Youth {luck}, Size {size}, {points} points"


compare(trial, times=700, title="A pupil of each year")
