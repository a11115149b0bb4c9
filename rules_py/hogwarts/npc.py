"""Rolling a non-player character (hogwarts-npc)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules_py.core import Chance, Dice, RuleError
from rules_py.hogwarts.pupil import BIRTHS
from rules_py.hogwarts.stats import Stats, houses_for, non_player_score, roll_stats

NPC_DICE = 2 * len(Stats._fields)


class Npc(NamedTuple):
    faces: tuple[int, ...]
    name: str
    birth: str
    house: str


def in_pairs(faces: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(faces[::2], faces[1::2], strict=True))


def scores_in_order(pairs: Sequence[tuple[int, int]]) -> Stats:
    """A non-player character takes the scores in the order that they fall."""
    scores = []
    for first, second in pairs:
        scores.append(non_player_score(first + second))
    return Stats(*scores)


def npc_house(scores: Stats, chance: Chance) -> str:
    """The highest quality chooses the house, and chance breaks a tie."""
    return chance.pick(houses_for(scores))


def npc_birth(chance: Chance) -> str:
    """Each of the three births is as likely as another."""
    return chance.pick(list(BIRTHS))


def npc_scores(faces: Sequence[int]) -> Stats:
    if len(faces) != NPC_DICE:
        raise RuleError(f"It takes {NPC_DICE} dice, not {len(faces)}.")
    return scores_in_order(in_pairs(faces))


def roll_npc(chance: Chance, pick_name: Callable[[Chance], str]) -> Npc:
    faces = tuple(face for pair in roll_stats(Dice(chance)) for face in pair)
    name, birth = pick_name(chance), npc_birth(chance)
    return Npc(faces, name, birth, house=npc_house(npc_scores(faces), chance))
