"""Every figure is a house rule, and each of them does something."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from macros.faerie.word_lists.characters import a_faerie
from macros.hogwarts.word_lists.pupils import a_pupil
from rules_py import HouseRules, RuleError, faerie, hogwarts
from rules_py.core import Chance, NumberOption, Skill
from rules_py.faerie import Condition, Faerie, Fencer, start_duel
from rules_py.faerie.duel import BASE_HAND, fought_out
from rules_py.faerie.wounds import RESTS, iron_damage
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.stats import Stats

FIGURES = [option for option in faerie.OPTIONS + hogwarts.OPTIONS if isinstance(option, NumberOption)]
ANY_RULES = st.builds(
    HouseRules, **{figure.name: st.integers(figure.limit.low, figure.limit.high) for figure in FIGURES}
)
TIMAS = Faerie("Timas", "Damp", "seelie", ("Glamour",), ("Iron (half)",), (Skill("Fencing", 15),))
BRYONY = Pupil(
    "Bryony", "half-breed", "", "hufflepuff", 1, Stats(1, 2, 4, 4, 1, 2), None, ("Famous",), ("Homesick",)
)


def broken(who, **rules):
    return [problem.rule for problem in who.problems(HouseRules(**rules))]


@pytest.mark.parametrize(
    ("rules", "full"),
    [
        ({"full_hit_points": 12}, 12),
        ({"full_hit_points": 12, "hit_points": "ten-plus-toughness", "hit_points_before_toughness": 7}, 9),
    ],
)
def test_hit_points(rules, full):
    assert (
        start_duel(Fencer("A", 3, toughness=2), Fencer("B", 3), 1, HouseRules(**rules)).remaining[0] == full
    )


@pytest.mark.parametrize(
    ("base", "skill", "plain", "hampered"), [(5, 0, 5, 3), (1, 3, 4, 3), (0, 1, 3, 3), (6, 2, 8, 6)]
)
def test_a_hand_is_never_under_three(base, skill, plain, hampered):
    duel = start_duel(
        Fencer("A", skill), Fencer("B", 3), 1, HouseRules(base_hand=base, hampered_draws_fewer=2)
    )
    assert len(duel.hands[0]) == plain
    assert duel.table._replace(conditions=((Condition.HAMPERED,), ())).hand_size(0) == hampered


def test_the_stalemate():
    locked = start_duel(
        Fencer("A", 3, hit_points=1), Fencer("B", 3, hit_points=1), 1, HouseRules(stalemate_after=4)
    )
    end, _ = fought_out(locked)
    assert (end.ending, end.table.round) == ("stalemate", 4)


def test_iron_rests_and_the_table_of_spells():
    rules = HouseRules(
        iron_half_percent=110, wakes_with=4, hours_rest=2, full_hit_points=7, spell_size_hand=9
    )
    assert iron_damage(11, "half", rules) == 13
    rested = [
        TIMAS.after_rest(RESTS[id], {"hit_points": left}, rules)["hit_points"]
        for id in RESTS
        for left in (0, 1, 6)
    ]
    assert rested == [4, 1, 6, 6, 3, 7, 7, 7, 7]
    assert (
        faerie.spell_difficulty("hand", rules=rules) - faerie.spell_difficulty("person", rules=rules)
        == 9 - rules.spell_size_person
    )


def test_characters_follow():
    assert (broken(TIMAS, skill_points=15), broken(TIMAS, skill_points=14)) == ([], ["faerie-skills"])
    assert broken(replace(TIMAS, missions=2), skill_points=11, points_a_mission=2) == []
    costs = {"score_2_costs": 1, "score_4_costs": 4}
    assert (broken(BRYONY, stat_points=9, **costs), broken(BRYONY, stat_points=8, **costs)) == (
        [],
        ["hogwarts-points"],
    )
    studious = replace(BRYONY, magical=(Skill("Charms", 5),))
    assert broken(studious, half_breed_magical=5, pupil_skill_points=5, stat_points=40) == []
    assert broken(studious, half_breed_magical=4, pupil_skill_points=4, stat_points=40) == [
        "hogwarts-birth",
        "hogwarts-skills",
    ]
    assert [replace(BRYONY, year=year).youth(HouseRules(first_year_youth=2)) for year in (1, 2, 7)] == [
        2,
        1,
        0,
    ]


def test_a_merit_or_an_advantage_adds_to_a_figure_however_it_is_typed():
    rules = HouseRules(full_hit_points=12, first_year_youth=5)
    oaken = replace(TIMAS, merits=(" heart of  OAK", "Heart of oak"))
    assert oaken.tracks(rules)["hit_points"].start == 15
    assert start_duel(oaken.fencer(), TIMAS.fencer(), 1, rules).remaining == (15, 12)
    assert (
        oaken.fencer().full(HouseRules(hit_points="ten-plus-toughness", hit_points_before_toughness=10)) == 13
    )
    assert oaken.fencer().full(HouseRules(full_hit_points=29)) == 30
    assert replace(BRYONY, advantages=("Young at heart",)).tracks(rules)["youth"].start == 6


def test_a_new_effect_is_one_line(monkeypatch):
    monkeypatch.setitem(Faerie.entry_effects, "Glamour", {BASE_HAND: 2})
    duel = start_duel(replace(TIMAS, skills=()).fencer(), Fencer("B", 0), 1, HouseRules(base_hand=3))
    assert list(map(len, duel.hands)) == [5, 3]


def test_a_foe_may_have_hit_points_of_its_own():
    giant = Fencer("Giant", 2, hit_points=20, full_hit_points=24)
    duel = start_duel(giant, Fencer("B", 3), 1, HouseRules(full_hit_points=8))
    assert (duel.remaining, duel.table.is_hurt(0)) == ((20, 8), True)
    with pytest.raises(RuleError, match="from 1 to 30, not 31"):
        Fencer("Giant", 2, full_hit_points=31)


@given(ANY_RULES, st.integers(0, 2**32), st.integers(0, 20), st.integers(0, 20))
def test_any_figures_can_be_played(rules, seed, skill, rival_skill):
    sides = Fencer("A", skill, iron_flaw="whole"), Fencer("B", rival_skill, iron_weapon=True)
    assert fought_out(start_duel(*sides, seed, rules))[0].ending
    assert a_faerie(Chance(seed), rules).problems(rules) == ()
    assert a_pupil(Chance(seed), rules, 1 + seed % 7).problems(rules) == ()


def test_a_misspelt_name_is_met_with_those_like_it():
    with pytest.raises(
        RuleError, match="Did you mean hit_points, full_hit_points or hit_points_before_toughness"
    ):
        HouseRules(hit_point=3)
