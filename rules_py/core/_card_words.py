"""Cards in the book's language. Rules, links and files know them only in English."""

import re
from functools import lru_cache

from rules_py.core._cards import LONGEST_TYPED, PACK, RANK_NAMES, Card, Suit, of_suit, own_word
from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say, spoken
from rules_py.core._packs import ARCANA, TAROT, TAROT_CORNERS, TAROT_RANKS, AnyCard
from rules_py.core._words import normalised, plain_figures

_SIGNS: dict[str, str] = dict(zip(Suit, "♠♥♦♣", strict=True))
_WORD = re.compile(r"\d+|[^\W\d]+|[^\s'’-]")
_MOST_WORDS = 6


def _is_tarot(card: AnyCard) -> bool:
    return any(card is each for each in TAROT.cards)


def suit_name(suit: str) -> str:
    """A suit of playing cards or of the tarot, in the book's language."""
    return own_word(suit, Phrase("spades, hearts, diamonds, clubs, wands, cups, swords, pentacles"))


def _rank_name(card: AnyCard) -> str:
    return own_word(card.name.split()[0], RANK_NAMES if isinstance(card, Card) else TAROT_RANKS)


def card_name(card: AnyCard) -> str:
    """A card's name in the book's language. An author's own card keeps the name that they gave it."""
    if not isinstance(card, Card) and not _is_tarot(card):
        return say("Joker") if card == "Joker" else card.name
    return own_word(card.name, ARCANA) if card.suit == "major" else of_suit(_rank_name(card), card.suit)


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
    own = {str(card): card_corner(card) + _SIGNS[card.suit] for card in PACK}
    own |= {card.name: card_name(card) for card in TAROT.cards}
    return re.sub(rf"\b(?:{'|'.join(own)})\b", lambda found: own[found[0]], text)


def cards_in_english(typed: str) -> str:
    """What a reader typed, with "roi de cœur" or "Herz K" as "KH". What may mean two cards is refused."""
    if not spoken().messages or len(typed) > LONGEST_TYPED:
        return typed
    text = normalised(typed).replace("\ufe0f", "")
    spellings, words = _spellings(spoken().code), list(_WORD.finditer(text))
    english, end = "", 0
    for at, word in enumerate(words):
        for last in reversed(words[at : at + _MOST_WORDS] if word.start() >= end else []):
            if meant := spellings.get(_key(spelt := text[word.start() : last.end()])):
                if len(meant) > 1:
                    raise RuleError(
                        say(
                            "{typed} could be more than one card. Write its name in full.",
                            typed=quoted(spelt),
                        )
                    )
                english, end = english + text[end : word.start()] + min(meant), last.end()
                break
    both = re.escape(say("{most} and {last}", most="", last="").strip())
    return re.sub(rf"(?<=[\dSHDC]) +{both} ", " and ", english + text[end:])


def _key(text: str) -> str:
    """Without accents, spaces or hyphens, so that "Herz-König" is "herzkonig"."""
    return re.sub(r"[\s'’\u0300-\u036f-]", "", normalised(plain_figures(text).casefold(), "NFKD")).replace(
        "œ", "oe"
    )


@lru_cache(maxsize=4)
def _spellings(language: str) -> dict[str, set[str]]:
    """All that each spelling may mean."""
    ways = [(say("Joker"), "Joker")]
    ways += [
        (own_word(sign, Phrase("plus, minus", meaning="faces of a Fate die")), sign)
        for sign in ("plus", "minus")
    ]
    for card in (*PACK, *TAROT.cards):
        spelt, corner, suit = [card_name(card), str(card)], card_corner(card), suit_name(card.suit)
        for rank in (_rank_name(card), corner) if card.suit != "major" else ():
            for word in (suit, suit.removesuffix("s"), suit + "s", suit + "x", _SIGNS.get(card.suit, suit)):
                spelt += [rank + word, word + rank, of_suit(rank, card.suit).replace(suit, word)]
        if isinstance(card, Card):
            spelt += [corner + suit[:1], corner + suit[:2]]
            # The French “as” is any ace, and not the ace of spades.
            ways += [(str(card), "")] * (_key(_rank_name(card)) == _key(str(card)))
        ways += [(way, str(card)) for way in spelt]
    found: dict[str, set[str]] = {}
    for way, meant in ways:
        found.setdefault(_key(way), set()).add(meant)
    return found
