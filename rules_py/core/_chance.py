"""Chance that is the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014).

Links store seeds, so what this module makes of a seed must never change.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules_py.core._language import Phrase
from rules_py.core._limits import Limit

Item = TypeVar("Item")

_SPAN = 1 << 64
_MASK = _SPAN - 1
SEED = Limit(Phrase("A seed"), 0, _MASK)
"""The range of a seed."""


class Chance:
    """A stream of random numbers. A rule takes a seed and makes its own stream, and so stays pure.

    It gives the same numbers on any Python.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = SEED.check(seed)

    @property
    def state(self) -> int:
        """The seed of a stream that goes on as this one will."""
        return self._state

    def next(self) -> int:
        """64 random bits, which also serve as the seed of another stream."""
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, count: int) -> int:
        """A whole number from 0 up to one less than `count`."""
        # The last, incomplete run of `count` numbers would favour low results, so it is thrown back.
        fair = _SPAN - _SPAN % count
        while (bits := self.next()) >= fair:
            pass
        return bits % count

    def pick(self, items: Sequence[Item]) -> Item:
        """One of the items, each as likely as any other."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> tuple[Item, ...]:
        """The items in a new order, by a Fisher–Yates shuffle."""
        pile = list(items)
        for place in range(len(pile) - 1, 0, -1):
            other = self.below(place + 1)
            pile[place], pile[other] = pile[other], pile[place]
        return tuple(pile)
