"""The game's own rules. Change these as you change them."""

from fractions import Fraction

from game import rules
from rules_py.core import Dice, Rules, odds_of


def band(faces, statistic=0, helped=False, house_rules=None):
    return rules.roll(Dice(typed=faces), house_rules or Rules(), statistic, helped).band


def test_each_band_begins_where_the_book_says():
    assert [band([3, 3]), band([3, 4])] == ["trouble", "costly"]
    assert [band([4, 5]), band([5, 5])] == ["costly", "clean"]


def test_a_statistic_and_help_both_add():
    assert band([3, 4], statistic=2, helped=True) == "clean"


def test_a_house_rule_moves_a_band():
    assert band([5, 5], house_rules=Rules({rules.CLEAN_AT: 11})) == "costly"


def test_a_plain_roll_is_clean_one_time_in_six():
    assert odds_of(lambda dice: rules.roll(dice, Rules(), 0, False).band)["clean"] == Fraction(1, 6)


def test_statistics_must_add_up():
    assert not rules.Lamplighter(name="Wick", nerve=1, wits=1).problems()
    assert rules.Lamplighter(name="Wick", nerve=2, wits=2).problems()
