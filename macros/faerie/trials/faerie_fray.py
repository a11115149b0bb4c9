from rules_py import HouseRules, faerie
from rules_py.core import Skill
from rules_py.faerie import fray
from rules_py.workbench import compare


def trial(seed: int) -> str:
    skills = (Skill("Fencing", 3), Skill("Lying", 4))
    fire = (Skill("Fire", 4),)
    blade = faerie.Faerie("A Blade", skills=skills, domains=fire)
    blades = [fray.Fighter.of(blade)] * 3
    foe = fray.Fighter.of(faerie.Foe("A master", fencing=6, trade=5))
    rules = HouseRules(use_panache="off", base_nerve=30)
    end = fray.fight_fray(blades, [foe], seed, rules)
    return f"{end.outcome}, with nerve {end.nerve // 4 * 4} or so"


compare(trial, times=60, title="Three Blades in relays against a master")
