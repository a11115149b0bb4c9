from macros.faerie.word_lists import missions, scenes
from macros.faerie.word_lists.opponents import OPPONENTS
from rules_py.core import RANKS
from rules_py.faerie.magic import MAGIC_LEVEL, TABLE
from tests.player import Player, read_link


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


def test_the_suits_give_places_and_scenes_and_change_no_old_link():
    assert {world.name: 4 for world in missions.WORLDS} == {
        name: len(each) for name, each in scenes.PLACES.items()
    }
    player = Player("mission").type(cards="3H 4S KD AC")
    places, told = (
        scenes.PLACES["Candlemarket"],
        [each.text for each in player.page.select("[data-scenes] li")],
    )
    assert [place in scene for place, scene in zip(places[1:] + places[:1], told, strict=False)] == [True] * 4
    assert (scenes.OBSTACLES[0] in told[1], scenes.MEETINGS[2] in told[2], scenes.FINALES[3] in told[3]) == (
        True,
    ) * 3
    assert read_link(player.link()).outcome == read_link(player.type(cards="3S 4H KC AD").link()).outcome


def test_one_press_seats_the_opposition_for_the_party_and_sets_the_magic_level():
    address = (
        Player("mission")
        .type(cards="5H 4S 5D AC", party=3)
        .page.find("a", string="Seat them at your table")["href"]
    )
    table = Player("table").open(address)
    assert table.all("data-member") == ["Captain Sloe", "Goblins"]
    assert "Mooks standing 6" in table.text()
    assert Player("table", storage=table.storage).value("magic_level") == "5"


def test_a_deal_can_be_had_back_after_a_reload():
    player = Player("mission").type(cards="3H 4S KD AC")
    second = player.press("redraw", "world").all("data-card")
    player.press("draw").reload()
    assert player.press("undo").all("data-card") == second
    assert player.press("undo").all("data-card") == ["3H", "4S", "KD", "AC"]
    assert player.press("undo-undo").all("data-card") == second


def test_an_obstacles_spells_are_priced_by_the_house_rules():
    player = Player("mission").type(cards="3H 4D KD AC")
    assert "a cottage, at 10, or two the Size of a door, at 5 each" in player.text("[data-scenes]")
    player.send("change", changes={TABLE["size"]["cottage"].adds.name: "12"})
    assert "a cottage, at 12," in player.text("[data-scenes]")
