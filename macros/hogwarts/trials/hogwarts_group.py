from rules_py.core import Dice
from rules_py.hogwarts import series, together
from rules_py.workbench import compare


def trial(seed: int) -> str:
    party = together.group_check((4, 2, 3, 5), difficulty=15, youth=1)
    _, through = series.throw_series(party, Dice(seed))
    return "They get through" if through else "They are caught"


compare(trial, times=2_000, title="Four pupils against 15, with 1 Youth each")
