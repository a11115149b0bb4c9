"""Simple fencing, and any other rivalry (faerie-contest)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_py.core import Card, Reason, RuleError, Rules, as_cards, as_rules, because, bracketed, quoted
from rules_py.faerie.draw import Cards, Draw

Caps = tuple[int | None, int | None]


@dataclass(frozen=True)
class ContestResult:
    draws: tuple[Draw, ...]
    best: tuple[Card, ...]
    values: tuple[int, ...]
    winner: int | None
    reasons: tuple[Reason, ...]

    def __str__(self) -> str:
        first, second = (f"{value} from {draw}" for value, draw in zip(self.values, self.draws, strict=True))
        ending = {0: "the first side wins", 1: "the second side wins", None: "a stand-off"}[self.winner]
        return f"Contest: {first} against {second}, {ending}"

    def __repr__(self) -> str:
        return bracketed(self)


def cards_for_contest(skill: int) -> int:
    """Each side draws its skill in cards. With no skill it still draws one."""
    return max(1, skill)


def card_shown(draw: Draw) -> Card:
    """Each side shows its single highest value. Suits do not add."""
    return max(draw.cards, key=draw.value)


def contest_winner(first: int, second: int) -> int | None:
    """The side with the higher value wins: 0 for the first, or else 1."""
    if first > second:
        return 0
    if second > first:
        return 1
    return None  # a stand-off


def as_caps(caps: Caps) -> Caps:
    if not isinstance(caps, tuple | list) or len(caps) != 2:
        raise RuleError(f"A contest takes two caps, such as (9, None), not {quoted(caps)}.")
    return caps


def deal_contest(
    skills: tuple[int, int], pack: Sequence[Card], typed: tuple[Sequence[Card], Sequence[Card]] = ((), ())
) -> tuple[Sequence[Card], Sequence[Card]]:
    """Both hands from one pack, the first side's first. A side whose cards were `typed` keeps those."""
    rest = [card for card in pack if card not in (*typed[0], *typed[1])]
    first = typed[0] or rest[: cards_for_contest(skills[0])]
    second = typed[1] or [card for card in rest if card not in first][: cards_for_contest(skills[1])]
    return first, second


def resolve_contest(
    first: Cards, second: Cards, rules: Rules | None = None, *, caps: Caps = (None, None)
) -> ContestResult:
    """The result of a contest whose cards have been drawn. `winner` is 0, 1, or None for a stand-off."""
    rules = as_rules(rules)
    draws = tuple(
        Draw.of(cards, cap, rules) for cards, cap in zip((first, second), as_caps(caps), strict=True)
    )
    if not all(draw.cards for draw in draws):
        raise RuleError("In a contest each side draws at least one card.")
    as_cards(draws[0].cards + draws[1].cards)  # they share one pack

    best = tuple(map(card_shown, draws))
    values = tuple(map(Draw.value, draws, best))
    winner = contest_winner(*values)

    reasons = []
    for side, draw in enumerate(draws):
        reasons += draw.revalued(side)
        reasons.append(because("faerie-contest", "highest", side=side, card=best[side], value=values[side]))
    reasons.append(because("faerie-contest", "contested", high=max(values), low=min(values), winner=winner))
    return ContestResult(draws, best, values, winner, tuple(reasons))
