"""Exact odds, found by counting the hands that a full pack can give."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, product
from math import comb
from typing import NamedTuple

from rules_py.core import (
    DIFFICULTY,
    PACK,
    RANKS,
    RuleError,
    Rules,
    Suit,
    as_flag,
    as_rules,
    bracketed,
    require_unchanged,
    shared_evenly,
)
from rules_py.faerie.contest import (
    Caps,
    as_caps,
    card_shown,
    cards_for_contest,
    contest_winner,
    deal_contest,
    resolve_contest,
)
from rules_py.faerie.draw import SKILL, Draw, fresh_pack, rank_values, shuffled_pack
from rules_py.faerie.magic import (
    after_healing,
    cards_allowed,
    cards_for_spell,
    cards_of_verb,
    goes_astray,
    mishap,
    resolve_spell,
    spell_works,
)
from rules_py.faerie.task import attempt_task, cards_for_task, cards_that_add, resolve_task, task_succeeds
from rules_py.faerie.wounds import HOURS_REST, WAKES_WITH, after_an_hour, after_scene, cap_for

# "So many ways with 0 cards, so many with 1, …" is kept as one integer, _SLOT bits to each count.
# Multiplying two such integers combines two suits. No count overflows: a pack has 2**52 subsets.
_SLOT = len(PACK)

_DRAWING = (fresh_pack, shuffled_pack, Draw)


def _to_one_decimal(chance: Fraction) -> str:
    """A chance as a percentage, which never rounds to 0% or 100%."""
    return f"{float(chance) if chance in (0, 1) else min(max(float(chance), 0.001), 0.999):.1%}"


class ContestOdds(NamedTuple):
    win: Fraction
    stand_off: Fraction
    lose: Fraction

    def __str__(self) -> str:
        win, stand_off, lose = map(_to_one_decimal, self)
        return f"Win {win}, stand-off {stand_off}, lose {lose}"

    def __repr__(self) -> str:
        return bracketed(self)


def _with_cards(tally: int, cards: int) -> int:
    return (tally >> _SLOT * cards) & ((1 << _SLOT) - 1)


@lru_cache(maxsize=64)
def _one_suit_below(values: tuple[int, ...]) -> tuple[int, ...]:
    """For each figure, a tally of the sets of cards from one suit that add up to less."""
    if not all(isinstance(value, int) and value >= 0 for value in values):
        raise RuleError("Exact odds need each card's value to be a whole number, from 0 up.")
    exactly = [1] + [0] * sum(values)
    for rank in RANKS:
        for total in range(len(exactly) - 1, values[rank] - 1, -1):
            exactly[total] += exactly[total - values[rank]] << _SLOT
    return (0, *accumulate(exactly))


def _odds(
    succeeds: Callable[[int], bool], short_of: Callable[[int], int], highest: int, cards: int
) -> Fraction:
    """The chance of a total that `succeeds`, from the number of hands that fall `short_of` each total."""
    hands, good, last = comb(len(PACK), cards), 0, False
    for total in range(highest + 1):
        # Hands are counted only where the verdict turns, which by the book is once.
        if (verdict := bool(succeeds(total))) != last:
            reaching = hands - short_of(total)
            good, last = good + (reaching if verdict else -reaching), verdict
    return Fraction(good, hands)


def task_odds(skill: int, difficulty: int, cap: int | None = None, rules: Rules | None = None) -> Fraction:
    """The chance that a task succeeds."""
    require_unchanged(*_DRAWING, cards_that_add, resolve_task, attempt_task)
    return best_suit_odds(skill, difficulty, cap, as_rules(rules))


def best_suit_odds(skill: int, difficulty: int, cap: int | None, rules: Rules) -> Fraction:
    """The chance of a task that is drawn from the book's pack, and added up in the book's way."""
    cards, values = min(cards_for_task(SKILL.check(skill), rules), len(PACK)), rank_values(cap, rules)
    below = _one_suit_below(values)
    DIFFICULTY.check(difficulty)

    def short_of(total: int) -> int:
        if skill == 0 and cards:  # the lowest card counts
            return comb(len(PACK), cards) - comb(sum(values[card.rank] >= total for card in PACK), cards)
        return _with_cards(below[total] ** len(Suit), cards)  # every suit falls short

    return _odds(lambda total: task_succeeds(total, difficulty), short_of, sum(values), cards)


def spell_odds(
    skill: int,
    magic_level: int,
    difficulty: int,
    cap: int | None = None,
    rules: Rules | None = None,
    *,
    fitting: bool = True,
) -> Fraction:
    """The chance that a spell works, which is the same for every verb."""
    require_unchanged(*_DRAWING, cards_of_verb, resolve_spell)
    drawn = cards_for_spell(skill, magic_level)
    cards = min(drawn, cards_allowed(drawn, as_flag(fitting, "fitting")))
    odds = one_suit_odds(cards, difficulty, cap, as_rules(rules))
    return odds if fitting or cards else Fraction()


def one_suit_odds(cards: int, difficulty: int, cap: int | None, rules: Rules) -> Fraction:
    """The chance of a spell that is drawn from the book's pack, and added up in the book's way."""
    cards, values = min(cards, len(PACK)), rank_values(cap, rules)
    below = _one_suit_below(values)
    DIFFICULTY.check(difficulty)

    def short_of(total: int) -> int:  # the spell's own suit falls short, whatever the other cards are
        return _with_cards(below[total] * (1 + (1 << _SLOT)) ** (len(PACK) - len(RANKS)), cards)

    return _odds(lambda total: spell_works(total, difficulty), short_of, sum(values), cards)


def mishap_odds(skill: int, magic_level: int, difficulty: int, cap: int | None, rules: Rules) -> Fraction:
    """The chance that a spell fails and goes astray."""
    require_unchanged(mishap)
    if not goes_astray(cards_for_spell(skill, magic_level), rules):
        return Fraction()
    return 1 - spell_odds(skill, magic_level, difficulty, cap, rules)


def all_rounder_odds(points: int, skills: int, difficulty: int, rules: Rules) -> Fraction:
    """The chance of a task in any one of so many skills, among which the points are shared evenly."""
    chances = (task_odds(level, difficulty, rules=rules) for level in shared_evenly(points, skills))
    return sum(chances, Fraction()) / skills


def resting_odds(
    skill: int, difficulty: int, hit_points: int, full: int, hours: int, rules: Rules
) -> Fraction:
    """The chance of a task once the scene has ended, and so many hours of rest have passed."""
    left = after_scene(hit_points, full, rules[WAKES_WITH])
    for _ in range(hours):
        left = after_an_hour(left, full, rules[WAKES_WITH], rules[HOURS_REST])
    return task_odds(skill, difficulty, cap_for(left, full), rules)


def healed_odds(skill: int, difficulty: int, hit_points: int, full: int, rules: Rules) -> Fraction:
    """The chance of a task in the next scene, after a healing spell has worked."""
    left = after_healing(after_scene(hit_points, full, rules[WAKES_WITH]), full, rules)
    return task_odds(skill, difficulty, cap_for(left, full), rules)


def contest_odds(
    first: int, second: int, rules: Rules | None = None, *, caps: Caps = (None, None)
) -> ContestOdds:
    """The chances that the first of two skills wins, stands off, and loses."""
    require_unchanged(*_DRAWING, card_shown, deal_contest, resolve_contest)
    rules = as_rules(rules)
    mine, theirs = cards_for_contest(SKILL.check(first)), cards_for_contest(SKILL.check(second))
    my_pools, their_pools = (_pools(rank_values(cap, rules)) for cap in as_caps(caps))

    @cache
    def deals(my_pool: frozenset[int], their_pool: frozenset[int]) -> int:
        """The deals in which each side has only cards of its pool. Each that both could have goes to one."""
        both, only_mine = len(Suit) * len(my_pool & their_pool), len(Suit) * len(my_pool - their_pool)
        return sum(
            comb(both, taken)
            * comb(only_mine, mine - taken)
            * comb(len(Suit) * len(their_pool) - taken, theirs)
            for taken in range(max(0, mine - only_mine), min(mine, both) + 1)
        )

    ways = Counter[int | None]()
    for (my_best, under, up_to), (their_best, their_under, their_up_to) in product(my_pools, their_pools):
        with_my_best = deals(up_to, their_up_to) - deals(under, their_up_to)
        without_theirs = deals(up_to, their_under) - deals(under, their_under)
        ways[contest_winner(my_best, their_best)] += with_my_best - without_theirs
    return ContestOdds(*(Fraction(ways[winner], ways.total()) for winner in (0, None, 1)))


@lru_cache(maxsize=64)
def _pools(values: tuple[int, ...]) -> list[tuple[int, frozenset[int], frozenset[int]]]:
    """Each value, with the ranks that are worth less, and those that are worth no more."""
    return [
        (
            value,
            frozenset(rank for rank in RANKS if values[rank] < value),
            frozenset(rank for rank in RANKS if values[rank] <= value),
        )
        for value in {values[rank] for rank in RANKS}
    ]
