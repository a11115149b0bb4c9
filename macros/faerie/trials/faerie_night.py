from rules_py import HouseRules
from rules_py.core import Chance
from rules_py.faerie import night
from rules_py.workbench import compare


def trial(seed: int) -> int:
    chance, hours, scenes = Chance(seed), 0, 0
    while scenes < 20 and not night.is_dawn(hours, HouseRules()):
        scenes += 1
        hours += night.hours_taken("scene")
        if chance.below(3) == 0:
            hours += night.hours_taken("hour")
    return scenes


compare(
    trial, times=1_000, title="Scenes before dawn, resting after one in three"
)
