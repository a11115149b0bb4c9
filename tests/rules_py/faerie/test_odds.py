"""The counted odds, held against two slower ways of finding them."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import HouseRules, faerie
from rules_py.core import PACK

# Each with the values of ace to king, written out so as not to lean on the code under test.
SETTINGS = [
    (None, HouseRules(), [*range(1, 14)]),
    (9, HouseRules(card_values="ace-high"), [9, *range(2, 10), 9, 9, 9, 9]),
    (4, HouseRules(card_values="courts-ten", wound_cap="off"), [*range(1, 11), 10, 10, 10]),
]
DIFFICULTIES = range(1, 45)


def at_least(totals):
    hands = sum(totals.values())
    return [Fraction(sum(n for total, n in totals.items() if total >= goal), hands) for goal in DIFFICULTIES]


@pytest.mark.parametrize(("cards", "setting"), [(1, 0), (2, 1), (2, 2), (3, 0)])
def test_against_resolving_every_hand(cards, setting):
    cap, rules, _ = SETTINGS[setting]
    hands = list(combinations(PACK, cards))
    tasks = Counter(faerie.resolve_task(hand, 1, cap, rules).total for hand in hands)
    spells = Counter(faerie.resolve_spell(hand, "change", 1, cap, rules).total for hand in hands)
    assert [faerie.task_odds(cards, goal, cap, rules) for goal in DIFFICULTIES] == at_least(tasks)
    assert [faerie.spell_odds(cards - 1, 1, goal, cap, rules) for goal in DIFFICULTIES] == at_least(spells)


def test_unskilled_against_resolving_every_hand():
    rules = HouseRules(unskilled="worse-of-two")
    totals = Counter(
        faerie.resolve_task(hand, 1, 8, rules, unskilled=True).total for hand in combinations(PACK, 2)
    )
    assert [faerie.task_odds(0, goal, 8, rules) for goal in DIFFICULTIES] == at_least(totals)


@pytest.mark.parametrize("caps", [(None, None), (9, None), (12, 5), (3, 3)])
def test_contests_against_resolving_every_deal(caps):
    rules = HouseRules(card_values="ace-high")
    deals = [([mine], [theirs]) for mine in PACK for theirs in PACK if mine != theirs]
    winners = Counter(faerie.resolve_contest(*deal, rules, caps=caps).winner for deal in deals)
    expected = tuple(Fraction(winners[side], len(deals)) for side in (0, None, 1))
    assert faerie.contest_odds(1, 0, rules, caps=caps) == expected


class BestSuit(icepool.MultisetEvaluator):
    def __init__(self, suits):
        self.suits = suits

    def initial_state(self, *_):
        return (None, 0, 0)

    def next_state(self, state, order, outcome, count):
        (last, running, best), (suit, value) = state, outcome
        running = (running if suit == last else 0) + (value * count if suit in self.suits else 0)
        return (suit, running, max(best, running))

    def final_outcome(self, state, *_):
        return state[2]


@pytest.mark.parametrize(("cap", "rules", "values"), SETTINGS)
@pytest.mark.parametrize("cards", [4, 7])
def test_against_icepool(cards, cap, rules, values):
    deal = icepool.Deck([(suit, value) for suit in "shdc" for value in values]).deal(cards)
    tasks, spells = (dict(BestSuit(suits).evaluate(deal).items()) for suits in ("shdc", "d"))
    assert [faerie.task_odds(cards, goal, cap, rules) for goal in DIFFICULTIES] == at_least(tasks)
    assert [faerie.spell_odds(cards - 2, 2, goal, cap, rules) for goal in DIFFICULTIES] == at_least(spells)


def test_contests_against_icepool():
    class Highest(icepool.MultisetEvaluator):
        def initial_state(self, *_):
            return (0, 0)

        def next_state(self, state, order, value, hands):
            mine, theirs = hands
            return (max(state[0], min(value, 11) * bool(mine)), max(state[1], value * bool(theirs)))

        def final_outcome(self, state, *_):
            return (state[0] > state[1]) - (state[0] < state[1])

    signs = Highest().evaluate(icepool.Deck(range(1, 14), times=4).deal((5, 3)))
    assert faerie.contest_odds(5, 3, caps=(11, None)) == tuple(signs.probability(sign) for sign in (1, 0, -1))


@given(st.integers(0, 19), st.integers(1, 199), st.none() | st.integers(1, 30))
def test_more_skill_never_hurts_and_more_difficulty_never_helps(skill, difficulty, cap):
    odds = faerie.task_odds(skill, difficulty, cap)
    assert (
        0
        <= faerie.task_odds(skill, difficulty + 1, cap)
        <= odds
        <= faerie.task_odds(skill + 1, difficulty, cap)
        <= 1
    )
    assert faerie.spell_odds(skill, 0, difficulty, cap) <= odds
