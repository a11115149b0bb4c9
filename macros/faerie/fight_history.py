"""The history of a duel or a fray: how it stood before any move, and after each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rules_py.core import Reason
from rules_py.faerie import IllegalMoveError

Fight = TypeVar("Fight")
Move = TypeVar("Move")

_ROUNDS_TOLD = 2


def carried_on(
    history: Sequence[Fight], moves: Iterable[Move], play: Callable[[Fight, Move], Fight]
) -> list[Fight]:
    """That history, with these moves made. It stops at one that a change of rules has made illegal."""
    history = list(history)
    for move in moves:
        try:
            history.append(play(history[-1], move))
        except IllegalMoveError:
            break
    return history


def rounds_to_tell(rounds: Mapping[int, list[Reason]], *, whole: bool) -> dict[str, Any]:
    """For a template: the last few `rounds` or all of them, and whether the last few leave any `untold`."""
    return {
        "rounds": dict(list(rounds.items())[0 if whole else -_ROUNDS_TOLD :]),
        "untold": len(rounds) > _ROUNDS_TOLD,
    }
