"""Cards as they are typed in a language other than English. An English book never imports it."""

import re
from functools import lru_cache

from rules_py.core._card_words import card_corner, card_name, rank_name, suit_name
from rules_py.core._cards import ACE, PACK, Card, Suit, check_length, of_suit, own_word
from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say, spoken
from rules_py.core._packs import TAROT
from rules_py.core._words import normalised, plain_figures

_WORD = re.compile(r"\d+|[^\W\d]+|[^\s'’-]")
_MOST_WORDS = 6
_SIGNS: dict[str, str] = dict(zip(Suit, "♠♥♦♣", strict=True))


def _small_words() -> dict[str, str]:
    signs = Phrase("plus, minus", meaning="faces of a Fate die")
    both = say("{most} and {last}", most="", last="").strip()
    return {"and": both} | {sign: own_word(sign, signs) for sign in ("plus", "minus")}


def as_printed(text: str, is_in_words: bool) -> str:
    own = {str(card): card_corner(card) + _SIGNS[card.suit] for card in PACK}
    own |= {card.name: card_name(card) for card in TAROT.cards} | {"Joker": say("Joker")} | _small_words()
    if is_in_words:
        own = {" ".join(_WORD.findall(english.casefold())): words for english, words in own.items()}
        own |= {english.removeprefix("the "): words for english, words in own.items()}
    return re.sub(rf"\b(?:{'|'.join(own)})\b", lambda found: own[found[0]], text)


def in_english(typed: str) -> str:
    check_length(typed)
    text = normalised(typed).replace("\ufe0f", "")
    spellings, words = _spellings(spoken().code), list(_WORD.finditer(text))
    articles = re.findall(r"\w+", say("the", meaning="each word that may stand before a card, with commas"))
    article = re.compile(rf"(?i)\b(?:{'|'.join([*articles, 'the'])})[\s'’]+$")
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
                english, end = english + article.sub("", text[end : word.start()]) + min(meant), last.end()
                break
    return re.sub(rf"(?i) {re.escape(_small_words()['and'])} ", " and ", english + text[end:])


def _key(text: str) -> str:
    """Without accents, spaces or hyphens, so that "Herz-König" is "herzkonig"."""
    return re.sub(r"[\s'’\u0300-\u036f-]", "", normalised(plain_figures(text).casefold(), "NFKD")).replace(
        "œ", "oe"
    )


@lru_cache(maxsize=4)
def _spellings(language: str) -> dict[str, set[str]]:
    """All that each spelling may mean."""
    ways = [(say("Joker"), "Joker")]
    ways += [(_small_words()[sign], sign) for sign in ("plus", "minus")]
    for card in (*PACK, *TAROT.cards):
        spelt, corner, suit = [card_name(card), str(card)], card_corner(card), suit_name(card.suit)
        corners = (corner, "1") if card.rank == ACE else (corner,)  # as a French ace is marked
        for rank in (rank_name(card), *corners) if card.suit != "major" else ():
            for word in (
                suit,
                suit.removesuffix("s"),
                suit + "s",
                suit + "x",
                _SIGNS.get(card.suit, suit),
            ):
                spelt += [rank + word, word + rank, of_suit(rank, card.suit).replace(suit, word)]
        if isinstance(card, Card):
            spelt += [each + start for each in corners for start in (suit[:1], suit[:2], _key(suit)[:2])]
            # The French “as” is any ace, and not the ace of spades.
            ways += [(str(card), "")] * (_key(rank_name(card)) == _key(str(card)))
        ways += [(way, str(card)) for way in spelt]
    found: dict[str, set[str]] = {}
    for way, meant in ways:
        found.setdefault(_key(way), set()).add(meant)
    return found
