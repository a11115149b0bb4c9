"""Clocks, and the scramble that is a race between two of them (hogwarts-clocks, hogwarts-scramble)."""

from collections.abc import Sequence
from itertools import cycle, islice

from rules_py.core import Limit
from rules_py.hogwarts.series import Series, Try

SHORT_CLOCK, LONG_CLOCK = 4, 6
SCRAMBLE_CLOCK = Limit("A clock in a scramble", 1, 6)
USUAL_SUCCESSES, USUAL_FAILURES = 5, 3


def is_full(filled: int, segments: int) -> bool:
    """What a clock is named for happens when its last segment is filled."""
    return filled >= segments


def scramble_result(
    successes: int,
    failures: int,
    to_win: int,
    to_lose: int,
) -> bool | None:
    """Whichever clock fills first decides. Until then, it goes on."""
    if is_full(successes, to_win):
        return True
    if is_full(failures, to_lose):
        return False
    return None


def scramble(bonuses: Sequence[int], difficulty: int, youth: int, to_win: int, to_lose: int) -> Series[bool]:
    """The pupils roll in turn, and each has so much Youth for the whole of it."""
    turns = cycle(Try(bonus, difficulty, who) for who, bonus in enumerate(bonuses))
    return Series(
        tuple(islice(turns, to_win + to_lose - 1)),
        (youth,) * len(bonuses),
        lambda successes, failures: bool(scramble_result(successes, failures, to_win, to_lose)),
        lambda successes, failures: scramble_result(successes, failures, to_win, to_lose) is not None,
    )
