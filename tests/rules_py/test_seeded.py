"""Whole tasks, checks and duels from a seed, held against the functions that are given cards and dice."""

from collections import Counter

import pytest

from rules_py import HouseRules, RuleError, faerie, hogwarts
from rules_py.faerie import Band, Fencer, IllegalMoveError, Move
from rules_py.faerie.duel import fought_out
from rules_py.hogwarts.competition import competing_odds

SIDES = Fencer("Timas", 4), Band("Goblins", 4)
SEEDS = range(2000)


@pytest.mark.parametrize("seed", range(5))
def test_the_cards_come_from_the_top_of_the_seeds_pack(seed):
    pack, rules = faerie.shuffled_pack(seed), HouseRules(card_values="ace-high", unskilled="worse-of-two")
    assert faerie.try_task(3, 9, seed, 8, rules) == faerie.resolve_task(pack[:3], 9, 8, rules)
    assert faerie.try_task(0, 5, seed, None, rules) == faerie.resolve_task(
        pack[:2], 5, None, rules, unskilled=True
    )
    assert faerie.try_spell(3, 2, "create", 9, seed, 8, rules) == faerie.resolve_spell(
        pack[:5], "create", 9, 8, rules
    )
    assert faerie.try_spell(3, 2, "create", 1, seed, fitting=False).total == 0
    assert faerie.try_contest(0, 3, seed, rules, caps=(None, 9)) == faerie.resolve_contest(
        pack[:1], pack[1:4], rules, caps=(None, 9)
    )


@pytest.mark.parametrize(
    "rules", [None, HouseRules(reveal="attacker-first", manoeuvre_cards="attack-damage")]
)
def test_a_duel_is_the_one_that_the_lab_would_fight(rules):
    for seed in range(10):
        assert faerie.fight_duel(*SIDES, seed, rules) == fought_out(faerie.start_duel(*SIDES, seed, rules))[0]


def test_each_player_moves_for_its_own_side():
    gives_up = faerie.strong_move, lambda view: Move(view.side, yields=True)
    assert faerie.fight_duel(*SIDES, 1, players=gives_up).winner == 0
    with pytest.raises(IllegalMoveError, match="its own side"):
        faerie.fight_duel(*SIDES, 1, players=(lambda view: Move(1, yields=True),) * 2)


def test_the_computer_has_no_move_when_there_is_no_choice():
    duel = faerie.start_duel(Fencer("A", 0), Fencer("B", 0), 1)
    for without_choice in (faerie.play(duel, next(duel.legal_moves(0))), faerie.fight_duel(*SIDES, 1)):
        with pytest.raises(RuleError, match="no choice"):
            faerie.strong_move(without_choice.view(0))


def test_a_view_scores_a_card_as_this_step_would():
    duel = faerie.start_duel(Fencer("A", 0), Fencer("B", 0), 1, top="KC 2C 3H 9D 10C 4S")
    duel = faerie.play(faerie.play(duel, Move(0, "KC")), Move(1, "9D"))
    assert [duel.view(0).score(card) for card in ("2C", "3H")] == [2 + 4, 3]
    assert (duel.view(1).step, duel.view(1).score("10C")) == ("attack", 10)
    parried = faerie.play(faerie.play(duel, Move(0, "3H")), Move(1, "4S")).view(0)
    assert (parried.step, parried.score("2C"), parried.offered) == ("discard", 2, ())


@pytest.mark.parametrize("youth", [0, 1, 7])
def test_checks_succeed_as_often_as_their_odds_say(youth):
    checks = [hogwarts.try_check(3, 1, 20, seed, youth, helped=True) for seed in SEEDS]
    assert all(each == hogwarts.resolve_check(each.roll.d20, 6, 20, each.youth_dice) for each in checks)
    assert all(each.total - each.youth_dice[-1] < 20 for each in checks if each.youth_dice)
    odds = hogwarts.check_odds(6, 20, min(youth, 2))
    assert sum(each.success for each in checks) / len(SEEDS) == pytest.approx(float(odds), abs=0.03)


def test_a_spell_of_a_later_year_is_untaught():
    assert [hogwarts.try_spell(3, 1, taught_in, 2, seed=1).difficulty for taught_in in (1, 2, 3)] == [
        12,
        14,
        21,
    ]


def test_competitions_end_as_often_as_their_odds_say():
    winners = Counter(hogwarts.try_competition((4, 7), seed, (2, 1)).ahead for seed in SEEDS)
    shares = [winners[side] / len(SEEDS) for side in (0, None, 1)]
    assert shares == pytest.approx(list(map(float, competing_odds(4, 7, (2, 1)))), abs=0.03)


def test_a_wand_duel_ends_with_one_knock_too_many():
    for seed in range(30):
        duel = hogwarts.fight_wand_duel((3, 5), (20, 18), seed, (7, 2))
        assert duel.knocks[duel.out] == duel.sizes[duel.out] + 1
        assert duel.knocks[1 - duel.out] <= duel.sizes[1 - duel.out]


def test_what_is_rolled_makes_a_legal_pupil():
    for seed in range(50):
        rolled, stranger = hogwarts.roll_scores(seed), hogwarts.roll_non_player(seed)
        broken = {
            problem.rule for problem in hogwarts.Pupil(stats=rolled.stats, rolls=rolled.rolls).problems()
        }
        assert "hogwarts-rolls" not in broken
        assert (rolled.lucky, rolled.poor) == (rolled.worth > 15, rolled.worth < 8)
        assert stranger.house in stranger.houses
