"""Exact task odds, beside Icepool. Each is timed in a process of its own, after its imports."""

import subprocess
import sys
import time
from collections.abc import Iterator
from fractions import Fraction
from statistics import median
from typing import Any

from benchmarks.common import Row
from tools.checkout import ROOT

DIFFICULTIES = range(1, 41)


def _ours(skill: int) -> tuple[float, list[Fraction]]:
    from rules_py import faerie

    began = time.perf_counter()
    odds = [faerie.task_odds(skill, difficulty) for difficulty in DIFFICULTIES]
    return time.perf_counter() - began, odds


def _icepool(skill: int) -> tuple[float, list[Fraction]]:
    import icepool

    class BestSuit(icepool.MultisetEvaluator[Any, int]):  # type: ignore[misc]
        """Cards come a suit at a time, so the state is that suit, its sum so far, and the best sum."""

        def next_state(self, state: Any, order: Any, card: Any, /, *counts: int) -> Any:
            suit, total, best = state or (card[0], 0, 0)
            total = (total if suit == card[0] else 0) + card[1] * counts[0]
            return card[0], total, max(best, total)

        def final_outcome(self, state: Any, *_: Any, **__: Any) -> int:
            return int(state[2])

    began = time.perf_counter()
    totals = BestSuit()(
        icepool.Deck([(suit, rank) for suit in range(4) for rank in range(1, 14)]).deal(skill)
    )
    odds = [totals.probability(">=", difficulty) for difficulty in DIFFICULTIES]
    return time.perf_counter() - began, odds


def run() -> Iterator[Row]:
    for skill, target in ((8, 50), (15, 100)):
        times, answers = [], set()
        for way in ("ours", "icepool"):
            command = [sys.executable, "-m", __name__, way, str(skill)]
            runs = [subprocess.check_output(command, cwd=ROOT, text=True).split(maxsplit=1) for _ in range(3)]
            times.append(1000 * median(float(seconds) for seconds, _ in runs))
            answers |= {odds for _, odds in runs}
        if len(answers) > 1:
            raise SystemExit("The two disagree, so their times mean nothing.")
        figure = f"{times[0]:.1f} ms against {times[1]:.0f} ms: {times[1] / times[0]:.0f} times as fast"
        yield Row(
            f"Task odds for 40 difficulties, skill {skill}",
            figure,
            f"{target} times",
            times[1] / times[0] >= target,
        )


if __name__ == "__main__":
    print(*{"ours": _ours, "icepool": _icepool}[sys.argv[1]](int(sys.argv[2])))
