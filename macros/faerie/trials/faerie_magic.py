from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    spell = faerie.try_spell(3, 2, "create", difficulty=7, seed=seed)
    if spell.mishap:
        return f"Mishap: {spell.mishap.verb}"
    return "It works" if spell.success else "Nothing happens"


compare(trial, times=3_000, title="Create, at difficulty 7, with five cards")
