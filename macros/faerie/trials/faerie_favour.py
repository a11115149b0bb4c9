from rules_py import HouseRules, faerie
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> int:
    missions = Chance(seed).below(10)
    veteran = faerie.Faerie(missions=missions, boons=missions // 5)
    return veteran.points(HouseRules())


compare(trial, times=500, title="Skill points, with a boon after five missions")
