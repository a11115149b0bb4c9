"""Competing checks, and the wand duel that is a series of them (hogwarts-spells, hogwarts-knocks)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product

from rules_py.core import Dice, Limit, RuleError, as_figures, bracketed, counted, require_unchanged
from rules_py.hogwarts.check import (
    BONUS,
    D20,
    YOUTH_SPENT,
    Roll,
    check_total,
    total_with_youth,
    youth_allowed,
)
from rules_py.hogwarts.knocks import KNOCKS, SIZE, is_out
from rules_py.hogwarts.stats import D6, faces_of, roll
from rules_py.hogwarts.years import FIRST_YOUTH

YOUTH_LEFT = Limit("Youth", 0, FIRST_YOUTH.limit.high)

Pair = tuple[int, int]

_SIDES = ("first", "second")


class Turn(StrEnum):
    """What is done after a throw. Links store the letters."""

    SPEND = "y"
    SETTLE = "s"
    EXCHANGE = "x"


def side_behind(first: int, second: int) -> int | None:
    """When two compete, the side with the lower total loses: 0 or 1."""
    if first < second:
        return 0
    if second < first:
        return 1
    return None  # a tie leaves things as they were


def next_to_spend(rolls: tuple[Roll, Roll], youth: Pair) -> int | None:
    """In a competition, whoever is behind may spend Youth, if they can."""
    side = side_behind(rolls[0].total, rolls[1].total)
    if side is not None and rolls[side].may_spend(youth[side]):
        return side
    return None


def knocks_after(knocks: Pair, loser: int | None) -> Pair:
    """In a wand duel, whoever loses takes a knock. On a tie nobody does."""
    first, second = knocks
    if loser == 0:
        first += 1
    if loser == 1:
        second += 1
    return first, second


@dataclass(frozen=True)
class Competition:
    """Two who compete. With `sizes` it is a wand duel, and each lost exchange is a knock.

    `youth` is what each side has left, and `rolls` the latest exchange, open until it is settled.
    """

    bonuses: Pair
    youth: Pair = (0, 0)
    sizes: Pair | None = None
    knocks: Pair = (0, 0)
    _: KW_ONLY
    rolls: tuple[Roll, Roll] | None = None
    settled: bool = True

    def __post_init__(self) -> None:
        if self.rolls is None:  # later states come from the rules, and not from a caller
            limits = {"bonuses": BONUS, "youth": YOUTH_LEFT, "sizes": SIZE, "knocks": KNOCKS}
            for name, limit in limits.items():
                if name != "sizes" or self.sizes is not None:
                    object.__setattr__(self, name, as_figures(getattr(self, name), name, limit))

    def __str__(self) -> str:
        lines = [f"{'Wand duel' if self.sizes else 'Competition'}: {self._state_in_words()}"]
        for side, name in enumerate(_SIDES):
            rolled = self.rolls and f"{self.rolls[side]} makes {self.rolls[side].total}"
            said = [rolled or f"bonus {self.bonuses[side]}", f"{self.youth[side]} Youth left"]
            if self.sizes:
                said.append(f"{counted(self.knocks[side], 'knock')} at Size {self.sizes[side]}")
            lines.append(f"{name.title()}: {', '.join(said)}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return bracketed(self)

    def _state_in_words(self) -> str:
        if self.out is not None:
            return f"the {_SIDES[self.out]} side is out"
        if self.behind is None:
            return "a tie" if self.rolls else "nobody has rolled"
        if not self.settled:
            return f"the {_SIDES[self.behind]} side is behind, and may spend Youth"
        if self.sizes:
            return f"the {_SIDES[self.behind]} side takes a knock"
        return f"the {_SIDES[1 - self.behind]} side wins"

    @property
    def totals(self) -> Pair | None:
        return self.rolls and (self.rolls[0].total, self.rolls[1].total)

    @property
    def behind(self) -> int | None:
        return self.totals and side_behind(*self.totals)

    @property
    def ahead(self) -> int | None:
        return None if self.behind is None else 1 - self.behind

    @property
    def spender(self) -> int | None:
        return None if self.settled or self.rolls is None else next_to_spend(self.rolls, self.youth)

    @property
    def out(self) -> int | None:
        if self.sizes is None:
            return None
        return next((side for side in (0, 1) if is_out(self.knocks[side], self.sizes[side])), None)

    def exchange(self, d20s: Pair) -> "Competition":
        """Both sides roll."""
        d20s = as_figures(d20s, "d20s", D20)
        if not self.settled or self.out is not None:
            raise RuleError("There is no new exchange to roll for just now.")
        rolls = Roll(d20s[0], self.bonuses[0]), Roll(d20s[1], self.bonuses[1])
        return replace(self, rolls=rolls, settled=False)._settled_unless_spending()

    def spend(self, d6: int) -> "Competition":
        """Whoever is behind spends 1 Youth, and rolls this."""
        D6.check(d6)
        if (side := self.spender) is None or self.rolls is None:
            raise RuleError("Nobody may spend Youth just now.")
        first, second = self.rolls
        rolls = (first, second.with_youth(d6)) if side else (first.with_youth(d6), second)
        return replace(self, rolls=rolls, youth=_added(self.youth, side, -1))._settled_unless_spending()

    def settle(self) -> "Competition":
        """Whoever is behind accepts it, and in a wand duel takes a knock."""
        if self.settled:
            raise RuleError("This exchange is already settled.")
        knocks = knocks_after(self.knocks, self.behind) if self.sizes else self.knocks
        return replace(self, knocks=knocks, settled=True)

    def _settled_unless_spending(self) -> "Competition":
        return self.settle() if self.spender is None else self


def _added(pair: Pair, side: int, more: int) -> Pair:
    return pair[0] + more * (side == 0), pair[1] + more * (side == 1)


def roll_exchange(before: Competition, dice: Dice) -> Competition:
    """Each side throws a d20, the first side first."""
    return before.exchange((roll(D20, dice), roll(D20, dice)))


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
        return roll_exchange(replace(before, bonuses=next(bonuses, start.bonuses)), dice)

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
    require_unchanged(roll, Roll, Competition, roll_exchange, side_behind)
    require_unchanged(next_to_spend, total_with_youth, youth_allowed)
    totals = ([check_total(face, BONUS.check(bonus)) for face in faces_of(D20)] for bonus in (first, second))
    dice = YOUTH_SPENT.check(youth[0]), YOUTH_SPENT.check(youth[1])
    ways = Counter[int]()
    for margin, throws in Counter(mine - theirs for mine, theirs in product(*totals)).items():
        ways.update({winner: throws * count for winner, count in _endings(margin, dice).items()})
    win, tie, lose = (Fraction(ways[winner], ways.total()) for winner in (1, 0, -1))
    return win, tie, lose


@cache
def _endings(margin: int, youth: Pair) -> Counter[int]:
    """In how many throws of the Youth dice, spent or not, the first side wins (1), ties or loses (-1)."""
    behind = int(margin > 0)
    if not margin or not youth[behind]:
        return Counter({(margin > 0) - (margin < 0): D6.high ** sum(youth)})
    gains = (-face if behind else face for face in faces_of(D6))
    return sum((_endings(margin + gain, _added(youth, behind, -1)) for gain in gains), Counter())
