from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    timas = faerie.Fencer("Timas", skill=4)
    sloe = faerie.Fencer("Captain Sloe", skill=3)
    duel = faerie.fight_duel(timas, sloe, seed)
    when = "by round 5" if duel.round <= 5 else "later"
    return f"{duel.ending}, {when}"


compare(trial, times=300, title="How Fencing 4 against Fencing 3 ends")
