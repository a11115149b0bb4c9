from rules_py import faerie
from rules_py.faerie import magic, panache
from rules_py.workbench import compare


def trial(seed: int) -> str:
    size = magic.size_of_target(is_band=False)
    difficulty = faerie.spell_difficulty(
        size, "scene", will="unwilling", resists=7
    )
    if not faerie.try_spell(5, 4, "control", difficulty, seed).success:
        return "it fails"
    panache_left = seed % 3
    return (
        "shrugged off" if panache.may_shrug_off(panache_left) else "he sleeps"
    )


compare(trial, times=1_000, title="Sleep, on the Huntsman")
