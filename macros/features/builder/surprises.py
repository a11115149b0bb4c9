"""Help for a builder that invents characters."""

from collections.abc import Sequence

from rules_py.core import Chance, Skill, Skills


def shared_out(points: int, names: Sequence[str], most: int, chance: Chance) -> Skills:
    """Spend points on skills, favouring the first. Whatever will not fit under `most` is left."""
    levels = dict.fromkeys(names[:points], 1)
    for _ in range(points - len(levels)):
        if room := [name for name, level in levels.items() if level < most]:
            levels[room[min(chance.below(len(room)), chance.below(len(room)))]] += 1
    return tuple(Skill(*pair) for pair in levels.items())
