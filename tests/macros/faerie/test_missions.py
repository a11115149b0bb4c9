from macros.faerie.word_lists import missions
from macros.faerie.word_lists.opponents import OPPONENTS
from rules_py.core import RANKS
from rules_py.faerie.magic import MAGIC_LEVEL
from tests.player import Player


def test_the_mission_tables_fit_a_pack():
    assert [len(table) for table in (missions.ERRANDS, missions.OPPOSITION, missions.TWISTS)] == [
        len(RANKS)
    ] * 3
    assert sorted(world.magic_level for world in missions.WORLDS) == list(range(MAGIC_LEVEL.high + 1))
    assert {row.opponent for row in missions.OPPOSITION} <= set(OPPONENTS)


def test_a_mission_is_dealt_mended_and_linked():
    player = Player("mission").type(cards="3H 4S KD AC")
    assert "Candlemarket" in player.text(".baize")
    assert "See that a wedding happens" in player.text(".baize")
    cards = player.press("redraw", "twist").all("data-card")
    assert (cards[:3], cards[3].startswith("A")) == (["3H", "4S", "KD"], False)
    assert player.friend().open(player.link()).text(".baize") == player.text(".baize")
    assert "names no world" in player.type(cards="9H 4S KD AC").error("cards")
