from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    difficulty = faerie.spell_difficulty(
        "person", "scene", will="unwilling", resists=7
    )
    spell = faerie.try_spell(5, 4, "control", difficulty, seed)
    return "he sleeps" if spell.success else "he does not"


compare(trial, times=1_000, title="Sleep, on the Huntsman")
