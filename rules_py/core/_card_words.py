"""Cards in the book's language. Rules, links and files know them only in English."""

import re

from rules_py.core._cards import PACK, RANK_NAMES, Card, Suit, of_suit, own_word
from rules_py.core._language import Phrase, say, spoken
from rules_py.core._packs import ARCANA, TAROT, TAROT_CORNERS, TAROT_RANKS, AnyCard

SUIT_SIGNS: dict[str, str] = dict(zip(Suit, "♠♥♦♣", strict=True))


def _is_tarot(card: AnyCard) -> bool:
    return any(card is each for each in TAROT.cards)


def suit_name(suit: str) -> str:
    """A suit of playing cards or of the tarot, in the book's language."""
    return own_word(
        suit,
        Phrase(
            "spades, hearts, diamonds, clubs, wands, cups, swords, pentacles",
            meaning="suits; keep the order and the commas",
        ),
    )


def rank_name(card: AnyCard) -> str:
    return own_word(card.name.split()[0], RANK_NAMES if isinstance(card, Card) else TAROT_RANKS)


def card_name(card: AnyCard) -> str:
    """A card's name in the book's language. An author's own card keeps the name that they gave it."""
    if not isinstance(card, Card) and not _is_tarot(card):
        return say("Joker") if card == "Joker" else card.name
    return own_word(card.name, ARCANA) if card.suit == "major" else of_suit(rank_name(card), card.suit)


def card_corner(card: AnyCard) -> str:
    """The letter or number in a card's corner, in the book's language."""
    if isinstance(card, Card):
        return own_word(
            card.corner, Phrase("A, J, Q, K", meaning="in the corner of an ace, jack, queen and king")
        )
    return own_word(card.corner, TAROT_CORNERS) if _is_tarot(card) else card.corner


def printed_cards(text: str) -> str:
    """Cards that were written in English, as a player of the book's language would type them."""
    if not spoken().messages:
        return text
    own = {str(card): card_corner(card) + SUIT_SIGNS[card.suit] for card in PACK}
    own |= {card.name: card_name(card) for card in TAROT.cards}
    return re.sub(rf"\b(?:{'|'.join(own)})\b", lambda found: own[found[0]], text)


def cards_in_english(typed: str) -> str:
    """What a reader typed, with "roi de cœur" or "Herz K" as "KH". What may mean two cards is refused."""
    if not spoken().messages:
        return typed
    from rules_py.core._card_spellings import in_english

    return in_english(typed)
