"""Exact odds, found by counting the hands that a full pack can give."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb
from typing import NamedTuple

from rules_py.core import DIFFICULTY, PACK, RANKS, Rules, Suit, as_rules, bracketed, shared_evenly
from rules_py.faerie.contest import Caps, as_caps, cards_for_contest
from rules_py.faerie.draw import SKILL, rank_values
from rules_py.faerie.magic import after_healing, cards_for_spell, goes_astray
from rules_py.faerie.task import cards_for_task
from rules_py.faerie.wounds import HOURS_REST, WAKES_WITH, after_an_hour, after_scene, cap_for

# "So many ways with 0 cards, so many with 1, …" is kept as one integer, _SLOT bits to each count.
# Multiplying two such integers combines two suits. No count overflows: a pack has 2**52 subsets.
_SLOT = len(PACK)


def _percent(chance: Fraction) -> str:
    """A chance as a percentage, which never rounds to 0% or 100%."""
    return f"{float(chance) if chance in (0, 1) else min(max(float(chance), 0.001), 0.999):.1%}"


class ContestOdds(NamedTuple):
    win: Fraction
    stand_off: Fraction
    lose: Fraction

    def __str__(self) -> str:
        return f"Win {_percent(self.win)}, stand-off {_percent(self.stand_off)}, lose {_percent(self.lose)}"

    def __repr__(self) -> str:
        return bracketed(self)


def _with_cards(tally: int, cards: int) -> int:
    return (tally >> _SLOT * cards) & ((1 << _SLOT) - 1)


@lru_cache(maxsize=64)
def _one_suit_below(values: tuple[int, ...]) -> tuple[int, ...]:
    """For each figure, a tally of the sets of cards from one suit that add up to less."""
    exactly = [1] + [0] * sum(values)
    for rank in RANKS:
        for total in range(len(exactly) - 1, values[rank] - 1, -1):
            exactly[total] += exactly[total - values[rank]] << _SLOT
    return (0, *accumulate(exactly))


def _suit_short_of(difficulty: int, values: tuple[int, ...]) -> int:
    below = _one_suit_below(values)
    return below[min(difficulty, len(below) - 1)]


def _odds_against(failures: int, cards: int) -> Fraction:
    hands = comb(len(PACK), cards)
    return Fraction(hands - failures, hands)


def task_odds(skill: int, difficulty: int, cap: int | None = None, rules: Rules | None = None) -> Fraction:
    """The chance that a task succeeds."""
    rules = as_rules(rules)
    cards, values = cards_for_task(SKILL.check(skill), rules), rank_values(cap, rules)
    DIFFICULTY.check(difficulty)
    if skill == 0 and cards:
        good = sum(values[card.rank] >= difficulty for card in PACK)
        return Fraction(comb(good, cards), comb(len(PACK), cards))
    # A task fails when every suit falls short.
    return _odds_against(_with_cards(_suit_short_of(difficulty, values) ** len(Suit), cards), cards)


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
    cards = cards_for_spell(skill, magic_level, fitting=fitting)
    short = _suit_short_of(DIFFICULTY.check(difficulty), rank_values(cap, as_rules(rules)))
    # A spell fails when its own suit falls short, whatever the other cards are.
    others = (1 + (1 << _SLOT)) ** (len(PACK) - len(RANKS))
    return _odds_against(_with_cards(short * others, cards), cards)


def mishap_odds(skill: int, magic_level: int, difficulty: int, cap: int | None, rules: Rules) -> Fraction:
    """The chance that a spell fails and goes astray."""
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
    rules = as_rules(rules)
    mine, theirs = cards_for_contest(SKILL.check(first)), cards_for_contest(SKILL.check(second))
    my_values, their_values = (rank_values(cap, rules) for cap in as_caps(caps))
    figures = range(max(my_values + their_values) + 1)
    my_pool, their_pool = (
        [sum(values[card.rank] <= figure for card in PACK) for figure in figures]
        for values in (my_values, their_values)
    )

    def deals(my_best: int, their_best: int) -> int:
        """The deals in which neither side passes its figure. The smaller pool lies within the larger."""
        (small, inner), (large, outer) = sorted([(my_pool[my_best], mine), (their_pool[their_best], theirs)])
        return comb(small, inner) * comb(large - inner, outer) if small >= inner else 0

    every = deals(figures[-1], figures[-1])
    win = sum(deals(best, less) - deals(less, less) for less, best in pairwise(figures))
    lose = sum(deals(less, best) - deals(less, less) for less, best in pairwise(figures))
    return ContestOdds(Fraction(win, every), Fraction(every - win - lose, every), Fraction(lose, every))
