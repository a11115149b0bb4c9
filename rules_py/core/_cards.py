"""The pack, and cards as people write them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say
from rules_py.core._printing import Word
from rules_py.core._words import normalised


class Suit(Word):
    """The four suits, in the order that breaks a tie when one must be named."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
"""The ranks, from the ace to the king."""
RANK_NAMES = Phrase(
    "ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king",
    meaning="ranks of playing cards; keep the order and the commas",
)
_RANK_NAMES = RANK_NAMES.split(", ")
_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Card(NamedTuple):
    """A playing card.

    `rank` runs from 1, the ace, to 13, the king, whatever the house rules make the card count.
    """

    rank: int
    suit: Suit

    @property
    def corner(self) -> str:
        return _LETTERS.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES[self.rank - 1]} of {self.suit}"

    def __str__(self) -> str:
        return self.corner + self.suit[0].upper()

    def __repr__(self) -> str:
        return str(_IN_PACK[self]) if _is_in_pack(self) else f"Card({self.rank!r}, {self.suit!r})"


PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
"""The 52 playing cards, suit by suit."""
_BY_CODE = {str(card): card for card in PACK}
_IN_PACK = {card: card for card in PACK}

_NOT_LISTS = (str, bytes, bytearray, Mapping)
_LONGEST = 2000
RANK_WORDS = {
    **{name: rank for rank, name in zip(RANKS, _RANK_NAMES, strict=True)},
    **{card.corner.lower(): card.rank for card in PACK},
    "t": 10,
    "knave": JACK,
    "deuce": 2,
}
SUIT_WORDS = {
    word: suit
    for suit, signs in zip(Suit, ("♠♤", "♥♡❤", "♦♢", "♣♧"), strict=True)
    for word in (suit.value, suit[:-1], suit[0], *signs)
}
_GAP = r"(?:[\s,;.+&/|]|\b(?:and|the)\b)*"


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def own_word(english: str, words: Phrase) -> str:
    """What the book's language has in that word's place, in a list of words."""
    return dict(zip(words.split(", "), re.split(r"\s*,\s*", str(words)), strict=False)).get(english, english)


def of_suit(rank: str, suit: str) -> str:
    """Each suit has a message, since a language may join each to its rank in another way."""
    return {
        "spades": say("{rank} of spades", rank=rank),
        "hearts": say("{rank} of hearts", rank=rank),
        "diamonds": say("{rank} of diamonds", rank=rank),
        "clubs": say("{rank} of clubs", rank=rank),
        "wands": say("{rank} of Wands", rank=rank),
        "cups": say("{rank} of Cups", rank=rank),
        "swords": say("{rank} of Swords", rank=rank),
        "pentacles": say("{rank} of Pentacles", rank=rank),
    }[suit]


def check_length(typed: str) -> None:
    if len(typed) > _LONGEST:
        raise RuleError(
            say(
                "There is room for {most} characters here, not {length}.",
                most=_LONGEST,
                length=len(typed),
            )
        )


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `7H 5S`, or `7♥, 10h, Ts, king of clubs`. No card may appear twice."""
    if not isinstance(text, str):
        raise RuleError(f"Cards are written as text, such as “7H 10S KC”, not {quoted(text)}.")
    check_length(text)
    if all(word in _BY_CODE for word in text.split()):
        return _each_once(_BY_CODE[word] for word in text.split())

    # Phones follow a suit sign with an invisible mark that asks for the emoji.
    rest = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", normalised(text))
    ranks, suits = _any_of(RANK_WORDS), _any_of(SUIT_WORDS)
    card = re.compile(rf"({ranks})[\s-]*(?:of[\s-]+)?({suits})(?=[^a-z]|$|(?:{ranks})(?:{suits}))")
    cards = []
    while rest := re.sub(f"(?i)^{_GAP}", "", rest):
        found = card.match(rest.lower())
        if not found:
            raise RuleError(
                say(
                    "{typed} does not start with a card. "
                    "Write a rank and a suit, such as 7H, 10♠ or king of clubs.",
                    typed=quoted(re.split("[,;]", rest)[0].strip()),
                )
            )
        cards.append(Card(RANK_WORDS[found[1]], SUIT_WORDS[found[2]]))
        rest = rest[found.end() :]
    return _each_once(cards)


def as_cards(cards: Iterable[Card | str] | str) -> tuple[Card, ...]:
    """Whatever a caller passed as cards, checked to be from one pack."""
    if not isinstance(cards, tuple) and (isinstance(cards, _NOT_LISTS) or not isinstance(cards, Iterable)):
        return parse_cards(cards)  # type: ignore[arg-type]
    checked: list[Card] = []
    for card in cards:
        if isinstance(card, str):
            checked += parse_cards(card)
        elif _is_in_pack(card):
            checked.append(_IN_PACK[card])
        else:
            raise RuleError(f"{quoted(card)} is not a card in the pack.")
    return _each_once(checked)


def _is_in_pack(card: object) -> bool:
    try:
        return isinstance(card, Card) and card in _IN_PACK
    except TypeError:  # its rank or suit is something like a list, which cannot be looked up
        return False


def _each_once(cards: Iterable[Card]) -> tuple[Card, ...]:
    seen: list[Card] = []
    for card in cards:
        if card in seen:
            name = of_suit(own_word(_RANK_NAMES[card.rank - 1], RANK_NAMES), card.suit)
            raise RuleError(say("The {card} appears twice, and the pack has only one.", card=name))
        seen.append(card)
    return tuple(seen)


def written(cards: Iterable[Card]) -> str:
    """Cards as the text that `parse_cards` reads."""
    return " ".join(map(str, cards))
