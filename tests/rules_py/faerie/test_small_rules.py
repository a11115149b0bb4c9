"""Helping, resisting, favour, and choices that do nothing."""

from dataclasses import replace

import pytest

from rules_py import HouseRules, faerie, load_character
from rules_py.core import Skill
from rules_py.faerie import Faerie, Foe

RULES = HouseRules()
TIMAS = Faerie("Timas", "Damp", "seelie", ("Glamour",), ("Iron (half)",), (Skill("Fencing", 15),))


@pytest.mark.parametrize(
    ("skill", "helped", "nearest", "drawn"),
    [
        (3, True, False, 5),
        (3, False, True, 2),
        (1, False, True, 1),
        (0, False, True, 0),
        (1, True, True, 3),
        (20, True, False, 20),
    ],
)
def test_helping_and_the_nearest_skill(skill, helped, nearest, drawn):
    assert faerie.skill_in_play(skill, helped=helped, nearest=nearest) == drawn


def test_only_the_unwilling_resist_and_each_try_adds():
    price = faerie.spell_difficulty
    assert [price("person", "scene", will=will, resists=7) for will in ("willing", " Unwilling")] == [7, 17]
    assert price("person", "scene", tries=2) == 13
    assert (Foe(fencing=1, magic=5).best_skill, Foe(mooks=9).best_skill, TIMAS.best_skill) == (5, 0, 15)


def test_favour_buys_a_merit_with_no_flaw_or_levels_but_not_both():
    veteran = replace(TIMAS, merits=("Glamour", "Wings"), missions=4, boons=1)
    assert (veteran.problems(), veteran.points(RULES)) == ((), 16)
    assert [each.rule for each in replace(veteran, boons=0).problems()] == ["faerie-merits"]
    assert [each.rule for each in replace(veteran, missions=2).problems()] == ["faerie-favour"]
    assert load_character(veteran.to_json()) == veteran
    assert "boons" not in TIMAS.to_json()


@pytest.mark.parametrize(
    ("changes", "idle", "useful", "says"),
    [
        (
            {"skills": (Skill(" toughness", 2),)},
            {},
            {"hit_points": "ten-plus-toughness"},
            "Toughness adds no",
        ),
        ({"merits": ("Heart of oak",)}, {"full_hit_points": 30}, {}, "adds no hit points"),
        ({}, {"iron_half_percent": 100}, {}, "no extra damage"),
    ],
)
def test_a_choice_that_does_nothing_under_the_rules_in_force(changes, idle, useful, says):
    who = replace(TIMAS, **changes)
    assert [says in each.message for each in who.idle_choices(HouseRules(**idle))] == [True]
    assert not list(who.idle_choices(HouseRules(**useful)))
