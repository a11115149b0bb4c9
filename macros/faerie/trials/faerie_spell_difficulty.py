from rules_py import faerie
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> int:
    chance = Chance(seed)
    return faerie.spell_difficulty(
        size=chance.pick(["hand", "person", "cottage"]),
        lasts=chance.pick(["moment", "scene", "dawn"]),
        reach=chance.pick(["paces", "sight"]),
        will=chance.pick(["willing", "unwilling"]),
    )


compare(trial, times=3_000, title="The difficulties of everyday spells")
