from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import flying, series
from rules_py.workbench import compare


def trial(seed: int) -> str:
    name = list(flying.PACES)[seed % 3]
    flight = flying.flight(5, flying.PACES[name], 2, 2, HouseRules())
    _, ending = series.throw_series(flight, Dice(seed))
    return f"{name.title()}: {ending}"


compare(trial, times=1_500, title="A bonus of 5, Size 2 and 2 Youth")
