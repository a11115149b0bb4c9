"""Any pack of cards: with jokers, tarot, or an author's own."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self

from rules_py.core._cards import PACK, Card
from rules_py.core._errors import RuleError, quoted
from rules_py.core._faces import as_list, as_words
from rules_py.core._limits import Limit
from rules_py.core._tarot_words import ARCANA, TAROT_CORNERS, TAROT_RANKS

_CARDS = Limit("The number of cards in a pack", 1, 1000)
_JOKERS = Limit("The number of jokers", 0, 8)
_RANK = Limit("A card's rank", -1_000_000, 1_000_000)


class NamedCard(str):
    """A card that is not one of the usual 52. It equals its name, so a rule can ask `"Joker" in hand`."""

    name: str
    """What is written on it."""
    rank: int
    """What it is worth in a total, or to `Highest`."""
    suit: str
    """Its suit, or "" if it has none."""
    corner: str
    """A letter or a number to print in its corner."""

    def __new__(cls, name: str, rank: int = 0, suit: str = "", corner: str = "") -> Self:
        if not (name := as_words(name, "A card")):
            raise RuleError("A card needs a name. Call an empty one “Blank”.")
        card = super().__new__(cls, name)
        card.name, card.rank, card.suit, card.corner = name, _RANK.check(rank), suit, corner
        return card

    @property
    def is_tarot(self) -> bool:
        """It is told by its name and suit, since a card that was stored is made anew."""
        return any(self == each and self.suit == each.suit for each in TAROT.cards)


AnyCard = Card | NamedCard


class Pack:
    """A pack, as in `Pack("Weather", ["Calm"] * 5 + ["Gale", "Fog"])`. A number is a card of that rank."""

    name: str
    """The name under which its dealt cards are remembered."""
    cards: tuple[AnyCard, ...]
    """Its cards in order, each with a `name`, a `rank` and a `suit`."""
    marks: tuple[str, ...]
    """Each card, as it is typed."""

    def __init__(self, name: str, cards: Iterable[AnyCard | str | int]) -> None:
        self.name, self.cards = name, tuple(map(_as_card, as_list(cards, "A pack's cards")))
        _CARDS.check(len(self.cards))
        self.marks = tuple(map(str, self.cards))
        seen: dict[AnyCard, tuple[int, str]] = {}
        for card in self.cards:
            if seen.setdefault(card, (card.rank, card.suit)) != (card.rank, card.suit):
                raise RuleError(
                    f"Two different cards are called {quoted(card.name)}. Give each its own name."
                )
        self._order = {card: place for place, card in enumerate(dict.fromkeys(self.cards))}

    def __repr__(self) -> str:
        return f"<Pack {self.name!r}, of {len(self.cards)} cards>"

    def in_order(self, numbers: Iterable[int]) -> tuple[Any, ...]:
        """The cards at those places, counted from 1, in the pack's order."""
        return tuple(sorted([self.cards[number - 1] for number in numbers], key=self._order.__getitem__))


def _as_card(card: AnyCard | str | int) -> AnyCard:
    if isinstance(card, Card | NamedCard):
        return card
    return NamedCard(str(card), card, corner=str(card)) if isinstance(card, int) else NamedCard(card)


@lru_cache(maxsize=32)
def playing_cards(jokers: int = 0, name: str = "playing") -> Pack:
    """The usual 52 cards, and any jokers, which have the rank 0 and no suit."""
    return Pack(name, [*PACK, *[NamedCard("Joker")] * _JOKERS.check(jokers)])


_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_MINOR_CORNERS = ("A", *map(str, range(2, 11)), *TAROT_CORNERS.split(", ")[1:])

TAROT = Pack(
    "tarot",
    [
        NamedCard(name, rank, "major", "X" * (rank // 10) + _UNITS[rank % 10] or "0")
        for rank, name in enumerate(ARCANA.split(", "))
    ]
    + [
        NamedCard(f"{word} of {suit.title()}", rank, suit, _MINOR_CORNERS[rank - 1])
        for suit in ("wands", "cups", "swords", "pentacles")
        for rank, word in enumerate(TAROT_RANKS.split(", "), 1)
    ],
)
"""The 78 cards. The suit "major" has ranks 0 to 21, and wands, cups, swords and pentacles 1 to 14."""
