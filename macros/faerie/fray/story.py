"""A fray's history, arranged for telling."""

from collections.abc import Iterable, Sequence

from rules_py.core import Reason
from rules_py.faerie import IllegalMoveError
from rules_py.faerie.fray import Choice, Fray, play_fray


def carried_on(history: list[Fray], choices: Iterable[Choice]) -> list[Fray]:
    """With the fray after each choice. It stops at one that a change of rules has made illegal."""
    history = list(history)
    for choice in choices:
        try:
            history.append(play_fray(history[-1], choice))
        except IllegalMoveError:
            break
    return history


def by_round(history: Iterable[Fray]) -> dict[int, list[Reason]]:
    rounds: dict[int, list[Reason]] = {}
    for reason in (reason for fray in history for reason in fray.reasons):
        rounds.setdefault(len(rounds) + (reason.kind == "round"), []).append(reason)
    return rounds


def news(history: Sequence[Fray], since: int) -> list[Reason]:
    """What has happened from one place on, or failing that what happened last."""
    since = min(since, max(place for place, fray in enumerate(history) if fray.reasons))
    return [reason for fray in history[since:] for reason in fray.reasons if reason.kind != "over"]
