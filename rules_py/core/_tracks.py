"""The figures that go up and down in play, and the rests that restore them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rules_py.core._limits import Limit
from rules_py.core._options import NumberOption


class Track(NamedTuple):
    """A figure that changes in play.

    One that `counts_up`, as harm taken does, starts at its lowest, and any other at its highest.
    `starts_at` is for one that starts between.
    """

    label: str
    limit: Limit
    counts_up: bool = False
    starts_at: int | None = None

    @property
    def start(self) -> int:
        if self.starts_at is not None:
            return self.limit.clamp(self.starts_at)
        return self.limit.low if self.counts_up else self.limit.high


class Rest(NamedTuple):
    """A pause that restores some tracks.

    `after` gives a track's new figure, from its figure now, the one that it starts at, and `figures`.
    """

    words: str
    after: Mapping[str, Callable[..., int]]
    figures: tuple[NumberOption, ...] = ()


def restored(figure: int, start: int) -> int:
    """A track's figure after a rest that restores all of it."""
    return start
