"""Real dice and cards, typed in as they lie on the table."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import permutations

from rules_py.core._card_typing import cards_in_english, printed_cards
from rules_py.core._card_words import card_name
from rules_py.core._cards import RANK_WORDS, SUIT_WORDS, Card, check_length
from rules_py.core._errors import RuleError, quoted
from rules_py.core._faces import Die, Face
from rules_py.core._language import say, spoken
from rules_py.core._notation import printed_dice
from rules_py.core._packs import AnyCard, Pack
from rules_py.core._words import listed, normalised, plain_figures

_MOST_LISTED = 12
_PLAIN = str.maketrans("−–—\u2010’‘", "----''", "\ufe0e\ufe0f\ufeff\u200b")
# A number with its sign, a run of letters, or any other sign. A sign before a zero is a face by itself.
_TOKEN = re.compile(r"(?<![^\W\d])[-+][1-9]\d*|\d+|[^\W\d_]+|\S")
_GAPS = {",", ";", "|", "/", "&", "+", "and", "the"}
_BLANKS = ("0", "blank", "o", "_", "none", "-")

Tokens = tuple[str, ...]


class Places(tuple[int, ...]):
    """Faces as a `Throw` keeps them: by their places on the die, whatever they show."""


class Typed:
    """What was typed, read one face at a time by the die or pack that is thrown next."""

    def __init__(self, typed: str | Iterable[int | str]) -> None:
        given = [typed] if isinstance(typed, str) else list(typed)
        self._is_text = any(isinstance(each, str) for each in given)
        text = ", ".join(map(str, given))
        if self._is_text:
            check_length(text)
        self._numbers = [each for each in reversed(given) if not isinstance(each, str)] * (not self._is_text)
        self._left = _tokens(text) if self._is_text else ()
        self._read, self._are_places = 0, isinstance(typed, Places)

    def face(self, die: Die) -> int:
        """The place of the next face on that die, or 0 if none is typed."""
        return next(iter(self._next(die, len(die.faces))), 0) if self._left or self._numbers else 0

    def card(self, pack: Pack, left: Collection[int]) -> int:
        """The place in that pack of the next card, which is one of those `left`, or 0 if none is typed."""
        if not (copies := self._next(pack, len(pack.cards))):
            return 0
        if not (found := [number for number in copies if number in left]):
            raise RuleError(
                say("{card} has been dealt already.", card=quoted(card_name(pack.cards[copies[0] - 1])))
            )
        return found[0]

    def check_all_read(self) -> None:
        if self._numbers:
            raise RuleError(
                say(
                    "This roll takes {taken} of those dice, not {typed}.",
                    taken=self._read,
                    typed=self._read + len(self._numbers),
                )
            )
        if rest := [token for token in self._left if token not in _GAPS or token == "+"]:
            raise RuleError(
                say(
                    "This roll takes {taken} of those, so {rest} is left over.",
                    taken=self._read,
                    rest=_quoted(rest),
                )
            )

    def _next(self, source: Die | Pack, size: int) -> list[int]:
        if self._numbers and source.marks and not self._are_places:
            self._left, self._numbers = _tokens(", ".join(map(str, reversed(self._numbers)))), []
        if self._numbers:
            self._read += 1
            return [number] if 1 <= (number := self._numbers.pop()) <= size else []
        if not self._left:
            return []
        spellings, longest = _spellings(source, spoken().code)
        while self._left:
            for length in range(min(longest, len(self._left)), 0, -1):
                if found := spellings.get(self._left[:length]):
                    self._left, self._read = self._left[length:], self._read + 1
                    return found
            first, *rest = self._left
            if first in _GAPS:
                self._left = tuple(rest)
            elif len(first) > 1 and not first.strip("0o") and (first[0],) in spellings:
                self._left = (*first, *rest)  # blanks, typed with no spaces
            else:
                raise RuleError(_refusal(source, self._left))
        return []


def _tokens(text: str) -> Tokens:
    # A phone turns two hyphens into a dash, and two spaces into a full stop.
    text = re.sub(r"(?<=[-+0])—|—(?=[-+0])", "--", re.sub(r"\.(?!\S)", " ", plain_figures(normalised(text))))
    return tuple(_TOKEN.findall(text.casefold().translate(_PLAIN)))


def _quoted(tokens: Iterable[str]) -> str:
    return quoted(printed_cards(" ".join(tokens), is_in_words=True))


def _refusal(source: Die | Pack, left: Tokens) -> str:
    if isinstance(source, Pack):
        return say(
            "{typed} does not start with a card of this pack. Write one like {card}.",
            typed=_quoted(re.split(" [,;]", " ".join(left))[:1]),
            card=quoted(printed_cards(source.marks[len(source.marks) // 2])),
        )
    if not source.marks:
        typed = left[0] if re.fullmatch(r"-?\d{1,9}", left[0]) else _quoted(left[:1])
        return say(
            "A {die} runs from 1 to {sides}, not {typed}.",
            die=printed_dice(source.name),
            sides=len(source.faces),
            typed=typed,
        )
    marks = list(dict.fromkeys(mark or "0" for mark in source.marks))
    if len(marks) > _MOST_LISTED:
        return say("This die has no face {typed}.", typed=_quoted(left[:1]))
    return say("This die shows {faces}, not {typed}.", faces=listed(marks), typed=_quoted(left[:1]))


@lru_cache(maxsize=32)
def _spellings(source: Die | Pack, language: str) -> tuple[dict[Tokens, list[int]], int]:
    """The places that each spelling stands for, and the length of the longest.

    A face's own mark comes before any other way to write another face.
    """
    own: dict[Tokens, list[int]] = {}
    others: dict[Tokens, list[int]] = {}
    items = source.cards if isinstance(source, Pack) else source.faces
    for number, item in enumerate(items, 1):
        if not source.marks:
            mark = str(number)
            ways = [f"+{number}", f"0{number}", f"{number}.0"] + ["0", "00"] * (
                number == len(items) in (10, 100)
            )
        else:
            mark = source.marks[number - 1]
            ways = list(_card_spellings(item) if isinstance(source, Pack) else _face_spellings(item, mark))  # type: ignore[arg-type]
            with suppress(RuleError):  # an author's own “La Lune” comes from a reader as “The Moon”
                ways.append(cards_in_english(mark))
        own.setdefault(_tokens(mark), []).append(number)
        for way in dict.fromkeys(map(_tokens, ways)):
            others.setdefault(way, []).append(number)
    found = others | own
    return found, max(map(len, found))


def _face_spellings(face: Face, mark: str) -> Iterator[str]:
    if not mark:
        yield from _BLANKS
    elif isinstance(face, int):
        yield from (str(face), f"{face:+}" if face else "blank", {"+": "plus", "−": "minus"}.get(mark, mark))
    elif isinstance(face, tuple):
        orders = set(permutations(face)) if len(face) <= 4 else [face]
        yield from (sign.join(order) for order in orders for sign in "+/&")


def _card_spellings(card: AnyCard) -> Iterator[str]:
    if isinstance(card, Card):
        ranks = [word for word, rank in RANK_WORDS.items() if rank == card.rank]
        suits = [word for word, suit in SUIT_WORDS.items() if suit == card.suit]
        yield from (f"{rank} of {suit}" for rank in ranks for suit in suits if len(suit) > 1)
        yield from (rank + suit for rank in ranks for suit in suits if len(rank) == len(suit) == 1)
        yield from (f"{rank} {suit}" for rank in ranks for suit in suits)
        return
    yield re.sub("(?i)^the ", "", card.name)
    yield card.name.replace(" of ", " ")
    yield card.name.replace("Judgement", "Judgment").replace(" of Pentacles", " of Coins")
    if card.name == "Joker":
        yield from ("red joker", "black joker")
    if card.corner and card.suit == "major":
        yield card.corner
    if card.corner and card.suit:
        yield from (f"{card.corner} of {card.suit}", f"{card.corner} {card.suit}")
