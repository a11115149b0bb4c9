from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    taught_in = seed % 4
    if taught_in == 0:  # every fourth time, it is a wand duel instead
        duel = hogwarts.fight_wand_duel((6, 4), sizes=(2, 2), seed=seed)
        return f"Wand duel against +4: {'won' if duel.out == 1 else 'lost'}"
    spell = hogwarts.try_spell(3, 3, taught_in=taught_in, year=2, seed=seed)
    return f"Year {taught_in} spell: {'cast' if spell.success else 'failed'}"


compare(trial, times=5_000, title="A second-year with a bonus of 6")
