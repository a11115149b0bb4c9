"""The one pack that everybody in a fray draws from."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.core import Card, Chance
from rules_py.faerie.draw import fresh_pack


class SharedPack(NamedTuple):
    """The cards left to draw, and the seed of the next reshuffle. Any card not here or held is a discard."""

    cards: tuple[Card, ...]
    seed: int

    def topped_up(self, held: Iterable[Card]) -> "SharedPack":
        """The pack with the discards shuffled, and put underneath."""
        chance, elsewhere = Chance(self.seed), {*self.cards, *held}
        discards = tuple(card for card in fresh_pack(chance) if card not in elsewhere)
        return SharedPack(self.cards + discards, chance.next())

    def draw(self, count: int) -> tuple[tuple[Card, ...], "SharedPack"]:
        return self.cards[:count], SharedPack(self.cards[count:], self.seed)
