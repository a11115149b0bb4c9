"""A worked duel as a story: for each step, the cards that were turned, a remark and what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from rules_py.core import Reason
from rules_py.faerie.duel import Duel

_GOES_WITHOUT_SAYING = ("drew", "discarded")


class Beat(NamedTuple):
    step: str
    scores: tuple[Any, ...]
    """Each side's, if cards were turned."""
    remark: str
    outcome: list[Reason]


def _without_scores(reason: Reason) -> Reason:
    """The picture shows them, so the words need not."""
    return replace(reason, facts={name: fact for name, fact in reason.facts.items() if name != "scores"})


def beats_by_round(history: Sequence[Duel], remarks: Mapping[str, str]) -> dict[int, list[Beat]]:
    rounds: dict[int, list[Beat]] = {}
    steps = groupby(pairwise(history), lambda pair: (pair[0].table.round, pair[0].table.step))
    for (round, step), moves in steps:
        reasons = [
            each for _, after in moves for each in after.reasons if each.kind not in _GOES_WITHOUT_SAYING
        ]
        scores = next((each.facts["scores"] for each in reasons if "scores" in each.facts), ())
        remark = remarks.get(f"{round} {step}", "")
        if reasons or remark:
            rounds.setdefault(round, []).append(Beat(step, scores, remark, [*map(_without_scores, reasons)]))
    return rounds
