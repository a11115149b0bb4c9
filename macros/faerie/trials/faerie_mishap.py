from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    spell = faerie.resolve_spell(faerie.shuffled_pack(seed)[:4], "change", 7)
    return f"Mishap: {spell.mishap.verb}" if spell.mishap else "No mishap"


compare(trial, times=10_000, title="Change, at difficulty 7, with four cards")
