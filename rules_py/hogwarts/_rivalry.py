"""Competing checks, and the wand duel that is a series of them (hogwarts-spells, hogwarts-knocks)."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rules_py._errors import RuleError
from rules_py._limits import Limit
from rules_py.hogwarts._check import BONUS, D20, Roll
from rules_py.hogwarts._years import FIRST_YOUTH

YOUTH_LEFT = Limit("Youth", 0, FIRST_YOUTH)
SIZE = Limit("Size", 1, 20)

Pair = tuple[int, int]


def is_out(knocks: int, size: int) -> bool:
    return knocks > size


@dataclass(frozen=True)
class Rivalry:
    """`youth` is what each side has left, and `rolls` the latest exchange, open until it is settled."""

    bonuses: Pair
    youth: Pair
    sizes: Pair
    knocks: Pair = (0, 0)
    rolls: tuple[Roll, Roll] | None = None
    settled: bool = True

    @property
    def behind(self) -> int | None:
        """On a tie nobody is, and things stay as they were."""
        if self.rolls is None or self.rolls[0].total == self.rolls[1].total:
            return None
        return int(self.rolls[1].total < self.rolls[0].total)

    @property
    def spender(self) -> int | None:
        """Whoever is behind may spend next, if they can."""
        side = self.behind
        if self.settled or side is None or self.rolls is None:
            return None
        return side if self.rolls[side].may_spend(self.youth[side]) else None

    @property
    def out(self) -> int | None:
        return next((side for side in (0, 1) if is_out(self.knocks[side], self.sizes[side])), None)

    def exchange(self, d20s: Pair) -> "Rivalry":
        if not self.settled or self.out is not None:
            raise RuleError("There is no new exchange to roll for just now.")
        rolls = Roll(d20s[0], self.bonuses[0]), Roll(d20s[1], self.bonuses[1])
        return replace(self, rolls=rolls, settled=False)._unless_open()

    def spend(self, d6: int) -> "Rivalry":
        if (side := self.spender) is None or self.rolls is None:
            raise RuleError("Nobody may spend Youth just now.")
        first, second = self.rolls
        rolls = (first, second.with_youth(d6)) if side else (first.with_youth(d6), second)
        return replace(self, rolls=rolls, youth=_added(self.youth, side, -1))._unless_open()

    def settle(self) -> "Rivalry":
        """Whoever is behind accepts it, and in a wand duel takes a knock."""
        if self.settled:
            raise RuleError("This exchange is already settled.")
        return replace(self, knocks=_added(self.knocks, self.behind, 1), settled=True)

    def _unless_open(self) -> "Rivalry":
        return self.settle() if self.spender is None else self


def _added(pair: Pair, side: int | None, more: int) -> Pair:
    return pair[0] + more * (side == 0), pair[1] + more * (side == 1)


def competing_odds(first: int, second: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the first bonus wins, ties and loses, before any Youth."""
    lead, faces = BONUS.check(first) - BONUS.check(second), range(D20.low, D20.high + 1)
    margins = [lead + mine - theirs for mine, theirs in product(faces, faces)]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    return (
        Fraction(wins, len(margins)),
        Fraction(ties, len(margins)),
        Fraction(len(margins) - wins - ties, len(margins)),
    )
