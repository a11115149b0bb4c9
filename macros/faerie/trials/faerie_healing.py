from rules_py import HouseRules, faerie
from rules_py.faerie import magic
from rules_py.workbench import compare


def trial(seed: int) -> int:
    rules = HouseRules()
    difficulty = magic.healing_difficulty(rules)
    if faerie.try_spell(4, 2, "change", difficulty, seed).success:
        return magic.after_healing(6, 15, rules)
    return 6


compare(trial, times=1_000, title="Hit points after a try at healing, from 6")
