"""Competing checks, and the wand duel that is a series of them (hogwarts-spells, hogwarts-knocks)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product

from rules_py.core import Dice, Limit, RuleError
from rules_py.hogwarts.check import BONUS, D20, YOUTH_SPENT, Roll
from rules_py.hogwarts.knocks import is_out
from rules_py.hogwarts.stats import D6, roll
from rules_py.hogwarts.years import FIRST_YOUTH

YOUTH_LEFT = Limit("Youth", 0, FIRST_YOUTH.limit.high)

Pair = tuple[int, int]


class Turn(StrEnum):
    """What is done after a throw. Links store the letters."""

    SPEND = "y"
    SETTLE = "s"
    EXCHANGE = "x"


@dataclass(frozen=True)
class Competition:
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
    def ahead(self) -> int | None:
        return None if self.behind is None else 1 - self.behind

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

    def exchange(self, d20s: Pair) -> "Competition":
        if not self.settled or self.out is not None:
            raise RuleError("There is no new exchange to roll for just now.")
        rolls = Roll(d20s[0], self.bonuses[0]), Roll(d20s[1], self.bonuses[1])
        return replace(self, rolls=rolls, settled=False)._unless_open()

    def spend(self, d6: int) -> "Competition":
        if (side := self.spender) is None or self.rolls is None:
            raise RuleError("Nobody may spend Youth just now.")
        first, second = self.rolls
        rolls = (first, second.with_youth(d6)) if side else (first.with_youth(d6), second)
        return replace(self, rolls=rolls, youth=_added(self.youth, side, -1))._unless_open()

    def settle(self) -> "Competition":
        """Whoever is behind accepts it, and in a wand duel takes a knock."""
        if self.settled:
            raise RuleError("This exchange is already settled.")
        return replace(self, knocks=_added(self.knocks, self.behind, 1), settled=True)

    def _unless_open(self) -> "Competition":
        return self.settle() if self.spender is None else self


def _added(pair: Pair, side: int | None, more: int) -> Pair:
    return pair[0] + more * (side == 0), pair[1] + more * (side == 1)


def compete(
    start: Competition,
    turns: Iterable[str],
    dice: Dice,
    *,
    wand_duel: bool,
    earlier_bonuses: Sequence[Pair] = (),
) -> list[Competition]:
    """How things stand after the first throw, and after each turn up to any that is not allowed.

    A plain competition is one exchange. A wand duel has more, until somebody is out. Its first exchanges
    may have been thrown with `earlier_bonuses`.
    """
    bonuses = iter(earlier_bonuses)

    def exchange(before: Competition) -> Competition:
        return replace(before, bonuses=next(bonuses, start.bonuses)).exchange(
            (roll(D20, dice), roll(D20, dice))
        )

    history = [exchange(start)]
    for turn in turns:
        now = history[-1]
        if turn == Turn.SPEND and now.spender is not None:
            history.append(now.spend(roll(D6, dice)))
        elif turn == Turn.EXCHANGE and wand_duel and now.settled and now.out is None:
            history.append(exchange(now))
        elif turn == Turn.SETTLE and not now.settled:
            history.append(now.settle())
        else:
            break
    return history


def competing_odds(first: int, second: int, youth: Pair = (0, 0)) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the first bonus wins, ties and loses. Whoever is behind spends up to their `youth`."""
    lead, faces = BONUS.check(first) - BONUS.check(second), range(D20.low, D20.high + 1)
    dice = YOUTH_SPENT.check(youth[0]), YOUTH_SPENT.check(youth[1])
    ways = Counter[int]()
    for margin, throws in Counter(lead + mine - theirs for mine, theirs in product(faces, faces)).items():
        ways.update({winner: throws * count for winner, count in _endings(margin, dice).items()})
    win, tie, lose = (Fraction(ways[winner], ways.total()) for winner in (1, 0, -1))
    return win, tie, lose


@cache
def _endings(margin: int, youth: Pair) -> Counter[int]:
    """In how many throws of the Youth dice, spent or not, the first side wins (1), ties or loses (-1)."""
    behind = int(margin > 0)
    if not margin or not youth[behind]:
        return Counter({(margin > 0) - (margin < 0): D6.high ** sum(youth)})
    gains = (-face if behind else face for face in range(D6.low, D6.high + 1))
    return sum((_endings(margin + gain, _added(youth, behind, -1)) for gain in gains), Counter())
