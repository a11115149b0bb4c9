from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    spell = faerie.try_spell(
        skill=3, magic_level=2, verb="change", difficulty=7, seed=seed
    )
    return "It works" if spell.success else "It fails"


compare(trial, times=3_000, title="Water 3, in a world of level 2")
