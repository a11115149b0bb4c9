from dataclasses import replace

from rules_py import HouseRules, hogwarts
from rules_py.core import Dice
from rules_py.hogwarts import learning, series
from rules_py.workbench import compare

SPELLS = ("Disarming", "Cheering", "Summoning")


def trial(seed: int) -> str:
    pupil = replace(hogwarts.roll_non_player(seed), early_spells=SPELLS)
    if any(problem.rule == "hogwarts-learning" for problem in pupil.problems()):
        return "Has no room for a third spell"
    intellect = pupil.scores.intellect
    term = learning.term_of_study(intellect, 2, 3, 1, 1, HouseRules())
    _, learned = series.throw_series(term, Dice(seed))
    return "Learns it in a term" if learned else "Takes longer"


compare(trial, times=1_000, title="First-years, at a third-year spell")
