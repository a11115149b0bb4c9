"""Knocks, and the rests that restore a pupil (hogwarts-knocks, hogwarts-youth)."""

from rules_py.core import Limit, Rest, restored

SIZE = Limit("Size", 1, 20)
KNOCKS = Limit("Knocks", 0, SIZE.high)

RESTS = {
    "night": Rest("A night’s sleep", {"knocks": restored}),
    "evening": Rest("A new evening’s play", {"youth": restored}),
}


def knocks_after_check(knocks: int, success: bool, in_danger: bool) -> int:
    """A check that fails in physical danger costs a knock."""
    if in_danger and not success:
        return knocks + 1
    return knocks


def knocks_to_go_out(size: int) -> int:
    """A pupil can bear as many knocks as their Size, and no more."""
    return size + 1


def is_out(knocks: int, size: int) -> bool:
    """Whether so many knocks put a pupil out of the scene."""
    return knocks >= knocks_to_go_out(size)
