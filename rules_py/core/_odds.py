"""The exact odds of any rule, found by running it on every way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from rules_py.core._counted_dice import CountedDice, OrderedDice
from rules_py.core._counting import MOST_STEPS, MOST_WAYS, Counting, Outcome, Start, StartAgain, ThrowsMore
from rules_py.core._dice import Dice
from rules_py.core._errors import TooManyWaysError
from rules_py.core._language import in_figures, say


def odds_of(rule: Callable[[Dice], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each thing that a rule can give, found by running it on every way its dice can fall.

    No choice is taken, and no card has been dealt. Past 100,000 ways, it raises `TooManyWaysError`.
    """
    return count(rule, Counting(Start(), MOST_WAYS, MOST_STEPS))


def count(rule: Callable[[Dice], Outcome], counting: Counting) -> dict[Outcome, Fraction]:
    while True:
        try:
            tally = _tally(rule, counting)
        except StartAgain:
            continue
        odds: dict[Outcome, Fraction] = {}
        for (outcome, of), ways in tally.items():
            odds[outcome] = odds.get(outcome, 0) + Fraction(ways, of)
        return odds


def _tally(rule: Callable[[Dice], Outcome], counting: Counting) -> Counter[tuple[Outcome, int]]:
    """The ways to each outcome, kept apart by the number of throws that they are out of."""
    tally: Counter[tuple[Outcome, int]] = Counter()
    cases: Iterable[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
    kind, tried = OrderedDice if counting.as_they_fell else CountedDice, 0
    # One throw deeper each time round, so that too many ways are noticed before they are tried.
    while True:
        unsettled = []
        for settled, ways, of in cases:
            dice = kind(counting, settled)
            try:
                tally[dice.run(rule), of] += ways
            except ThrowsMore as more:
                (falls,) = more.args
                unsettled.append((settled, ways, of * falls.throws, falls.listed))
                tried += falls.number
                if tried > counting.most_ways:
                    most = in_figures(counting.most_ways)
                    raise TooManyWaysError(
                        say("These dice can fall in over {most} ways, which is too many to count.", most=most)
                    ) from None
            except Exception as error:
                if isinstance(dice, CountedDice) and dice.hidden and not isinstance(error, TooManyWaysError):
                    dice.show(dice.hidden)  # the rule may have tripped on faces that it could not see
                raise
        if not unsettled:
            return tally
        cases = (
            ((*settled, fall), ways * throws, of)
            for settled, ways, of, listed in unsettled
            for fall, throws in listed()
        )
