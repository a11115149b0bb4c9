from fractions import Fraction

import icepool
import pytest

from rules_py.core import Dice, RuleError, TooManyWaysError, odds_of


def exploding(dice, depth=3):
    (face,) = dice.roll(1)
    return face + (exploding(dice, depth - 1) if face == 6 and depth else 0)


def pushed(dice):
    hits = dice.pool(10, hits=(5, 6), ones=(1,))["hits"]
    return hits + dice.pool(10 - hits, hits=(5, 6), ones=(1,))["hits"]


def rerolling_ones(dice):
    faces = dice.roll(3, sides=4)
    return sum(faces[faces.count(1) :]) + sum(dice.roll(faces.count(1), sides=4))


@pytest.mark.parametrize(
    ("rule", "die"),
    [
        (lambda dice: sum(dice.roll(2)), 2 @ icepool.d6),
        (lambda dice: sum(dice.roll(0)), icepool.Die([0])),
        (lambda dice: sum(dice.roll(4)[1:]), icepool.d6.highest(4, 3)),
        (lambda dice: sum(face >= 8 for face in dice.roll(5, sides=10)), 5 @ (icepool.d10 >= 8)),
        (lambda dice: dice.roll(1, 20)[0] - dice.roll(1, 4)[0], icepool.d20 - icepool.d4),
        (lambda dice: dice.pool(10, hits=(5, 6), ones=(1,))["hits"], 10 @ (icepool.d6 >= 5)),
        (
            lambda dice: sum(dice.pool(4, hits=(5, 6), sixes=(6,)).values()),
            4 @ icepool.Die([0, 0, 0, 0, 1, 2]),
        ),
        (pushed, 10 @ (icepool.d6.reroll([1, 2, 3, 4], depth=1) >= 5)),
        (exploding, icepool.d6.explode(depth=3)),
        (rerolling_ones, 3 @ icepool.d4.reroll([1], depth=1)),
    ],
)
def test_counted_odds_agree_with_icepool(rule, die):
    assert odds_of(rule) == {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def test_typing_one_die_changes_no_other():
    thrown, typed = Dice(7), Dice(7, typed=[20])
    thrown.roll(3, 20), typed.roll(3, 20)
    assert typed.throws[0].faces == (20, *thrown.throws[0].faces[1:])


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        (lambda dice: dice.roll(20, 10), "too many to count"),
        (lambda dice: exploding(dice, depth=999), "Give its rerolls an end"),
        (lambda dice: dice.roll(-1), "from 0 to 100, not -1"),
    ],
)
def test_a_rule_that_cannot_be_counted_is_refused(rule, says):
    with pytest.raises(RuleError, match=says):
        odds_of(rule)


def test_a_rule_that_reads_the_throws_is_counted_with_the_dice_as_they_fell():
    def first_is_higher(dice):
        dice.roll(2)
        return dice.throws[0].faces[0] > dice.throws[0].faces[1]

    def hits_and_a_six(dice):
        return dice.pool(2, hits=(5, 6))["hits"] == 2 and 6 in dice.throws[0].faces

    assert odds_of(first_is_higher)[True] == Fraction(15, 36)
    assert odds_of(hits_and_a_six)[True] == Fraction(3, 36)
    with pytest.raises(TooManyWaysError):
        odds_of(lambda dice: (dice.roll(7), dice.throws[0].faces[0])[1])
