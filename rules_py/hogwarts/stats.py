"""The six statistics, and setting them by points or by dice."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import NamedTuple

from rules_py.core import (
    Dice,
    Limit,
    NumberOption,
    RuleError,
    Rules,
    changed_functions,
    figure,
    require_unchanged,
)

D6 = Limit("A d6", 1, 6)
TWO_D6 = Limit("A total of two d6", 2, 12)
SCORE = Limit("A starting score", 1, 5)
BOUGHT_SIZE = Limit("Size, by points,", 1, 3)

STAT_POINTS = figure(
    "stat_points", 10, between=(0, 40), rule="hogwarts-points", label="Points for statistics"
)
LUCKY_ABOVE = NumberOption(
    "lucky_above",
    rule="hogwarts-lucky",
    label="Lucky above",
    why="Rolls worth more than this bar the advantages that alter a statistic. The chapter leaves it blank.",
    limit=Limit("The worth above which rolls are lucky", 0, 30),
    usual=15,
)
REROLL_BELOW = NumberOption(
    "reroll_below",
    rule="hogwarts-reroll",
    label="Poor below",
    why="Rolls worth less than this may be thrown again. The chapter leaves it blank.",
    limit=Limit("The worth below which rolls are poor", 0, 30),
    usual=8,
)


class Stats(NamedTuple):
    """The six statistics. The first four are the qualities."""

    ambition: int
    bravery: int
    fortitude: int
    intellect: int
    agility: int
    size: int

    def by_name(self) -> dict[str, int]:
        return self._asdict()

    def __str__(self) -> str:
        return ", ".join(f"{name.title()} {score}" for name, score in self._asdict().items())


QUALITIES = Stats._fields[:4]
ADDED_TO_CHECKS = Stats._fields[:5]
HOUSES = {
    "gryffindor": "bravery",
    "hufflepuff": "fortitude",
    "ravenclaw": "intellect",
    "slytherin": "ambition",
}


class Row(NamedTuple):
    """The 2d6 totals that give a score."""

    player: range
    non_player: range


TABLE = {
    1: Row(range(2, 4), range(2, 5)),
    2: Row(range(4, 7), range(5, 8)),
    3: Row(range(7, 9), range(8, 10)),
    4: Row(range(9, 11), range(10, 12)),
    5: Row(range(11, 13), range(12, 13)),
}
COSTS = {
    score: figure(
        f"score_{score}_costs",
        usual,
        between=(0, 20),
        rule="hogwarts-points",
        label=f"A score of {score} costs",
    )
    for score, usual in {2: 1, 3: 2, 4: 4, 5: 6}.items()
}


def cost_of(score: int, rules: Rules) -> int:
    """The point cost of one score, from the table. A score of 1 is free."""
    if score <= 1:
        return 0
    return rules[COSTS[score]]


def cost(stats: Stats, rules: Rules) -> int:
    """The four qualities and Agility are paid for. Size is free."""
    points = cost_of(stats.ambition, rules)
    points += cost_of(stats.bravery, rules)
    points += cost_of(stats.fortitude, rules)
    points += cost_of(stats.intellect, rules)
    points += cost_of(stats.agility, rules)
    return points


def player_score(total: int) -> int:
    """The score that the table gives a player for a total of two d6."""
    for score, row in TABLE.items():
        if total in row.player:
            return score
    raise RuleError(f"The table has no score for {total}.")


def non_player_score(total: int) -> int:
    """The score that the meaner table gives for a total of two d6."""
    for score, row in TABLE.items():
        if total in row.non_player:
            return score
    raise RuleError(f"The table has no score for {total}.")


def score_for(total: int, *, player: bool = True) -> int:
    TWO_D6.check(total)
    return player_score(total) if player else non_player_score(total)


def roll(die: Limit, dice: Dice) -> int:
    face: int = dice.roll(1, die.high)[0]
    return face


def faces_of(die: Limit) -> range:
    return range(die.low, die.high + 1)


def roll_stats(dice: Dice) -> tuple[tuple[int, int], ...]:
    """Two d6 are rolled six times."""
    pairs = []
    for _ in range(6):
        first = roll(D6, dice)
        second = roll(D6, dice)
        pairs.append((first, second))
    return tuple(pairs)


def scores_for(totals: Iterable[int]) -> Stats:
    """The scores that these totals give, in the order in which they fell."""
    return Stats(*map(score_for, totals))


def matches_rolls(stats: Stats, totals: Iterable[int]) -> bool:
    """The six scores that were rolled may be put anywhere."""
    return sorted(stats) == sorted(scores_for(totals))


def worth(scores: Iterable[int], rules: Rules) -> int:
    """The point cost of the five highest scores, wherever they are put."""
    highest = sorted(scores, reverse=True)[:5]
    return sum(cost_of(score, rules) for score in highest)


def is_lucky(scores: Iterable[int], rules: Rules) -> bool:
    """Rolls are lucky if their worth is more than the book's figure."""
    return worth(scores, rules) > rules[LUCKY_ABOVE]


def is_poor(scores: Iterable[int], rules: Rules) -> bool:
    """Rolls that are worth too little are poor, and may be rolled again."""
    return worth(scores, rules) < rules[REROLL_BELOW]


def houses_for(stats: Stats) -> list[str]:
    """A house's quality must be the highest of the four. A tie will do."""
    scores = stats.by_name()
    highest = max(scores[quality] for quality in QUALITIES)
    houses = []
    for house, quality in HOUSES.items():
        if scores[quality] == highest:
            houses.append(house)
    return houses


def chance_of(totals: range) -> Fraction:
    faces = faces_of(D6)
    return Fraction(sum(first + second in totals for first, second in product(faces, faces)), len(faces) ** 2)


@cache
def _ways_to_score() -> Counter[Stats]:
    """In how many throws a player rolls each set of scores."""
    require_unchanged(roll, roll_stats, scores_for)
    single = Counter(score_for(first + second) for first, second in product(faces_of(D6), repeat=2))
    ways = Counter[Stats]()
    if changed_functions:  # a copy may care which score is where, as the book's rules do not
        for scores in product(single, repeat=len(Stats._fields)):
            ways[Stats(*scores)] = prod(single[score] for score in scores)
        return ways
    for scores in combinations_with_replacement(single, len(Stats._fields)):
        orders = factorial(len(scores)) // prod(map(factorial, Counter(scores).values()))
        ways[Stats(*scores)] = orders * prod(single[score] for score in scores)
    return ways


def _odds_of_scores(judge: Callable[[Stats, Rules], int], rules: Rules) -> dict[int, Fraction]:
    ways, found = _ways_to_score(), Counter[int]()
    for scores, throws in ways.items():
        found[judge(scores, rules)] += throws
    return {verdict: Fraction(found[verdict], ways.total()) for verdict in sorted(found)}


@lru_cache(maxsize=16)
def worth_odds(rules: Rules) -> dict[int, Fraction]:
    """The chance of each worth, for a player's rolls."""
    return _odds_of_scores(worth, rules)


@lru_cache(maxsize=16)
def luck_odds(rules: Rules) -> tuple[Fraction, Fraction]:
    """The chances of lucky rolls, and of poor ones."""
    lucky, poor = (_odds_of_scores(judge, rules).get(True, Fraction()) for judge in (is_lucky, is_poor))
    return lucky, poor
