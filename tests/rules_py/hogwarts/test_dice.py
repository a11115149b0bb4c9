from fractions import Fraction

import icepool
import pytest

from rules_py import HouseRules, RuleError, hogwarts
from rules_py.hogwarts import spells, stats, years
from rules_py.hogwarts.check import bonus_for
from rules_py.hogwarts.competition import Competition, competing_odds
from rules_py.hogwarts.knocks import knocks_after_check


@pytest.mark.parametrize("youth", [0, 1, 2])
def test_check_odds_agree_with_icepool(youth):
    total = icepool.d20 + youth @ icepool.d6
    for bonus in (-5, 0, 7, 40):
        for difficulty in range(1, 80, 3):
            assert hogwarts.check_odds(bonus, difficulty, youth) == (total + bonus).probability(
                ">=", difficulty
            )


def test_the_odds_of_each_worth_agree_with_icepool():
    costs = (2 @ icepool.d6).map(lambda total: stats.cost_of(stats.score_for(total), HouseRules()))
    worth = costs.highest(6, 5)
    assert stats.worth_odds(HouseRules()) == {
        figure: worth.probability(figure) for figure in worth.outcomes()
    }
    assert [round(100 * chance) for chance in stats.luck_odds(HouseRules())] == [23, 8]


def test_the_table_has_the_chapters_chances():
    rows = stats.TABLE.values()
    assert [round(100 * stats.chance_of(row.player)) for row in rows] == [8, 33, 31, 19, 8]
    assert [round(100 * stats.chance_of(row.non_player)) for row in rows] == [17, 42, 25, 14, 3]


def test_no_face_is_special_and_equalling_succeeds():
    assert hogwarts.resolve_check(1, 14, 15).success
    assert not hogwarts.resolve_check(20, 0, 21).success
    assert hogwarts.resolve_check(5, 2, 15, [6, 2]).total == 15


def test_the_figures_of_years_and_spells():
    rules = HouseRules()
    assert (years.youth(5, rules), years.skill_points(5, rules), years.grown(2, 7)) == (3, 35, 8)
    assert (spells.spell_difficulty(1, rules), spells.spell_difficulty(4, rules, taught=False)) == (12, 23)
    assert [bonus_for(3, 2, rules, helped=helped, hindered=True) for helped in (False, True)] == [3, 5]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hogwarts.check_odds(41, 10), "from -5 to 40"),
        (lambda: hogwarts.check_odds(0, 0), "from 1 to 200"),
        (lambda: hogwarts.check_odds(0, 10, 3), "from 0 to 2"),
        (lambda: hogwarts.resolve_check(21, 0, 10), "from 1 to 20"),
        (lambda: hogwarts.resolve_check(2, 0, 10, [7]), "from 1 to 6"),
        (lambda: hogwarts.resolve_check(2, 0, 10, [1, 1, 1]), "from 0 to 2"),
        (lambda: stats.score_for(13), "from 2 to 12"),
    ],
)
def test_a_figure_out_of_range_names_the_range(call, message):
    with pytest.raises(RuleError, match=message):
        call()


def test_whoever_is_behind_spends_next():
    rivalry = Competition(bonuses=(0, 0), youth=(7, 1), sizes=(1, 1)).exchange((10, 12))
    assert (rivalry.spender, rivalry.spend(1).spender, rivalry.spend(3).spender) == (0, 0, 1)
    tied = rivalry.spend(2)
    assert (tied.settled, tied.knocks) == (True, (0, 0))
    spent_out = rivalry.spend(6).spend(1)
    assert (spent_out.settled, spent_out.youth, spent_out.knocks) == (True, (6, 0), (0, 1))


def test_a_wand_duel_ends_with_more_knocks_than_size():
    duel = Competition(bonuses=(0, 0), youth=(0, 0), sizes=(1, 2)).exchange((2, 1)).exchange((2, 1))
    assert duel.out is None
    duel = duel.exchange((2, 1))
    assert duel.out == 1
    with pytest.raises(RuleError):
        duel.exchange((1, 2))
    assert competing_odds(3, 3) == (Fraction(19, 40), Fraction(1, 20), Fraction(19, 40))


def test_only_a_failure_in_danger_costs_a_knock():
    cases = [(False, True), (True, True), (False, False), (True, False)]
    assert [knocks_after_check(1, success, in_danger) for success, in_danger in cases] == [2, 1, 1, 1]
