from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    fireball = faerie.try_spell(5, 3, "create", 7, seed, fitting=False)
    if fireball.mishap:
        return "A mishap"
    return "It works" if fireball.success else "It simply fails"


compare(trial, times=3_000, title="A ball of fire, by Fire 5 at level 3")
