"""Panache, in a duel and on the tracks."""

from dataclasses import replace

import pytest

from rules_py import HouseRules, RuleError, faerie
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
