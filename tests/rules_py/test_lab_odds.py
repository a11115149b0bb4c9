"""The odds that only the lab shows, against playing every way that the cards or dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from rules_py import HouseRules
from rules_py.core import DEFAULT_RULES, PACK, WatchedRules, shared_evenly, simulate, simulate_each
from rules_py.faerie import Band, Fencer, resolve_spell, resolve_task
from rules_py.faerie.duel import Trial, idle_in, measure_duel
from rules_py.faerie.odds import all_rounder_odds, mishap_odds, resting_odds
from rules_py.hogwarts import odds, resolve_check, stats
from rules_py.hogwarts.competition import Competition, competing_odds

D6, D20 = range(1, 7), range(1, 21)


def share(results):
    results = list(results)
    return Fraction(sum(results), len(results))


def tasks(cards, difficulty, cap=None):
    return share(resolve_task(hand, difficulty, cap).success for hand in combinations(PACK, cards))


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(mishaps="off"), HouseRules(card_values="ace-high")]
)
@pytest.mark.parametrize("cards", [0, 2])
def test_mishaps(cards, rules):
    cast = (resolve_spell(hand, "create", 9, 7, rules) for hand in combinations(PACK, cards))
    assert mishap_odds(cards, 0, 9, 7, rules) == share(spell.mishap is not None for spell in cast)


def test_points_are_shared_evenly_up_to_the_highest_level():
    assert [shared_evenly(*given) for given in ((7, 3), (1, 2), (60, 2))] == [[3, 2, 2], [1, 0], [20, 20]]
    assert all_rounder_odds(4, 3, 10, DEFAULT_RULES) == (tasks(2, 10) + 2 * tasks(1, 10)) / 3
    checks = (resolve_check(d20, 3 + level, 15).success for level in (3, 2, 2) for d20 in D20)
    assert odds.all_rounder_odds(7, 3, 3, 15, DEFAULT_RULES) == share(checks)


@pytest.mark.parametrize(
    ("left", "hours", "cap"), [(0, 0, 2), (0, 1, 6), (3, 0, 3), (3, 2, 11), (3, 3, None)]
)
def test_resting(left, hours, cap):
    rules = HouseRules(wakes_with=2, hours_rest=4)
    for difficulty in (4, 13):
        assert resting_odds(2, difficulty, left, 12, hours, rules) == tasks(2, difficulty, cap)


def endings(competition, chance):
    if competition.spender is None:
        return Counter({competition.ahead: chance})
    return sum((endings(competition.spend(d6), chance / 6) for d6 in D6), Counter())


@pytest.mark.parametrize(
    ("bonuses", "youth"), [((5, 5), (0, 0)), ((4, 7), (2, 1)), ((9, 0), (0, 2)), ((3, 3), (1, 1))]
)
def test_competitions_with_youth(bonuses, youth):
    start = Competition(bonuses, youth, (1, 1))
    found = sum((endings(start.exchange(d20s), Fraction(1, 400)) for d20s in product(D20, D20)), Counter())
    assert competing_odds(*bonuses, youth) == (found[0], found[None], found[1])


@pytest.mark.parametrize(("difficulty", "youth", "checks"), [(15, 0, 3), (15, 3, 4), (25, 1, 2), (31, 7, 5)])
def test_an_evening(difficulty, youth, checks):
    @cache
    def passes(youth, checks):
        """How many of the checks that are left will be passed, on average."""
        total = Fraction()
        for d20, *d6s in product(D20, D6, D6) if checks else ():
            spent, most = 0, min(youth, 2)
            while not (result := resolve_check(d20, 5, difficulty, d6s[:spent])).success:
                if result.total + 6 * (most - spent) < difficulty:
                    break
                spent += 1
            total += result.success + passes(youth - spent, checks - 1)
        return total / 720

    assert odds.evening_odds(5, difficulty, youth, checks) == passes(youth, checks) / checks


def test_rolled_against_bought():
    rules, found = HouseRules(stat_points=12, score_5_costs=7), Counter()
    ways = Counter(stats.score_for(first + second) for first, second in product(D6, D6))
    for scores in product(ways, repeat=6):
        worth, chance = stats.worth(scores, rules), Fraction(1, 36**6)
        for score in scores:
            chance *= ways[score]
        found[(worth > 12) - (worth < 12)] += chance
    assert odds.rolled_against_bought(rules) == (found[1], found[0], found[-1])


SIDES = (
    Fencer("Plain", 4),
    Fencer("Burnt", 4, iron_flaw="half", iron_weapon=True),
    Fencer("Own", 4, iron_flaw="whole", full_hit_points=20),
    Band("Band", 5, iron_weapon=True),
)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(hit_points="ten-plus-toughness")])
@pytest.mark.parametrize(
    ("first", "second"), [*combinations(SIDES, 2), *zip(SIDES[2:], SIDES[2:], strict=True)]
)
def test_no_house_rule_that_is_called_idle_changes_a_duel(first, second, rules):
    idle, watched = idle_in(Trial(first, second, rules)), WatchedRules(rules)
    played = [measure_duel(Trial(first, second, watched), shuffle) for shuffle in range(12)]
    if not (first.is_band and second.is_band):  # which look up some that they cannot use
        assert not set(idle) & set(watched.read)
    for end in (0, -1):
        moved = HouseRules(**rules.changes | {option.name: sorted(option.samples())[end] for option in idle})
        assert [measure_duel(Trial(first, second, moved), shuffle) for shuffle in range(12)] == played


def test_many_trials_have_the_figures_that_each_would_have_as_a_or_b():
    trials = [Trial(SIDES[0], SIDES[0], HouseRules(full_hit_points=full)) for full in (5, 9, 14)]
    many = simulate_each(measure_duel, trials, 3, range(7))
    many.add(simulate_each(measure_duel, trials, 3, range(7, 12)))
    pair = simulate(measure_duel, trials[0], trials[2], 3, range(12))
    for measure in ("rounds", "winner 0", "taken trip"):
        assert [many.estimate(each, measure) for each in "02d"] == [
            pair.estimate(each, measure) for each in "abd"
        ]
