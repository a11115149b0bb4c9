from fractions import Fraction

import pytest

from macros.kit import percent
from rules_py import HouseRules, faerie
from rules_py.faerie.magic import TABLE
from tests.player import Player


@pytest.fixture
def timas():
    return Player("spell", verb="change", size="person", lasts="scene", top="7H 5S 9S 6D KC")


def test_timas_fails_and_the_mishap_is_explained(timas):
    assert timas.result()[0] == [["7H", "5S", "9S", "6D", "KC"], ["failure"], ["18899/33320"]]
    assert [card["data-card"] for card in timas.page.select(".counts")] == ["6D"]
    assert "Spades have the most cards, so the mishap is Create: 5 + 9 = 14." in timas.text(".steps")
    assert all(step.select_one("a[href*='#faerie-']") for step in timas.page.select(".steps li"))


def test_changing_an_input_keeps_the_cards(timas):
    timas.type(verb="create", skill=4)
    assert timas.all("data-card")[:5] == ["7H", "5S", "9S", "6D", "KC"]
    assert (len(timas.all("data-card")), timas.all("data-outcome")) == (6, ["success"])
    assert timas.all("data-odds") == [str(faerie.spell_odds(4, 2, 7))]


def test_drawing_again_gives_other_cards(timas):
    assert len({tuple(timas.press("draw").all("data-card")) for _ in range(5)}) == 5


def test_the_difficulty_comes_from_the_table_or_from_a_number(timas):
    assert timas.type(size="village", will="unwilling").value("difficulty") == "21"
    assert timas.type(difficulty=6).value("size") == ""
    assert "The table gives" not in timas.text(".steps")
    assert timas.type(lasts="dawn").value("difficulty") == "6"
    assert "2 + 4 + 0 + 0 = 6" in timas.text(".steps")


def test_a_spell_that_is_not_faerie_like_draws_nothing(timas):
    assert timas.type(unfitting="on").result()[0] == [[], ["failure"], ["0"]]
    assert len(timas.type(unfitting="").all("data-card")) == 5


def test_house_rules_and_wounds_reach_the_result_and_the_odds():
    task = Player("task", top="AS 9H 2C").type(card_values="ace-high", cap=12, difficulty=12)
    assert task.text(".verdict") == "You succeed, with 12 against 12."
    assert task.all("data-odds") == [str(faerie.task_odds(3, 12, 12, HouseRules(card_values="ace-high")))]
    assert "Aces count 14" in task.text("[data-house-rules]")
    assert task.press("book-rules").text(".verdict") == "You fail, with 9 against 12."


def test_an_unskilled_task_follows_its_house_rule():
    task = Player("task", skill=0, top="KS 4S")
    assert task.all("data-card") == []
    assert task.type(unskilled="worse-of-two").text(".verdict") == "You fail, with 4 against 10."


def test_hit_points_are_held_against_the_full_figure():
    task = Player("task", top="KS 2H 3D").type(cap=18)
    assert "15 hit points when unhurt" in task.error("cap")
    task.type(hit_points="ten-plus-toughness").type(toughness=8)
    assert (task.error("cap"), task.value("cap")) == (None, "18")
    assert "with 13" in task.type(toughness=0, cap=10).text(".verdict")


def test_real_cards_can_be_typed_in(timas):
    timas.type(cards="queen of diamonds, 2♦")
    assert timas.result()[0][:2] == [["QD", "2D"], ["success"]]
    assert "where this draw calls for 5" in timas.text()
    assert timas.press("draw").value("cards") == ""


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("magic_level", "9", "runs from 0 to 7, not 9"),
        ("skill", "three", "whole number from 0 to 20, not “three”"),
        ("difficulty", "", "needs a number"),
        ("difficulty", "7.5", "whole number"),
        ("skill", "9" * 5000, "whole number"),
        ("cards", "7H 7h", "appears twice"),
    ],
)
def test_a_bad_value_is_marked_and_stays(timas, name, typed, message):
    timas.type(**{name: typed}).type(verb="create")
    assert message in timas.error(name)
    assert timas.value(name) == typed
    assert "Mend the marked field" in timas.press("share").notice


@pytest.mark.parametrize("typed", [" 4 ", "+4", "04", "4.0", "\uff14"])
def test_a_number_is_read_as_people_type_it(typed):
    assert len(Player("task").type(skill=typed).all("data-card")) == 4


def test_the_steppers_stop_at_the_limits():
    assert Player("task", skill=20).press("step", "skill=1").value("skill") == "20"
    assert Player("task").press("step", "skill=-1").value("skill") == "2"


def test_a_contest_shares_one_pack():
    contest = Player("contest", skill=20, rival_skill=20)
    assert len(set(contest.all("data-card"))) == 40
    assert len(set(contest.type(rival_cards="KS KH").all("data-card"))) == 22
    assert "appears twice" in contest.type(cards="KS").error("rival_cards")


def test_a_contest_can_be_a_stand_off():
    contest = Player("contest").type(cards="KS", rival_cards="9H", cap=9)
    assert contest.text(".verdict") == "A stand-off, with 9 each."
    assert contest.all("data-odds") == [str(faerie.contest_odds(3, 3, caps=(9, None)).win)]


def test_a_state_that_cannot_be_read_is_reported(timas):
    timas.state = '{"values": {"skill": "99"}}'
    assert "cannot be read by this edition" in timas.send("show").notice


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(1, 8), "13%"),
        (0.004, "0.4%"),
        (1e-9, "under 0.1%"),
        (0.99999, "over 99.9%"),
    ],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize("widget", ["task", "contest", "spell"])
def test_a_typo_in_typed_cards_gets_no_verdict(widget):
    player = Player(widget).type_slowly(cards="7H 9H KX")
    assert (player.all("data-outcome"), player.text(".verdict")) == (
        [],
        "No result yet. Mend the marked field.",
    )


def test_a_mishap_is_at_most_one_size_above_its_spell():
    sizes = [entry.words for entry in TABLE["size"].values()]
    spell = Player("spell", size="hand", verb="change", skill=5, magic_level=5, cards="KS QS JS 10S 9S")
    assert f"“{sizes[1]}”" in spell.text(".steps")
