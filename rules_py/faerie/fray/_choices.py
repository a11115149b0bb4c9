"""What anyone can choose to do in a fray, besides the moves of a duel. `who` and `foe` are places in it."""

from dataclasses import dataclass

from rules_py.core import Card, Limit, RuleError, as_cards, one_of
from rules_py.faerie.duel import Move
from rules_py.faerie.fray._fighters import MOST_WAYS
from rules_py.faerie.fray._meddling import Effect

MOST_ON_A_SIDE = 8
_PLACE = Limit("A fighter's place", 0, 2 * MOST_ON_A_SIDE - 1)
_WAY = Limit("A way's place", 0, MOST_WAYS - 1)


@dataclass(frozen=True)
class _ByOne:
    who: int

    def __post_init__(self) -> None:
        _PLACE.check(self.who)


@dataclass(frozen=True)
class TakePoint(_ByOne):
    """A Blade steps up against a foe, and relieves whoever was there."""

    foe: int

    def __post_init__(self) -> None:
        super().__post_init__()
        _PLACE.check(self.foe)


@dataclass(frozen=True)
class Meddle(_ByOne):
    """A fighter meddles in the bout against `foe`, by the `way` at that place in their ways.

    `cards` is a draw from a real pack.
    """

    way: int
    effect: Effect
    foe: int
    cards: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        _WAY.check(self.way)
        _PLACE.check(self.foe)
        object.__setattr__(self, "effect", one_of(Effect, self.effect, "An effect"))
        object.__setattr__(self, "cards", as_cards(self.cards))


@dataclass(frozen=True)
class HoldBack(_ByOne):
    """A fighter does not meddle this round."""


@dataclass(frozen=True)
class SpendPanache(_ByOne):
    """A fighter spends Panache before a meddling draw. One who holds the point spends it by a `Move`."""


@dataclass(frozen=True)
class Leave(_ByOne):
    """A fighter flees, and is out."""


@dataclass(frozen=True)
class RealCard(_ByOne):
    """Someone who holds the point plays a card from a real pack, whatever the fray has dealt them."""

    card: Card

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(cards := as_cards([self.card])) != 1:
            raise RuleError(f"One card is played at a time, not {len(cards)}.")
        object.__setattr__(self, "card", cards[0])


Choice = TakePoint | Meddle | HoldBack | SpendPanache | Leave | RealCard | Move
