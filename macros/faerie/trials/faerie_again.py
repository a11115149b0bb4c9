from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    for tries in range(4):
        difficulty = faerie.spell_difficulty("person", tries=tries)
        spell = faerie.try_spell(3, 2, "change", difficulty, seed // 2 + tries)
        if spell.success:
            return f"at try {tries + 1}"
    return "not in four tries"


compare(trial, times=1_000, title="When the brook freezes")
