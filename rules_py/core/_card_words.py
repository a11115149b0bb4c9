"""Cards in the book's language. Rules, links and files know them only in English."""

from typing import TYPE_CHECKING

from rules_py.core._cards import RANK_NAMES, Card, of_suit, own_word
from rules_py.core._language import Phrase, say
from rules_py.core._tarot_words import ARCANA, TAROT_CORNERS, TAROT_RANKS

if TYPE_CHECKING:  # so that a game of playing cards loads no other pack
    from rules_py.core._packs import AnyCard


def suit_name(suit: str) -> str:
    """A suit of playing cards or of the tarot, in the book's language."""
    return own_word(
        suit,
        Phrase(
            "spades, hearts, diamonds, clubs, wands, cups, swords, pentacles",
            meaning="suits; keep the order and the commas",
        ),
    )


def rank_name(card: "AnyCard") -> str:
    return own_word(card.name.split()[0], RANK_NAMES if isinstance(card, Card) else TAROT_RANKS)


def card_name(card: "AnyCard") -> str:
    """A card's name in the book's language. An author's own card keeps the name that they gave it."""
    if not isinstance(card, Card) and not card.is_tarot:
        return say("Joker") if card == "Joker" else card.name
    return own_word(card.name, ARCANA) if card.suit == "major" else of_suit(rank_name(card), card.suit)


def card_corner(card: "AnyCard") -> str:
    """The letter or number in a card's corner, in the book's language."""
    if isinstance(card, Card):
        return own_word(
            card.corner, Phrase("A, J, Q, K", meaning="in the corner of an ace, jack, queen and king")
        )
    return own_word(card.corner, TAROT_CORNERS) if card.is_tarot else card.corner
