"""What a sweep found, for the lab and the terminal alike."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules_py.core import Estimate, listed, say


class Reading(NamedTuple):
    """One measure at one setting, and its words. Exact odds have a `chance`, and no `interval`."""

    estimate: Estimate
    figure: str
    interval: str = ""
    chance: Fraction | None = None


class Curve(NamedTuple):
    """One measure at each setting. `is_noise` is of the change from end to end, in what is estimated."""

    id: str
    words: str
    table: str
    readings: Mapping[int, Reading]
    is_share: bool = True
    is_noise: bool | None = None

    @property
    def spread(self) -> float:
        values = [reading.estimate.value for reading in self.readings.values()]
        return max(values) - min(values)


def left_out_in_words(refusals: Mapping[int, str]) -> str:
    """The settings at which the rules refuse the set-up, with the first one's reason."""
    if not refusals:
        return ""
    first, *rest = refusals
    blanks = {"setting": first, "why": refusals[first]}
    if not rest:
        return say("{setting} is left out. {why}", **blanks)
    if rest[3:]:
        return say(
            "{count} setting is left out. At {setting}: {why}",
            "{count} settings are left out. At {setting}: {why}",
            count=len(refusals),
            **blanks,
        )
    return say(
        "{settings} are left out. At {setting}: {why}", settings=listed(map(str, refusals), "and"), **blanks
    )
