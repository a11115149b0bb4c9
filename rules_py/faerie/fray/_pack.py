"""The one pack that everybody in a fray draws from."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.core import Card, Chance
from rules_py.faerie.draw import fresh_pack


class Pack(NamedTuple):
    """The discards are whatever is neither here nor in a hand. `seed` is for the next reshuffle."""

    cards: tuple[Card, ...]
    seed: int

    def topped_up(self, held: Iterable[Card]) -> "Pack":
        """With the discards shuffled, and put underneath."""
        chance, elsewhere = Chance(self.seed), {*self.cards, *held}
        discards = tuple(card for card in fresh_pack(chance) if card not in elsewhere)
        return Pack(self.cards + discards, chance.next())

    def draw(self, count: int) -> tuple[tuple[Card, ...], "Pack"]:
        return self.cards[:count], Pack(self.cards[count:], self.seed)
