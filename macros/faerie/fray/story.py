"""A fray's history, arranged for telling."""

from collections.abc import Iterable, Sequence

from rules_py.core import Reason
from rules_py.faerie.fray import Fray


def by_round(history: Iterable[Fray]) -> dict[int, list[Reason]]:
    rounds: dict[int, list[Reason]] = {}
    for reason in (reason for fray in history for reason in fray.reasons):
        rounds.setdefault(len(rounds) + (reason.kind == "round"), []).append(reason)
    return rounds


def news(history: Sequence[Fray], since: int) -> list[Reason]:
    """What has happened from one place on, or failing that what happened last."""
    since = min(since, max(place for place, fray in enumerate(history) if fray.reasons))
    return [reason for fray in history[since:] for reason in fray.reasons if reason.kind != "over"]
