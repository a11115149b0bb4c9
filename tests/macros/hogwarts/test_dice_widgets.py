from macros.hogwarts.word_lists.pupils import SKILLS, SPELLS
from rules_py import hogwarts
from rules_py.hogwarts.stats import score_for
from tests.player import Player


def test_youth_is_offered_after_the_d20_one_die_at_a_time():
    player = Player("check", bonus=5, difficulty=15).type(dice="1")
    assert player.all("data-odds") == [str(hogwarts.check_odds(5, 15, youth)) for youth in range(3)]
    assert player.all("data-die") == ["d20:1"]
    assert len(player.press("spend").all("data-die")) == 2
    assert len(player.press("spend").all("data-die")) == 3
    assert "spend" not in player.all("data-action")
    assert player.friend().open(player.link()).all("data-die") == player.all("data-die")


def test_youth_is_not_offered_when_there_is_none_or_no_need():
    assert "spend" not in Player("check", youth=0, dice="1").all("data-action")
    assert "spend" not in Player("check", dice="20").all("data-action")


def test_real_dice_are_added_up_and_checked():
    player = Player("check").type(dice="7, 3")
    assert player.text(".verdict") == "You succeed, with 15 against 15."
    assert player.type(dice="7 9").error("dice") == "A d6 runs from 1 to 6, not 9."


def test_a_spell_follows_the_pupils_year():
    player = Player("check", dice="10").type(mode="spell").type(spell="fetch")
    assert "against 23" in player.text(".verdict")
    assert "against 18" in player.type(early="on").text(".verdict")
    assert "against 18" in player.type(early="", year=4).text(".verdict")
    assert player.value("youth") == "4"
    assert {spell.skill for spell in SPELLS.values()} <= set(SKILLS["magical"])


def test_a_wand_duel_is_fought_to_the_hospital_wing_and_linked():
    player = Player("check", mode="wands", size=1, rival_size=3).press("draw")
    while not player.all("data-outcome"):
        player.press("spend" if "spend" in player.all("data-action") else "exchange")
    knocks = player.all("data-knocks")
    assert (knocks[0] == "2") != (knocks[1] == "4")
    assert player.friend().open(player.link()).result() == player.result()


def test_somebody_is_rolled_in_the_meaner_column_and_linked():
    player = Player("npc")
    for _ in range(20):
        faces = [int(die[-1]) for die in player.press("draw").all("data-die")]
        scores = [
            score_for(first + second, player=False)
            for first, second in zip(faces[::2], faces[1::2], strict=True)
        ]
        assert [int(tag.text) for tag in player.page.select("[data-stat]")] == scores
    assert player.friend().open(player.link()).text(".baize") == player.text(".baize")


def test_with_real_dice_a_wand_duel_shows_none_that_nobody_rolled():
    duel = Player("check", mode="wands", size=5).type(real="on")
    assert (duel.all("data-die"), duel.type(dice="3").all("data-die")) == ([], [])
    assert duel.type(dice="3 15").all("data-die") == ["d20:3", "d20:15"]
    assert "Roll the d6" in duel.press("spend").text("[data-awaited]")
    assert not duel.type(dice="3 15 2").press("settle").press("exchange").all("data-die")
    assert duel.type(exchange_dice="20 1").all("data-die") == ["d20:20", "d20:1"]
