from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    timas = faerie.Fencer("Timas", skill=4)
    goblins = faerie.Band("Goblins", mooks=5)
    duel = faerie.fight_duel(timas, goblins, seed)
    when = "by round 3" if duel.round <= 3 else "later"
    return f"{duel.ending}, {when}"


compare(trial, times=300, title="How Timas against five goblins ends")
