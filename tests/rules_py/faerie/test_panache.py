"""Panache, and the smaller additions: helping, resisting, favour, and choices that do nothing."""

from dataclasses import replace

import pytest

from rules_py import HouseRules, RuleError, faerie, load_character
from rules_py.core import Skill
from rules_py.faerie import Faerie, Fencer, Foe, IllegalMoveError, Move, play, start_duel
from rules_py.faerie.panache import after_spending, can_spend, panache_after_trouble

RULES = HouseRules()
HURT, FOE = Fencer("Ann", 0, hit_points=6, panache=2), Fencer("Bo", 0)
TIMAS = Faerie("Timas", "Damp", "seelie", ("Glamour",), ("Iron (half)",), (Skill("Fencing", 15),))


def test_it_lifts_the_cap_until_the_next_wound():
    record = {
        "sides": [{"name": "Ann", "skill": 0, "hit_points": 6, "panache": 2}, {"name": "Bo", "skill": 0}],
        "deck": "KS 2H 3D QC 9D 5S 4H AS 2C 9C 8H 4S",
        "rounds": [
            {
                "panache": [True, False],
                "initiative": ["KS", "QC"],
                "attack": ["2H", "9D"],
                "discard": ["3D", "5S"],
            }
        ],
    }
    duel = faerie.replay(record)
    assert (duel.panache, duel.table.cap(0), duel.view(0).may_spend_panache) == ((1, 0), None, False)
    record["rounds"].append(
        {"initiative": ["4H", "9C"], "attack": ["AS", "8H"], "damage": ["2C", "4S"], "discard": ["", ""]}
    )
    record["deck"] += " 5H 6H 7H 5D 6D 7D"
    duel = faerie.replay(record)
    assert (duel.remaining, duel.table.cap(0), duel.view(0).score("KD")) == ((4, 15), 4, 4)
    assert Move(0, panache=True) in duel.legal_moves(0)


@pytest.mark.parametrize(
    ("side", "rules"),
    [
        (replace(HURT, hit_points=None), {}),
        (replace(HURT, panache=0), {}),
        (replace(HURT, spared=True), {}),
        (HURT, {"use_panache": "off"}),
        (HURT, {"wound_cap": "off"}),
    ],
)
def test_it_cannot_be_spent_where_it_would_do_nothing(side, rules):
    with pytest.raises(IllegalMoveError, match="Panache is spent before"):
        play(start_duel(side, FOE, 1, HouseRules(**rules)), Move(0, panache=True))


def test_it_is_not_spent_within_a_round_and_a_card_already_laid_comes_back():
    duel = start_duel(HURT, FOE, 1, top="2S 3S 4S KH QH JH")
    spent = play(play(duel, Move(1, "KH")), Move(0, panache=True))
    assert (spent.waiting, set(spent.hands[1])) == ((0, 1), set(duel.hands[1]))
    assert play(play(duel, Move(1, "KH")), Move(0, "2S")).objection(Move(0, panache=True))


def test_the_computer_spends_it_well_and_the_house_rule_gives_the_designers_duel():
    master, novice = Fencer("A", 5, hit_points=9), Fencer("B", 1)
    ends = [
        [
            faerie.fight_duel(replace(master, panache=held), novice, seed, HouseRules(use_panache=rule))
            for seed in range(60)
        ]
        for held, rule in ((0, "on"), (1, "off"), (1, "on"))
    ]
    assert [duel.hands for duel in ends[0]] == [duel.hands for duel in ends[1]]
    assert sum(duel.winner == 0 for duel in ends[0]) < 10 < 45 < sum(duel.winner == 0 for duel in ends[2])


def test_on_the_tracks():
    assert {name: track.start for name, track in TIMAS.tracks(RULES).items()} == {
        "hit_points": 15,
        "panache": 1,
        "spared": 0,
    }
    assert (
        list(TIMAS.tracks(HouseRules(use_panache="off")))
        == list(Foe("Sentry").tracks(RULES))
        == ["hit_points"]
    )
    assert [panache_after_trouble(held, RULES) for held in (0, 2, 3)] == [1, 3, 3]
    figures = {"hit_points": 9, "panache": 1, "spared": 0}
    figures |= after_spending(figures, 15, RULES)
    assert (figures["panache"], TIMAS.side_at(figures, RULES).spared, can_spend(figures, 15, RULES)) == (
        0,
        True,
        False,
    )
    with pytest.raises(RuleError):
        after_spending(figures, 15, RULES)
    assert TIMAS.after_change(figures, {"hit_points": 8}) == {"hit_points": 8, "spared": 0}
    assert TIMAS.after_change(figures, {"hit_points": 10}) == {"hit_points": 10}
    assert TIMAS.after_rest(TIMAS.rests["scene"], figures, RULES) == {"hit_points": 9, "spared": 0}
    assert TIMAS.after_rest(TIMAS.rests["home"], figures, RULES)["panache"] == 1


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
