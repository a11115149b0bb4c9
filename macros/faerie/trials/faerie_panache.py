from rules_py import HouseRules, faerie
from rules_py.faerie import panache
from rules_py.workbench import compare


def trial(seed: int) -> str:
    earned = panache.panache_after_trouble(seed % 2, HouseRules())
    timas = faerie.Fencer("Timas", 4, hit_points=9, panache=earned)
    duel = faerie.fight_duel(timas, faerie.Fencer("Sloe", 3), seed)
    result = "wins" if duel.winner == 0 else "does not"
    return f"Timas {result}, with {duel.panache[0]} Panache left"


compare(trial, times=200, title="A wounded fencer with Panache")
