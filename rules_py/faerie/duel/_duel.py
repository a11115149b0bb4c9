"""A duel as it stands, and the moves that are legal in it (faerie-duel)."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, Self

from rules_py.core import Card, Reason, RuleError, as_cards, as_flag, bracketed, quoted, written
from rules_py.faerie.draw import Cards
from rules_py.faerie.duel._manoeuvres import MANOEUVRES, Condition, Ending
from rules_py.faerie.duel._steps import REVEAL
from rules_py.faerie.duel._table import DISCARD, INITIATIVE, MANOEUVRE, Table, View


class IllegalMoveError(RuleError):
    """A move that the rules forbid just now."""


def _as_side(side: object) -> int:
    if type(side) is not int or side not in (0, 1):
        raise RuleError(f"A duel's sides are 0 and 1, not {quoted(side)}.")
    return side


class _Choice(NamedTuple):
    side: int
    cards: tuple[Card, ...]
    manoeuvre: str | None
    yields: bool
    panache: bool


class Move(_Choice):
    """A side's choice at the current step.

    `cards` is the one card played, or any number thrown away. When a manoeuvre is on offer, `manoeuvre` is
    its id, or None to go for damage instead. `yields` gives up. `panache` spends 1 before the initiative,
    and the side then still has its card to play.
    """

    __slots__ = ()

    def __new__(
        cls,
        side: int,
        cards: Cards = (),
        manoeuvre: str | None = None,
        yields: bool = False,
        panache: bool = False,
    ) -> Self:
        if manoeuvre is not None and not isinstance(manoeuvre, str):
            raise IllegalMoveError(
                f"A manoeuvre is named in text, such as “disarm”, not {quoted(manoeuvre)}."
            )
        try:
            flags = as_flag(yields, "yields"), as_flag(panache, "panache")
            return super().__new__(cls, _as_side(side), as_cards(cards), manoeuvre, *flags)
        except RuleError as error:
            raise IllegalMoveError(*error.args) from error

    def __repr__(self) -> str:
        said = [repr(self.side)]
        said += [repr(written(self.cards))] if self.cards else []
        said += [f"manoeuvre={self.manoeuvre!r}"] if self.manoeuvre is not None else []
        said += ["yields=True"] if self.yields else []
        said += ["panache=True"] if self.panache else []
        return f"Move({', '.join(said)})"


class Duel(NamedTuple):
    """A duel at one moment, with all that is hidden.

    `chosen` is what each side has laid face down, and `reasons` tells what the last move brought about.
    `seed` is for the next reshuffle. A duel with a stacked pack has none, and cannot reshuffle.
    """

    table: Table
    hands: tuple[tuple[Card, ...], tuple[Card, ...]]
    pack: tuple[Card, ...]
    seed: int | None
    discards: tuple[Card, ...] = ()
    chosen: tuple[tuple[Card, ...] | None, tuple[Card, ...] | None] = (None, None)
    reasons: tuple[Reason, ...] = ()

    def __str__(self) -> str:
        lines = [self.table.state_in_words()]
        for side, (hand, laid) in enumerate(zip(self.hands, self.chosen, strict=True)):
            holding = "" if self.ending else f", holding {written(hand) or 'nothing'}"
            chosen = f", with {written(laid)} laid" if laid and not self.ending else ""
            lines.append(self.table.side_in_words(side) + holding + chosen)
        return "\n".join(lines)

    def __repr__(self) -> str:
        return bracketed(self)

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def ending(self) -> Ending | None:
        return self.table.ending

    @property
    def winner(self) -> int | None:
        return self.table.winner

    @property
    def remaining(self) -> tuple[int, int]:
        """Each side's hit points, or its mooks standing."""
        return self.table.remaining

    @property
    def panache(self) -> tuple[int, int]:
        return self.table.panache

    @property
    def conditions(self) -> tuple[tuple[Condition, ...], tuple[Condition, ...]]:
        return self.table.conditions

    @property
    def waiting(self) -> tuple[int, ...]:
        """The sides that may move now. Where both may, the order makes no difference."""
        table, (first, second) = self.table, self.chosen
        if table.ending or table.stopped:
            return ()
        if first is not None:
            return (1,)
        if second is not None:
            return (0,)
        return (table.attacker,) if table.step is MANOEUVRE or self._attacker_shows() else (0, 1)

    def _attacker_shows(self) -> bool:
        table = self.table
        return (
            table.step is not INITIATIVE
            and table.step is not DISCARD
            and table.rules[REVEAL] == "attacker-first"
        )

    def view(self, side: int) -> View:
        laid = self.chosen[self.table.attacker]
        shown = laid[0] if laid and self._attacker_shows() else None
        return View(_as_side(side), self.hands[side], len(self.hands[1 - side]), shown, self.table)

    def legal_moves(self, side: int) -> Iterator[Move]:
        """A side's legal moves, one at a time, since a large hand can be thrown away in millions of ways."""
        return self._moves_of(_as_side(side))

    def _moves_of(self, side: int) -> Iterator[Move]:
        hand = self.hands[side]
        if side not in self.waiting:
            return
        if self.table.step is MANOEUVRE:
            yield Move(side)
            yield from (Move(side, manoeuvre=manoeuvre.id) for manoeuvre in self.table.offered)
        else:
            for count in range(len(hand) + 1) if self.table.step is DISCARD else (1,):
                yield from (Move(side, cards) for cards in combinations(hand, count))
        if self.table.may_spend_panache(side):
            yield Move(side, panache=True)
        yield Move(side, yields=True)

    def objection(self, move: Move) -> str | None:
        """Why a move is not legal, if it is not."""
        table, (side, cards, manoeuvre, yields, panache) = self.table, move
        if side not in self.waiting:
            return "The duel is over." if table.ending else "That side has no choice to make just now."
        if yields:
            return "A side that gives up does nothing else." if cards or manoeuvre or panache else None
        if panache:
            if cards or manoeuvre:
                return "Spending Panache is a move by itself. Play the card afterwards."
            if not table.may_spend_panache(side):
                return "Panache is spent before the initiative, by a side that has some and is under the cap."
            return None
        if table.step is MANOEUVRE:
            if cards:
                return "The attacker must first choose between a manoeuvre and damage."
            if manoeuvre is None or any(offer.id == manoeuvre for offer in table.offered):
                return None
        if manoeuvre is not None:
            if manoeuvre in MANOEUVRES:
                return f"{MANOEUVRES[manoeuvre].name} is not open just now."
            return f"There is no manoeuvre {quoted(manoeuvre)}."
        if len(cards) != 1 and table.step is not DISCARD:
            return f"The {table.step} step takes one card, not {len(cards)}."
        for card in cards:
            if card not in self.hands[side] or cards.count(card) > 1:
                return f"{table.sides[side].name} does not hold the {card.name}."
        return None
