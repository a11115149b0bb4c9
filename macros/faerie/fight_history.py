"""The history of a duel or a fray: how it stood before any move, and after each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from rules_py.core import Reason
from rules_py.faerie import IllegalMoveError

Fight = TypeVar("Fight")
Move = TypeVar("Move")

_ROUNDS_TOLD = 2
_last_played: tuple[Sequence[Any], list[Any]] = ((), [])


def replayed(start: Fight, moves: Sequence[Move], play: Callable[[Fight, Move], Fight]) -> list[Fight]:
    """It stops at a move that a change of rules has made illegal.

    A press adds only a move or two, so what they share with the last fight is not played again.
    """
    global _last_played
    before, history = _last_played if _last_played[1][:1] == [start] else ((), [start])
    shared = 0
    while shared < min(len(before), len(moves), len(history) - 1) and before[shared] == moves[shared]:
        shared += 1
    history = history[: shared + 1]
    with suppress(IllegalMoveError):
        for move in moves[shared:]:
            history.append(play(history[-1], move))
    _last_played = moves, history
    return list(history)


def rounds_to_tell(rounds: Mapping[int, list[Reason]], *, whole: bool) -> dict[str, Any]:
    """For a template: the last few `rounds` or all of them, and whether the last few leave any `untold`."""
    return {
        "rounds": dict(list(rounds.items())[0 if whole else -_ROUNDS_TOLD :]),
        "untold": len(rounds) > _ROUNDS_TOLD,
    }
