from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    timas = faerie.Fencer("Timas", skill=4)
    sloe = faerie.Fencer("Captain Sloe", skill=3)
    duel = faerie.fight_duel(timas, sloe, seed)
    if duel.winner is None:
        return "Nobody wins"
    winner = "Timas" if duel.winner == 0 else "Sloe"
    when = "by round 5" if duel.round <= 5 else "later"
    return f"{winner} wins {when}"


compare(trial, times=300, title="Fencing 4 against Fencing 3")
