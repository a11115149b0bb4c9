"""Dealing a mission: a card each for the world, the errand, the opposition and the twist.

Each card's rank picks a row of that part's table. There are fewer `worlds` than ranks, so a higher card is
passed over. The suits pick its places and scenes.
"""

from collections.abc import Sequence
from typing import TypeVar

from rules_py.core import Card, RuleError, Suit
from rules_py.faerie.draw import shuffled_pack

Row = TypeVar("Row")

MOOKS_A_BLADE = 2
PARTS = ("world", "errand", "opposition", "twist")


def _has_row(part: str, card: Card, worlds: int) -> bool:
    return part != "world" or card.rank <= worlds


def deal_mission(seed: int, worlds: int) -> tuple[Card, ...]:
    pack = shuffled_pack(seed)
    dealt: list[Card] = []
    for part in PARTS:
        dealt.append(next(card for card in pack if card not in dealt and _has_row(part, card, worlds)))
    return tuple(dealt)


def redeal_part(mission: tuple[Card, ...], part: str, seed: int, worlds: int) -> tuple[Card, ...]:
    """The mission with a card of another rank for one part."""
    dealt = dict(zip(PARTS, mission, strict=True))
    others = (card for card in shuffled_pack(seed) if card not in mission and card.rank != dealt[part].rank)
    dealt[part] = next(card for card in others if _has_row(part, card, worlds))
    return tuple(dealt.values())


def in_suit_order(rows: Sequence[Row], card: Card) -> list[Row]:
    """Four rows, one to a suit, beginning with this card's and going round."""
    first = list(Suit).index(card.suit)
    return [*rows[first:], *rows[:first]]


def mooks_for(party: int, usual: int = 0) -> int:
    """The size of the band in a mission's last fray, which is never under its `usual` number."""
    return max(usual, party * MOOKS_A_BLADE)


def check_mission(cards: tuple[Card, ...], worlds: int) -> None:
    if len(cards) != len(PARTS):
        raise RuleError(f"A mission takes {len(PARTS)} cards, not {len(cards)}.")
    if not _has_row(PARTS[0], cards[0], worlds):
        raise RuleError(f"The {cards[0].name} names no world. Pass over it, and draw another.")
