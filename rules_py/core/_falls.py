"""The ways in which one throw can fall, as far as a rule can tell them apart."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations_with_replacement, groupby, product
from math import comb, factorial, prod
from typing import Any, NamedTuple

from rules_py.core._errors import TooManyWaysError
from rules_py.core._faces import Die
from rules_py.core._kinds import Question, Total, scorer
from rules_py.core._kinds_odds import Faces, Heaps, Shares, exploding_shares
from rules_py.core._notation import Group, Notation, Numbering
from rules_py.core._notation_odds import one_die, ways_to_total
from rules_py.core._notation_throws import die_of
from rules_py.core._packs import Pack

_MOST_SHARES = 50_000

Piles = Sequence[tuple[list[int], int]]  # the cards that a draw comes from, and how many from each pile


class Falls(NamedTuple):
    """How many falls there are, how many throws they stand for, and what lists each with its share of those.

    They are listed only if they prove to be few enough.
    """

    number: int
    throws: int
    listed: Callable[[], Iterable[tuple[Any, int]]]


def of_ways(ways: Mapping[Any, int]) -> Falls:
    return Falls(len(ways), sum(ways.values()), ways.items)


def of_answers(names: list[str], ways: Mapping[tuple[Any, ...], int]) -> Falls:
    return of_ways(ways)._replace(
        listed=lambda: ((dict(zip(names, each, strict=True)), ways[each]) for each in ways)
    )


def sums(count: int, sides: int) -> Falls:
    group = Group(count, Numbering(sides), False, count, True)
    return of_ways(ways_to_total(Notation(group, f"{count}d{sides}"))[0])


def in_any_order(count: int, faces: Mapping[Any, int]) -> Falls:
    """Dice whose order the rule does not see. `faces` has the weight of each, from the lowest up."""
    listed = partial(_unordered, count, tuple(faces.items()))
    return Falls(comb(count + len(faces) - 1, count), sum(faces.values()) ** count, listed)


@lru_cache(maxsize=32)
def _unordered(count: int, faces: tuple[tuple[Any, int], ...]) -> list[tuple[tuple[Any, ...], int]]:
    weights, orders = dict(faces), factorial(count)
    return [
        (
            fall,
            orders
            * prod(map(weights.__getitem__, fall))
            // prod([factorial(fall.count(face)) for face in set(fall)]),
        )
        for fall in combinations_with_replacement(weights, count)
    ]


def kept_of(group: Group) -> Falls:
    """The values of the dice that a throw in notation keeps."""
    every = in_any_order(group.size, one_die(group))
    kept = slice(group.size - group.kept, None) if group.keeps_highest else slice(group.kept)
    return every._replace(listed=lambda: ((fall[kept], ways) for fall, ways in every.listed()))


def in_order(count: int, sides: int) -> Falls:
    """Dice whose every face the rule sees in its place."""
    return Falls(
        sides**count,
        sides**count,
        lambda: ((faces, 1) for faces in product(range(1, sides + 1), repeat=count)),
    )


def hands(piles: Piles, sorts: Sequence[Any]) -> Falls:
    """Hands whose order the rule does not see. `sorts` is the same for cards that it cannot tell apart."""
    *emptied, (pile, count) = piles
    certain = tuple(chain.from_iterable(cards for cards, _ in emptied))
    alike: dict[Any, list[int]] = {}
    for number in pile:
        alike.setdefault(sorts[number - 1], []).append(number)
    sets = list(alike.values())
    of_size = [1] + [0] * count
    for cards in sets:
        of_size = [sum(of_size[max(0, size - len(cards)) : size + 1]) for size in range(count + 1)]
    return Falls(of_size[count], comb(len(pile), count), lambda: _hands(sets, count, certain, 1))


def _hands(
    sets: list[list[int]], count: int, held: tuple[int, ...], ways: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    if not count:
        yield held, ways
        return
    later = sum(map(len, sets))
    for place, cards in enumerate(sets):
        later -= len(cards)
        for many in range(max(1, count - later), min(count, len(cards)) + 1):
            rest = sets[place + 1 :] if many < count else []
            yield from _hands(rest, count - many, (*held, *cards[:many]), ways * comb(len(cards), many))


def scores_of(
    source: Die | Pack, items: Iterable[Any], questions: Iterable[Question]
) -> list[tuple[Any, ...]]:
    """What each of those faces or cards scores for each question."""
    scorers = [scorer(question, source) for question in questions]
    return [tuple([score(item) for score in scorers]) for item in items]


def heaps_of_dice(dice: Iterable[tuple[Die, int]], questions: Collection[Question]) -> Heaps:
    heaps: list[Faces] = []
    shares: Shares = (((), 1),)
    for die, count in dice:
        scores, again = scores_of(die, die.faces, questions), die.explodes_at
        plain = [each for number, each in enumerate(scores, 1) if number not in again]
        heaps += [_heap(scores[number - 1] for number in again), _heap(plain)]
        more = exploding_shares(count, len(again), len(plain)) if again else (((0, count), 1),)
        if len(shares) * len(more) > _MOST_SHARES:
            raise TooManyWaysError
        shares = tuple((left + right, ways * others) for left, ways in shares for right, others in more)
    return Heaps(tuple(heaps), shares)


def of_plain_pool(pool: Heaps, questions: Iterable[Question]) -> int:
    """How many falls a pool has, if its dice do not explode and are only scored and added. If not, 0."""
    if pool.are_cards or pool.unkept or len(pool.shares) > 1:
        return 0
    if not all(isinstance(question, Total) for question in questions):
        return 0
    sizes = zip(pool.shares[0][0], pool.heaps, strict=True)
    return prod(comb(count + len(heap) - 1, count) for count, heap in sizes if heap)


def heaps_of_group(group: Group, questions: Iterable[Question]) -> Heaps:
    ways = one_die(group)
    values = sorted(ways, reverse=group.keeps_highest)
    scored = list(zip(scores_of(die_of(group), values, questions), values, strict=True))
    if group.kept == group.size:
        scored.sort(key=lambda each: each[0])
    runs = groupby(scored, key=lambda each: each[0])
    heap = tuple((scores, sum(ways[value] for _, value in run)) for scores, run in runs)
    return Heaps((heap,), (((group.size,), 1),), unkept=group.size - group.kept)


def heaps_of_cards(piles: Piles, scores: Sequence[tuple[Any, ...]]) -> Heaps:
    heaps = tuple(_heap(scores[number - 1] for number in pile) for pile, _ in piles)
    return Heaps(heaps, ((tuple(count for _, count in piles), 1),), are_cards=True)


def _heap(scores: Iterable[tuple[Any, ...]]) -> Faces:
    return tuple(Counter(scores).items())
