from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import potions, series
from rules_py.workbench import compare

SCORES = {"intellect": 3, "fortitude": 2}


def trial(seed: int) -> str:
    cauldron = potions.brewing(SCORES, 2, 1, 1, 0, HouseRules())
    _, brew = series.throw_series(cauldron, Dice(seed))
    return "Ruined" if brew == "ruined" else f"{potions.doses(2)} {brew} doses"


compare(trial, times=2_000, title="A first-year with Potions 2")
