"""Rolling a non-player character (hogwarts-npc)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules_py.core import Chance, Dice, RuleError
from rules_py.hogwarts.pupil import BIRTHS
from rules_py.hogwarts.stats import Stats, houses_for, roll_stats, scores_for

NPC_DICE = 2 * len(Stats._fields)


class Npc(NamedTuple):
    faces: tuple[int, ...]
    name: str
    birth: str
    house: str


def in_pairs(faces: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(faces[::2], faces[1::2], strict=True))


def npc_scores(faces: Sequence[int]) -> Stats:
    """Each pair of dice is read in the non-player's column, and the scores are taken in the order rolled."""
    if len(faces) != NPC_DICE:
        raise RuleError(f"It takes {NPC_DICE} dice, not {len(faces)}.")
    return scores_for(map(sum, in_pairs(faces)), player=False)


def roll_npc(chance: Chance, pick_name: Callable[[Chance], str]) -> Npc:
    """The highest quality chooses the house, and chance breaks a tie."""
    faces = tuple(face for pair in roll_stats(Dice(chance)) for face in pair)
    name, birth = pick_name(chance), chance.pick(list(BIRTHS))
    return Npc(faces, name, birth, house=chance.pick(houses_for(npc_scores(faces))))
