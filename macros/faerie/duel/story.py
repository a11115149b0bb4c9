"""A duel's history, arranged for telling."""

from collections.abc import Iterable, Sequence

from rules_py.core import Reason
from rules_py.faerie.duel import Duel


def by_round(history: Iterable[Duel]) -> dict[int, list[Reason]]:
    rounds: dict[int, list[Reason]] = {}
    for reason in (reason for duel in history for reason in duel.reasons):
        rounds.setdefault(reason.facts["round"] if reason.kind == "drew" else len(rounds), []).append(reason)
    return rounds


def news(history: Sequence[Duel], since: int) -> list[Reason]:
    """What has happened from one place on, or failing that what happened last.

    Drawing is news only by itself.
    """
    since = min(since, max(place for place, duel in enumerate(history) if duel.reasons))
    reasons = [reason for duel in history[since:] for reason in duel.reasons]
    return [reason for reason in reasons if reason.kind not in ("drew", "discarded")] or reasons[-1:]
