from rules_py import faerie
from rules_py.core import Chance
from rules_py.faerie import fray
from rules_py.workbench import compare


def trial(seed: int) -> str:
    flaw = Chance(seed).pick([None, None, "half"])
    armed = faerie.Fencer("Pip", 2, iron_flaw=flaw, iron_weapon=True)
    pip = fray.Fighter(armed, ways=(fray.Way(fray.By.SPELL, "Fire", 5),))
    timas = fray.Fighter(faerie.Fencer("Timas", 4))
    goblins = fray.Fighter(faerie.Band("Goblins", 6))
    try:
        end = fray.fight_fray([timas, pip], [goblins], seed)
    except ValueError:
        return "he cannot hold it"
    return f"{end.outcome}, {'soon' if end.round <= 3 else 'at length'}"


compare(trial, times=80, title="A magician brings iron to a fray")
