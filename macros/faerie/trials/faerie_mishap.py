from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    cards = faerie.shuffled_pack(seed)[:5]
    spell = faerie.resolve_spell(cards, "change", 7)
    if not spell.mishap:
        return "No mishap"
    how = "strong" if spell.mishap.strength >= 20 else "weak"
    return f"{spell.mishap.verb.title()}, {how}"


compare(trial, times=10_000, title="Mishaps: Change 7, with five cards")
