"""Adding a backup to a browser that already has work of its own."""

from tests.macros.features.test_builders import TIMAS
from tests.macros.features.test_table_evening import figure, hurt
from tests.player import Player


def added(theirs, mine):
    file = Player("backup", storage=theirs).press("export").answer["download"]["text"]
    return Player("backup", storage=mine).give(backup=file).press("restore", "add").storage


def test_it_leaves_a_character_in_play_as_they_stand():
    mine = hurt(Player("in-play").give(who=TIMAS), "Timas", 12).storage
    theirs = hurt(Player("in-play").reload(later=60_000).give(who=TIMAS), "Timas", 3).storage
    assert figure(Player("in-play", storage=added(theirs, mine)), "Timas", "hit_points") == 12


def test_it_brings_a_character_in_play_to_a_browser_that_has_only_a_table():
    mine, theirs = Player("table").give(who=TIMAS), hurt(Player("in-play").give(who=TIMAS), "Timas", 3)
    assert figure(Player("in-play", storage=added(theirs.storage, mine.storage)), "Timas", "hit_points") == 3
