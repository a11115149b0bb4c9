from rules_py.core import Dice
from rules_py.hogwarts import clocks, series
from rules_py.workbench import compare


def trial(seed: int) -> str:
    party = clocks.scramble((7, 8, 5, 8), 20, youth=2, to_win=4, to_lose=3)
    checks, won = series.throw_series(party, Dice(seed))
    return f"{'Won' if won else 'Lost'} in {len(checks)} checks"


compare(trial, times=1_000, title="Four pupils against 20, with 2 Youth each")
