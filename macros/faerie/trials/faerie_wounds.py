from rules_py import HouseRules, faerie
from rules_py.workbench import compare


def trial(seed: int) -> int:
    timas = faerie.Fencer("Timas", skill=4, iron_flaw="half")
    mortal = faerie.Fencer("A mortal", skill=3, iron_weapon=True)
    duel = faerie.fight_duel(timas, mortal, seed)
    sheet, left = faerie.Faerie(), {"hit_points": duel.remaining[0]}
    rested = sheet.after_rest(sheet.rests["hour"], left, HouseRules())
    return rested["hit_points"]


compare(trial, times=300, title="Hit points left, an hour after iron")
