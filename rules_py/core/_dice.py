"""Throwing dice, and the exact odds of any rule that throws them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple, TypeVar

from rules_py.core._chance import Chance
from rules_py.core._errors import RuleError
from rules_py.core._limits import Limit
from rules_py.core._reasons import Reason

Outcome = TypeVar("Outcome", bound=Hashable)

DICE = Limit("The number of dice in one throw", 0, 100)
SIDES = Limit("The number of sides on a die", 2, 100)
MOST_WAYS = 100_000
MOST_THROWS = 50


class Throw(NamedTuple):
    """Dice of one kind, thrown together, with their faces as they fell."""

    sides: int
    faces: tuple[int, ...]


class RollResult(NamedTuple):
    """What a rule makes of its dice: the id of a band of outcome, the figure that decided it, and why."""

    band: str
    total: int
    reasons: Sequence[Reason] = ()


class Dice:
    """What a rule throws. A seed decides the faces, except for any that were `typed` from real dice."""

    def __init__(self, seed: int | Chance = 0, typed: Iterable[int] = ()) -> None:
        self._chance = seed if isinstance(seed, Chance) else Chance(seed)
        self._typed = iter(typed)
        self.throws: list[Throw] = []

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """The faces, lowest first. Throw dice separately if the rule must tell them apart."""
        if len(self.throws) == MOST_THROWS:
            raise RuleError(f"A rule may throw dice {MOST_THROWS} times at most. Give its rerolls an end.")
        faces = self._faces(DICE.check(count), SIDES.check(sides))
        self.throws.append(Throw(sides, faces))
        return tuple(sorted(faces))

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        # The seed's die is thrown even when one is typed, so that typing one changes no other.
        pairs = [(1 + self._chance.below(sides), next(self._typed, 0)) for _ in range(count)]
        return tuple(typed if 1 <= typed <= sides else thrown for thrown, typed in pairs)


class _ThrowsMoreError(Exception):
    """The rule asked for a throw whose faces are not settled yet."""


class _Settled(Dice):
    def __init__(self, faces: tuple[tuple[int, ...], ...]) -> None:
        self._settled, self.throws = iter(faces), []

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        if (faces := next(self._settled, None)) is None:
            raise _ThrowsMoreError(count, sides)
        return faces


@lru_cache(maxsize=8)
def _falls(count: int, sides: int) -> list[tuple[tuple[int, ...], int]]:
    """Each way that the dice can fall, with the number of orders in which it can."""
    return [
        (faces, factorial(count) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, sides + 1), count)
    ]


def odds_of(rule: Callable[[Dice], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each thing that a rule can give, found by running it on every way its dice can fall."""
    tally: Counter[tuple[Outcome, int]] = Counter()
    tried = 0

    def count_from(settled: tuple[tuple[int, ...], ...], ways: int, of: int) -> None:
        nonlocal tried
        try:
            tally[rule(_Settled(settled)), of] += ways
        except _ThrowsMoreError as more:
            count, sides = more.args
        else:
            return
        if (tried := tried + comb(count + sides - 1, count)) > MOST_WAYS:
            raise RuleError(f"These dice can fall in over {MOST_WAYS:,} ways, which is too many to count.")
        for faces, orders in _falls(count, sides):
            count_from((*settled, faces), ways * orders, of * sides**count)

    count_from((), 1, 1)
    odds: dict[Outcome, Fraction] = {}
    for (outcome, of), ways in tally.items():
        odds[outcome] = odds.get(outcome, 0) + Fraction(ways, of)
    return odds
