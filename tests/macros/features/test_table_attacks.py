"""Several rolls, contests and attacks at the table, in games other than the book's own."""

import re
from dataclasses import replace

import pytest

from macros.features.book import open_book
from macros.features.table import Member
from macros.kit import BookError
from macros.kit.pages import set_up
from macros.kit.testing import HOSTILE, Player, wander
from rules_py.core import WorkedOut
from tests.fights import Delver, KeepTable, Knight

HOMES = {"table": "table/#table", "in-play": "in-play/#in-play"}
BOOK = open_book("0.1.0", ["tests.fights:BARROW", "tests.fights:KEEP"], HOMES)
# A weapon whose damage is a plain number makes the result certain.
GEAR = ("Axe (d8)", "Pin (1)", "Mace (5)", "Maul (8)", "Ram (16)", "Torch (3 uses)", "Tent (bulky)")
ADA, BO = Delver(name="Ada", gear=GEAR), Delver(name="Bo", armour=2, gear=("Torch (3 uses)",) * 2)
AXE, PIN, MACE, MAUL, RAM = (f"an-attack={place}=ada" for place in range(5))
KAY = Knight(name="Kay", gear=("Sword (d8+2)",))


def barrow():
    table = Player(BOOK, "table").give(ada=ADA.to_json(), bo=BO.to_json())
    return table.type(find_foe_barrow="wolf").press("seat-found").press("pick", "ada")


def keep():
    return Player(BOOK, "table").give(kay=KAY.to_json()).press("seat-foe")


def said(table):
    return table.text("[data-entry] p").removesuffix(" See it")


def figures(table, name):
    return table.text(f"[data-member='{name}'] .tile .figures")


def faces(table):
    return [int(die.partition(":")[2]) for die in table.all("data-die")]


def link_of(table):
    return table.page.select_one("[data-entry] a")["href"]


def test_armour_stops_damage_and_exactly_nought_has_its_sentence():
    table = barrow().press("try", PIN).press("target", "wolf")
    assert said(table) == "Ada attacks Wolf with Pin. The damage is 1. Armour of 1 stops it all."
    table.press("try", MACE).press("target", "wolf")
    assert said(table).endswith("Armour of 1 leaves 4. Wolf goes from 4 to 0 HP. Wolf has a {scar}.")
    assert figures(table, "Wolf").startswith("HP 0 · STR 12")


def test_what_is_left_goes_to_the_next_track_and_the_save_is_against_the_new_figure():
    table, seen = barrow(), set()
    for _ in range(30):
        table.press("try", MAUL).press("target", "wolf")
        (face,) = faces(table)
        assert f"from 12 to 9 STR. Wolf rolls a STR save, and gets {face}." in said(table)
        assert said(table).endswith(
            "A failure. Wolf falls. Wolf is out of the fight." if face > 9 else "A success."
        )
        assert (figures(table, "Wolf") == "beaten") == (face > 9)
        seen.add((face > 9) + (face > 12))
        if len(seen) == 3:
            break
        table.press("undo")
    assert seen == {0, 1, 2}


def test_a_save_is_made_though_the_score_has_fallen_below_the_rolls_range():
    table = barrow().press("try", RAM).press("target", "wolf")
    assert "from 12 to 1 STR. Wolf rolls a STR save" in said(table)


def test_one_undo_takes_an_attack_back_and_redo_has_the_same_dice():
    table = barrow()
    before = table.saved
    after = table.press("try", "an-attack=0=wolf").press("target", "ada").saved, faces(table), said(table)
    assert table.press("undo").saved == before != after[0]
    assert (table.press("redo").saved, faces(table), said(table)) == after


def test_an_attack_outlasts_the_browser_and_the_file_and_its_link_shows_its_dice():
    table = barrow().press("try", AXE).press("target", "bo")
    shown = faces(table), said(table), figures(table, "Bo")
    assert f"The damage is {shown[0][0]}." in shown[1]
    copy = table.friend().give(table=table.press("export").answer["download"]["text"])
    for each in (table.close_browser(), copy):
        assert (faces(each), said(each), figures(each, "Bo")) == shown
    friend = table.friend().open(link_of(table))
    assert (faces(friend), friend.text(".said"), friend.saved) == (*shown[:2], {})
    assert friend.all("data-notice") == ["info"]
    assert figures(table.open(link_of(table)).press("close-link"), "Bo") == shown[2]


@pytest.mark.parametrize(
    "dice", ["", "[]", '[["x",[[6,[7],[],[],"",[],[]]]]]', '[["x",[[6,[1],[],["a"],"",[],[]]]]]', "[1]"]
)
def test_a_link_with_impossible_dice_is_refused(dice):
    link = BOOK.links.read(link_of(table := barrow().press("try", AXE).press("target", "bo")))
    text = f'["barrow","",{dice},{"[]" if dice != "[]" else "[1]"}]'
    friend = table.friend().open("#" + BOOK.links.write(link._replace(inputs={"shown_dice": text})))
    assert "cannot use it" in friend.notice


def test_a_weapon_can_be_put_down_and_needs_somebody_to_aim_at():
    table = barrow()
    before = table.saved
    assert table.press("try", AXE).text("[data-aim]") == "Axe (d8) Now tap Ada’s target."
    assert not table.press("call-off").text("[data-aim]")
    assert not table.press("try", AXE).press("try", AXE).text("[data-aim]")
    assert table.send("target", value="wolf").saved == before
    assert "nobody to aim at" in Player(BOOK, "table").give(ada=ADA.to_json()).press("try", AXE).notice


def test_a_new_sheet_from_another_tab_does_not_change_the_weapon_that_is_aimed():
    table = barrow().press("try", PIN)
    other = Player(BOOK, "table", storage=table.storage)
    other.give(ada=Delver(name="Ada", gear=GEAR[3:]).to_json())
    assert "Choose again" in table.press("target", "wolf").notice


def test_inputs_of_one_name_are_kept_apart_and_an_attacks_last_for_one_attack():
    table = barrow().type(**{"save--edge": "on", "luck--edge": 9, "an-attack--edge": "d12"})
    assert table.press("try", PIN).press("target", "bo").all("data-die")[0].startswith("d12:")
    assert table.value("an-attack--edge") == ""
    assert len(table.press("try", "save=0=ada").all("data-die")) == 2
    assert (
        said(table.press("try", "luck=0=ada"))
        == f"Ada rolls Luck, and gets {faces(table)[0] + 9}. Good luck."
    )
    assert said(table.press("try", "save=2=wolf")).startswith("Wolf rolls WIL 9 (Save), and gets")


def test_a_contest_whose_roll_does_not_say_who_wins_never_names_the_side_that_failed():
    table, endings = barrow(), set()
    for _ in range(25):
        table.press("contest").press("try", "save=0=ada").press("try", "save=2=wolf")
        ada, wolf = faces(table)
        ending = ("Neither succeeds", "Only Wolf succeeds", "Only Ada succeeds", "Both succeed")
        assert said(table).endswith(f"{ending[2 * (ada <= 12) + (wolf <= 9)]}.")
        endings.add(said(table).rpartition(". ")[2])
    assert len(endings) == 4
    assert faces(table.friend().open(link_of(table))) == [ada, wolf]


def test_a_roll_to_hit_is_against_the_targets_figure_and_a_critical_alters_the_damage():
    table, seen = keep(), set()
    for _ in range(300):
        face, *damage = faces(table.press("try", "an-attack=0=kay").press("target", "giant"))
        assert len(damage) == (2 if face == 20 else int(face + 4 >= 13))
        assert figures(table, "Giant") == f"Wounds {sum(damage) + 2 * len(damage)}"
        seen.add(len(damage))
        if len(seen) == 3:
            break
        table.press("undo")
    assert seen == {0, 1, 2}


def test_a_players_damage_is_given_a_target_once_however_often_it_is_pasted():
    own, table = Player(BOOK, "in-play").give(ada=ADA.to_json()), barrow()
    message = own.press("try", MACE).press("link").answer["copy"]
    assert message.startswith("Ada attacks with Mace. The damage is 5. https://")
    assert not own.tags("//*[@data-action='aim']")
    table.type(pasted=message).press("paste").press("aim").press("target", "bo")
    assert figures(table, "Bo").startswith("HP 1")
    assert "in the log already" in table.type(pasted=message).press("paste").notice
    assert not table.tags("//*[@data-action='aim']")
    assert figures(table, "Bo").startswith("HP 1")


def test_a_players_roll_to_hit_is_held_against_the_real_target_with_the_same_dice():
    own, table = Player(BOOK, "in-play").give(kay=KAY.to_json()).type(**{"its-target--difficulty": 1}), keep()
    assert not table.tags("//*[@name='its-target--difficulty']")
    hits = set()
    for _ in range(12):
        message = own.press("try", "an-attack=0=kay").press("link").answer["copy"]
        assert "It is against Difficulty 1." in message
        face, *damage = faces(own)
        assert damage
        table.type(pasted=message).press("paste").press("aim").press("target", "giant")
        assert faces(table) == ([face, *damage] if face + 4 >= 13 else [face])
        hits.add(face + 4 >= 13)
    assert hits == {True, False}


def test_an_attack_on_a_track_that_nobody_has_is_the_authors_mistake(monkeypatch):
    monkeypatch.setattr(KeepTable, "attack", replace(KeepTable.attack, tracks=("wound",)))
    with pytest.raises(BookError, match="'wound', which is nobody's track"):
        set_up(BOOK, "table", "table", "", {"game": "keep"}).open_log.game_table().buttons(Member("", KAY))


def test_of_many_rolls_the_game_master_chooses_one_to_show():
    book = open_book("0.1.0", ["tests.fights:KEEP_OF_MANY_ROLLS"], HOMES)
    table = Player(book, "table").give(kay=KAY.to_json()).press("seat-foe").press("contest")
    assert table.tags("//*[@data-member='Kay']//*[@data-action='try']/text()") == ["Sword (d8+2)", "Deed +4"]
    table.press("try", "rolls=0=kay").type(**{"which-roll": "dare"}).press("try", "dare=0=giant")
    assert re.match(r"Kay rolls Deed \+4 \(Check\).* Giant rolls Dare.* succeeds?\.$", said(table))


def offered_a_push(player):
    for _ in range(30):
        if faces(player.press("try", "dare=0=kay"))[0] < 5:
            return player
        assert not player.text(".choices")
    raise AssertionError


def test_a_push_has_its_odds_and_cannot_be_taken_twice():
    table = offered_a_push(keep()).close_browser()
    (first,), button = faces(table), table.page.select_one("[data-action=choose]")
    assert button.text == "Push 33% chance of success"
    old, new = faces(table.press("choose"))
    assert old == first
    assert said(table).startswith(f"Kay chooses “Push”, and gets {new}.")
    assert not table.text(".choices")
    assert "no longer open" in table.send("choose", value=button["value"]).notice
    assert faces(Player(BOOK, "dare").open(link_of(table))) == [old, new]


@pytest.mark.parametrize("others_roll", [False, True])
def test_a_push_is_undone_only_with_its_roll_and_earlier_steps_can_still_be(others_roll):
    table = offered_a_push(keep())
    before = table.press("undo").saved
    table.press("redo")
    if others_roll:
        table.press("try", "rolls=0=giant")
    after = table.press("choose").saved
    assert table.press("undo").saved == before
    assert table.press("redo").saved == after
    assert not table.text(".choices")
    for _ in range(35):
        table.send("undo")
    assert table.all("data-member") == []


def test_the_dice_of_a_push_are_not_settled_until_it_is_taken():
    table = offered_a_push(keep())
    twins = [Player(BOOK, "table", storage=dict(table.storage)) for _ in range(8)]
    for waits, twin in enumerate(twins):
        for _ in range(waits):
            twin.send("show")
    assert len({faces(twin.press("choose"))[1] for twin in twins}) > 1


def test_a_push_is_the_players_own_to_take():
    own, table = offered_a_push(Player(BOOK, "in-play").give(kay=KAY.to_json())), keep()
    assert not table.type(pasted=own.press("link").answer["copy"]).press("paste").text(".choices")
    table.type(pasted=own.press("choose").press("link").answer["copy"]).press("paste")
    assert faces(table) == faces(own)


def test_a_pack_stays_dealt_for_everyone_until_it_is_shuffled():
    table = keep()
    drawn = table.press("try", "omen=0=kay").all("data-card") + table.press("try", "omen=0=giant").all(
        "data-card"
    )
    last_two = table.press("contest").press("try", "omen=0=kay").press("try", "omen=0=giant").all("data-card")
    assert sorted(drawn + last_two) == ["3S", "4S", "Bell", "Crow"]
    assert said(table).endswith("has the higher total, and wins.")
    assert table.friend().open(link_of(table)).all("data-card") == last_two
    assert table.close_browser().text("[data-pack] .hint") == "0 cards of 4 are left."
    assert table.press("shuffle").text("[data-pack] .hint") == "4 cards of 4 are left."
    assert table.press("undo").text("[data-pack] .hint") == "0 cards of 4 are left."


def test_a_foe_is_found_by_any_part_of_its_name_and_its_card_has_all_its_figures():
    table = barrow().type(find_foe_barrow=" NAIAD  bog")
    assert table.text(".found") == "Bog Naïad"
    assert table.type(find_foe_barrow="wolf").text(".found").startswith("Wolf Bog Wolf")
    assert table.type(find_foe_barrow="zz").text(".found") == "The book has no foe of that name."
    card = table.press("another", "wolf").page.select_one("[data-member='Wolf 2'] [data-figures]")
    assert re.match(r"Armour 1 Attacks Bite \(d8\) Traits Hunts by", " ".join(card.text.split()))
    assert card.a["href"] == "../barrow/#wolves"


@pytest.mark.parametrize("widget", ["table", "in-play"])
def test_each_torch_has_its_own_uses_and_states_are_switched(widget):
    player = Player(BOOK, widget).give(bo=BO.to_json())
    assert player.text(".belongings summary") == "Gear 2 of 10"
    first, second = (field["name"] for field in player.page.select(".belongings input"))
    player.press("step", f"{second}=-1").press("switch", "hungry=1=bo").close_browser()
    assert (player.value(first), player.value(second), player.text("[data-mark]")) == ("3", "2", "hungry")
    assert not player.press("switch", "hungry=0=bo").text("[data-mark]")


def test_uses_outlast_the_tables_file_and_link():
    table = Player(BOOK, "table").give(bo=BO.to_json())
    name = table.page.select_one(".belongings input")["name"]
    file = table.press("step", f"{name}=-1").press("export").answer["download"]["text"]
    assert table.friend().give(table=file).value(name) == "2"
    assert table.friend().open(table.link()).press("seat-sent").value(name) == "2"


def test_a_card_has_a_true_minus_sign(monkeypatch):
    figures = {"a": WorkedOut("Grace", -1, signed=True), "b": WorkedOut("Debt", -2)}
    monkeypatch.setattr(Knight, "worked_out", lambda self, rules: figures)
    assert keep().text("[data-member=Kay] [data-figures]") == "Grace −1 Debt −2"


def test_a_long_track_moves_by_tens_in_one_step_of_undo():
    table = keep()
    name = table.page.select_one("[data-member=Giant] input")["name"]
    for step in (10, 10, 5, -1):
        table.press("step", f"{name}={step}")
    assert figures(table, "Giant") == "Wounds 24"
    assert figures(table.press("undo"), "Giant") == "Wounds 0"


@pytest.mark.parametrize("start", [barrow, keep])
def test_no_run_of_presses_breaks_it_or_turns_a_name_into_html(start):
    table = start()
    table.give(odd=type(ADA if start is barrow else KAY)(name=HOSTILE, gear=(f"{HOSTILE} (d6)",)).to_json())
    for player in wander(table, 80, seed=1):
        assert not player.tags("//img")
        ids = player.all("id")
        assert len(ids) == len(set(ids))
