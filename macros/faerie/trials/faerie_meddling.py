from rules_py import faerie
from rules_py.core import Skill
from rules_py.faerie import fray
from rules_py.workbench import compare


def trial(seed: int) -> str:
    skills = (Skill("Fencing", 3), Skill("Lying", 4))
    fire = (Skill("Fire", 4),)
    blade = faerie.Faerie("A Blade", skills=skills, domains=fire)
    blades = [fray.Fighter.of(blade)] * 3
    foe = fray.Fighter.of(faerie.Foe("A master", fencing=5))
    end = fray.fight_fray(blades, [foe], seed)
    return f"{end.outcome} by round {min(12, end.round + end.round % 2)}"


compare(trial, times=60, title="Three Blades against a master")
