"""The exact odds of a throw in notation, worked out without trying each way that its dice can fall."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from rules_py.core._errors import TooManyWaysError, quoted
from rules_py.core._language import say
from rules_py.core._notation import (
    MOST_EXPLOSIONS,
    OPERATIONS,
    Group,
    Notation,
    Term,
    parse_notation,
    printed_dice,
)

_MOST_TOTALS = 10_000
_MOST_STEPS = 2_000_000

# For each total, the number of equally likely throws that give it.
Ways = dict[int, int]


def total_odds(notation: str | Notation) -> dict[int, Fraction]:
    """The chance of each total that a throw can give, from the lowest up."""
    ways, throws = ways_to_total(parse_notation(notation))
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}


@lru_cache(maxsize=32)
def ways_to_total(notation: Notation) -> tuple[Ways, int]:
    """The ways to each total, and how many there are in all. Too much work is refused before any is done."""
    *_, totals, steps = _estimate(notation.term)
    if totals > _MOST_TOTALS or steps > _MOST_STEPS:
        raise TooManyWaysError(
            say("The odds of {dice} would take too long to count.", dice=quoted(printed_dice(notation)))
        )
    ways = _ways(notation.term)
    return ways, sum(ways.values())


def _estimate(term: Term) -> tuple[int, int, int, int]:
    """The lowest and highest totals, at most how many there are, and the steps needed to count them."""
    if isinstance(term, int):
        return term, term, 1, 0
    if isinstance(term, Group):
        die = one_die(term)
        low, high = term.kept * min(die), term.kept * max(die)
        totals = high - low + 1
        if term.kept == term.size:
            return low, high, totals, len(die) * (totals if term.size > 1 else 1)
        # A step on packed ways counts for more as they grow longer, and as each of them does.
        words = 1 + (sum(die.values()) ** term.size).bit_length() // 30
        packed = totals * words * (term.kept + words) // 300
        return low, high, totals, len(die) * (term.kept + 1) * (5 * term.kept + words + packed)
    left, right = _estimate(term.left), _estimate(term.right)
    ends = [OPERATIONS[term.name](*pair) for pair in product(left[:2], right[:2])]
    low, high, pairs = min(ends), max(ends), left[2] * right[2]
    return low, high, min(pairs, high - low + 1), left[3] + right[3] + 3 * pairs // 2


def _ways(term: Term) -> Ways:
    if isinstance(term, int):
        return {term: 1}
    if isinstance(term, Group):
        die = one_die(term)
        return die if term.size == term.kept == 1 else (_all if term.kept == term.size else _kept)(term, die)
    ways: Ways = {}
    operation = OPERATIONS[term.name]
    for (left, of_left), (right, of_right) in product(_ways(term.left).items(), _ways(term.right).items()):
        total = operation(left, right)
        ways[total] = ways.get(total, 0) + of_left * of_right
    return ways


def one_die(group: Group) -> Ways:
    sides, lowest = group.die.sides, group.die.lowest
    if group.explodes:
        return {
            tops * sides + face: sides ** (MOST_EXPLOSIONS - tops)
            for tops in range(MOST_EXPLOSIONS + 1)
            for face in range(1, sides + (tops == MOST_EXPLOSIONS))
        }
    falls = product(range(lowest, lowest + sides), repeat=group.die.digits)
    return {int("".join(map(str, fall))): 1 for fall in falls}


def _all(group: Group, die: Ways) -> Ways:
    """The sum of all the dice, by J. C. P. Miller's recurrence for a power of a polynomial."""
    size, low = group.size, min(die)
    higher = [(face - low, ways) for face, ways in die.items() if face > low]
    found = [die[low] ** size]
    for place in range(1, size * (max(die) - low) + 1):
        terms = (((size + 1) * by - place) * ways * found[place - by] for by, ways in higher if by <= place)
        found.append(sum(terms) // (place * die[low]))
    return {total: ways for total, ways in enumerate(found, size * low) if ways}


def _kept(group: Group, die: Ways) -> Ways:
    """The sum of the dice that are kept, found by handing out each face in turn, from the best down.

    The ways to all the totals are packed into one integer, so that a shift adds to every total at once.
    """
    size, kept, low, worse = group.size, group.kept, min(die), sum(die.values())
    if not kept:
        return {0: 1}
    width = (worse**size).bit_length() // 8 + 1
    started, finished = [1] + [0] * (kept - 1), 0  # by how many dice have a face so far
    for face in sorted(die, reverse=group.keeps_highest):
        shift, worse = (face - low) * width * 8, worse - die[face]
        for used in reversed(range(kept)):
            left, ways = size - used, started[used]
            enough = (worse + die[face]) ** left  # the ways in which this face fills every place
            for showing in range(kept - used):
                chosen = comb(left, showing) * die[face] ** showing
                enough -= chosen * worse ** (left - showing)
                if showing:
                    started[used + showing] += ways * chosen << shift * showing
            finished += ways * enough << shift * (kept - used)
    packed = finished.to_bytes(finished.bit_length() // 8 + 1, "little")
    found = (int.from_bytes(packed[at : at + width], "little") for at in range(0, len(packed), width))
    return {total: ways for total, ways in enumerate(found, kept * low) if ways}
