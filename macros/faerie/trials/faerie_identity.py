from rules_py import faerie
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    chance = Chance(seed)
    draft = faerie.Faerie(
        name="Timas",
        description=chance.pick(["Never quite dry", ""]),
        court=chance.pick(["seelie", "unseelie", "wild"]),
    )
    for problem in draft.problems():
        if problem.rule == "faerie-identity":
            return problem.message
    return "Allowed"


compare(trial, times=1_000, title="What a draft is told")
