"""Playing cards. They carry their own colours, being the same by day, by night and on paper."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from rules_py.core import ACE, JACK, KING, QUEEN, Card, Suit, card_corner, card_name, listed, suit_name

if TYPE_CHECKING:
    from rules_py.core import NamedCard

_WIDTH, _HEIGHT = 60, 84
_RED, _BLACK, _GOLD, _PAPER = "#b81f2e", "#1d1b24", "#d9a93c", "#fffdf7"
_RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)

# Outlines 20 units across. Every command is relative, so one can be moved, scaled or turned by arithmetic.
_PIPS = {
    Suit.SPADES: "m 0 -10 c 3 5 9 8 9 12.5 c 0 4.5 -6 5.5 -8 2 c 0 2.5 1 4.5 3 5.5 l -8 0 "
    "c 2 -1 3 -3 3 -5.5 c -2 3.5 -8 2.5 -8 -2 c 0 -4.5 6 -7.5 9 -12.5 z",
    Suit.HEARTS: "m 0 10 c -3 -5.5 -9.5 -9 -9.5 -14 c 0 -6 8 -7.5 9.5 -1 c 1.5 -6.5 9.5 -5 9.5 1 "
    "c 0 5 -6.5 8.5 -9.5 14 z",
    Suit.DIAMONDS: "m 0 -10 q 3.5 5.5 8 10 q -4.5 4.5 -8 10 q -3.5 -5.5 -8 -10 q 4.5 -4.5 8 -10 z",
    Suit.CLUBS: "m 0 -10 c 4.5 0 6 5 2.5 8.5 c 3.5 -2 7.5 0 7.5 3.5 c 0 5 -7 6 -9 1.5 c 0 3 1 5.5 3 6.5 "
    "l -8 0 c 2 -1 3 -3.5 3 -6.5 c -2 4.5 -9 3.5 -9 -1.5 c 0 -3.5 4 -5.5 7.5 -3.5 "
    "c -3.5 -3.5 -2 -8.5 2.5 -8.5 z",
}
SUIT_SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
"""The sign of each suit."""

# For each rank, the heights of its pairs of pips, and of its pips on the centre line.
_LAYOUTS = {
    2: ((), (22, 62)),
    3: ((), (22, 42, 62)),
    4: ((24, 60), ()),
    5: ((24, 60), (42,)),
    6: ((24, 42, 60), ()),
    7: ((24, 42, 60), (33,)),
    8: ((24, 42, 60), (33, 51)),
    9: ((23, 35.7, 48.3, 61), (42,)),
    10: ((23, 35.7, 48.3, 61), (29.3, 54.7)),
}
_HEADWEAR = {
    JACK: "M24 24q-1-6 6-6q4 0 6 2q2-4 6-5q-1 5-5 7v2z",
    QUEEN: "M25 23l-1-5l3.5 2l2.5-5l2.5 5l3.5-2l-1 5z",
    KING: "M24 23l-1-8l3.5 4l3.5-5l3.5 5l3.5-4l-1 8z",
}
_HAIR = {
    JACK: "M24 24h12l1 6h-14z",
    QUEEN: "M25 22h10q4 7 4 13h-18q0-6 4-13z",
    KING: "M24 23h12q2 8-6 14q-8-6-6-14z",
}


def _pip(suit: Suit, x: float, y: float, size: float) -> str:
    scale = size / 20 * (-1 if y > _HEIGHT / 2 else 1)
    words = (word if word.isalpha() else f"{float(word) * scale:.2g}" for word in _PIPS[suit].split())
    return f"M{x} {y}" + " ".join(words).replace(" -", "-")


def _court(card: Card, ink: str) -> str:
    return (
        f'<path d="M17 42q1-9 9-10h8q8 1 9 10z" fill="{ink}"/>'
        f'<path d="M26 32l4 8l4-8M17 42h26" fill="none" stroke="{_GOLD}" stroke-width="1.4"/>'
        f'<path d="{_HAIR[card.rank]}" fill="#8a6a3b"/>'
        '<ellipse cx="30" cy="26.5" rx="4.2" ry="4.8" fill="#f6dfc2"/>'
        f'<path d="M27.7 26h1.2m2.2 0h1.2m-3.4 2.7q1.1.8 2.2 0" fill="none" stroke="{_BLACK}" '
        'stroke-width=".8"/>'
        f'<path d="{_HEADWEAR[card.rank]}" fill="{ink if card.rank == JACK else _GOLD}"/>'
    )


def card_face(card: "Card | NamedCard") -> Markup:
    """The picture of a card of any pack."""
    if isinstance(card, Card):
        return _playing_card(card, card_corner(card))
    from macros.kit._named_card_art import named_card  # which most games never need

    return named_card(card)


@cache
def _playing_card(card: Card, corner: str) -> Markup:
    ink = _RED if card.suit in _RED_SUITS else _BLACK
    half = (
        f'<text x="9" y="15" text-anchor="middle" font-size="15" font-weight="700" fill="{ink}" '
        f'letter-spacing="-1">{escape(corner)}</text><path d="{_pip(card.suit, 8, 22, 7.5)}" fill="{ink}"/>'
    )
    if card.rank in _HEADWEAR:
        half += _court(card, ink)
        middle = f'<rect x="16.5" y="11" width="27" height="62" rx="3" fill="#f7eed8" stroke="{_GOLD}"/>'
    elif card.rank == ACE:
        middle = f'<path d="{_pip(card.suit, 30, 42, 28)}" fill="{ink}"/>'
    else:
        pairs, singles = _LAYOUTS[card.rank]
        places = [(x, y) for y in pairs for x in (22, 38)] + [(30, y) for y in singles]
        size = 9.5 if len(places) > 8 else 10.5 if len(places) > 6 else 12.5
        middle = f'<path d="{"".join(_pip(card.suit, x, y, size) for x, y in places)}" fill="{ink}"/>'
    return Markup(
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">'
        f'<rect x=".5" y=".5" width="59" height="83" rx="5" fill="{_PAPER}" stroke="#b9b09c"/>'
        f'{middle}{half}<g transform="rotate(180 30 42)">{half}</g></svg>'
    )


def _in_text(suit: Suit, corner: str, name: str) -> Markup:
    colour = "red" if suit in _RED_SUITS else "black"
    # The mark after the sign asks a phone for the letter and not the emoji.
    pip = Markup('<span class="pip {}" role="img" aria-label="{}">{}{}\ufe0e</span>')
    return pip.format(colour, name, corner, SUIT_SIGNS[suit])


def suit_in_text(suit: Suit) -> Markup:
    return _in_text(suit, "", suit_name(suit))


def _card_in_text(card: "Card | NamedCard") -> Markup:
    name = card_name(card)
    return _in_text(card.suit, card_corner(card), name) if isinstance(card, Card) else escape(name)


def cards_in_text(cards: "Card | NamedCard | Iterable[Card | NamedCard]") -> Markup:
    """One card, or a list of them, within a sentence."""
    several: Iterable[Any] = (cards,) if isinstance(cards, Card | str) else cards  # a NamedCard is a str
    return Markup(listed(list(map(_card_in_text, several)), "and"))
