"""The chart of one measure across a sweep, in a box 100 each way."""

from collections.abc import Iterator, Sequence

from macros.features.lab.curves import Curve
from rules_py.core import say

_MOST_TICKS = 11
_MOST_LEVELS = 5


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that cuts a span into no more than so many parts."""
    steps: Iterator[int] = (digit * 10**power for power in range(30) for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


class SweepChart:
    """The chart of one curve. Its upright axis starts at zero, so that noise does not look like a change."""

    def __init__(self, curve: Curve, settings: Sequence[int]) -> None:
        self._curve, self._low, self._high = curve, settings[0], settings[-1]
        self._scale = 100 if curve.is_share else 1
        highest = self._scale * max(reading.estimate.high for reading in curve.readings.values())
        self._step = round_step(highest, _MOST_LEVELS)
        self._top = self._step * max(1, int(-(-highest // self._step)))

    def across(self, setting: int) -> float:
        return round(100 * (setting - self._low) / (self._high - self._low), 1)

    def _down(self, level: float) -> float:
        return round(100 - 100 * level / self._top, 1)

    def _points(self, part: str) -> list[str]:
        return [
            f"{self.across(setting)} {self._down(self._scale * getattr(reading.estimate, part))}"
            for setting, reading in self._curve.readings.items()
        ]

    def line(self) -> str:
        return "M" + "L".join(self._points("value"))

    def dots(self) -> str:
        return "".join(f"M{point}h.01" for point in self._points("value"))

    def band(self) -> str:
        return "M" + "L".join((*self._points("high"), *reversed(self._points("low")))) + "z"

    def levels(self) -> dict[str, float]:
        """Each label on the upright axis, and how far down it stands."""
        return {
            say("{figure}%", figure=level) if self._curve.is_share else str(level): self._down(level)
            for level in range(0, self._top + 1, self._step)
        }

    def ticks(self) -> list[int]:
        longest = max(len(str(end)) for end in (self._low, self._high))
        step = round_step(self._high - self._low, (_MOST_TICKS - 1) // (2 if longest > 2 else 1))
        return list(range(self._low + -self._low % step, self._high + 1, step))
