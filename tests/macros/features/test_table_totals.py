"""The table's figures come out right, whatever is sent, undone or imported."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.macros.faerie.test_duel import take_a_turn
from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.macros.features.test_table import followed, said, track
from tests.player import Player


def named(name):
    return json.dumps(json.loads(TIMAS) | {"name": name})


def exported(table):
    return table.press("export").answer["download"]["text"]


def figure(table, name):
    return int(table.send("show").value(track(table, name)))


def wounded(hit_points, name="Timas"):
    table = Player("table").give(who=named(name))
    return table.type(**{track(table, "hit_points"): hit_points})


def exchange(wands):
    for action in ("exchange", "settle"):
        if action in wands.all("data-action"):
            wands.press(action)
    return wands


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(["hurt", "fight", "report", "report", "undo", "redo", "import", "reload"]),
        max_size=14,
    )
)
def test_the_totals_agree_with_a_plain_model(script):
    pupil = json.loads(BRYONY)
    table = Player("table").give(bryony=json.dumps(pupil | {"stats": pupil["stats"] | {"size": 6}}))
    wands = Player("check", storage=table.storage, mode="wands", rival_bonus=40, size=20, hero=pupil["name"])
    most, fought = int(table.text("[data-member]").partition("out at ")[2].split()[0].strip("−")), 0
    history, undone = [(0, 0)], []  # the knocks, and how many of the fight's the table has heard of
    for step in script:
        knocks, told = history[-1]
        table.reload(later=10_000) if step in ("reload", "hurt") else table.send("show")
        if step == "fight":
            fought = int(exchange(wands.send("show")).all("data-knocks")[0])
        elif step == "hurt" and knocks < most:
            table.press("step", f"{track(table, 'knocks')}=1")
            history, undone = [*history, (knocks + 1, told)], []
        elif step == "report":
            wands.send("report").send("report")
            if fought > told:
                history, undone = [*history, (min(most, knocks + fought - told), fought)], []
        elif step == "import":
            table.give(table=exported(table)).press("import", "replace")
            history, undone = [*history, history[-1]], []
        elif step == "undo" and len(history) > 1:
            table.press("undo")
            undone.append(history.pop())
        elif step == "redo":
            table.send("redo")
            history += [undone.pop()] if undone else []
        assert figure(table, "knocks") == history[-1][0]


def test_a_chip_is_lit_only_for_the_member_as_they_stand():
    duel = Player("duel", storage=(table := wounded(6)).storage, players="open", seed=4)
    assert not duel.page.select("[data-action=seat][aria-pressed=true]")
    assert "as your table has them" in duel.text("[data-differs]")
    take_a_turn(duel).press("report")
    assert figure(table, "hit_points") == 6
    duel.press("draw")
    assert duel.page.select("[data-action=seat][aria-pressed=true]")
    assert (duel.value("cap"), duel.value("iron_flaw")) == ("6", "half")


@pytest.mark.parametrize("later", [4000, 60_000])
def test_a_pause_ends_a_run_of_taps(later):
    table = Player("table").give(timas=TIMAS)
    less = f"{track(table, 'hit_points')}=-1"
    for _ in range(5):
        table.press("step", less)
    assert figure(table.reload(later=later).press("step", less).press("undo"), "hit_points") == 10
    assert figure(table.press("undo"), "hit_points") == 15


def test_a_wand_duel_starts_from_the_tables_knocks_and_youth():
    table = Player("table").give(bryony=BRYONY)
    table.type(**{track(table, "knocks"): 1})
    wands = Player("check", storage=table.storage, mode="wands", rival_bonus=40).press("seat")
    wands.press("spend").press("settle").press("report")
    assert [figure(table, name) for name in ("knocks", "youth")] == [2, 6]
    again = followed(table.page.select_one("[data-entry] a")["href"], storage=table.storage)
    assert "report" not in again.all("data-action")

    assert (wands.press("draw").value("youth"), wands.all("data-knocks")[0]) == ("6", "2")
    assert "hospital wing" in wands.press("settle").text(".verdict")
    assert figure(table.send("show") if wands.press("report") else table, "knocks") == 3
    assert "seat" not in wands.all("data-action")
    assert "cannot fight" in wands.press("draw").notice


@pytest.mark.parametrize("knocked", [True, False])
def test_a_competition_costs_a_knock_where_the_page_says(knocked):
    table = Player("table").give(bryony=BRYONY)
    check = Player("check", storage=table.storage, mode="compete", rival_bonus=40, loser_is_knocked=knocked)
    check.press("seat").press("settle").press("report")
    assert figure(table, "knocks") == knocked


def test_everyone_has_a_seat_of_their_own_and_seating_is_one_step():
    names = ["Puck", "puck", "", "", ""]
    table = Player("table").give(**{f"file{place}": named(name) for place, name in enumerate(names)})
    assert table.all("data-member") == names
    assert table.press("undo").all("data-member") == []


def test_a_renamed_character_keeps_their_seat_and_wounds():
    builder = Player("faerie-builder").give(timas=TIMAS)
    table = Player("table", storage=builder.storage).press("seat")
    table.type(**{track(table, "hit_points"): 6})
    builder.send("show").type(name="Sir Timas")
    assert (table.send("show").press("seat").all("data-member"), figure(table, "hit_points")) == (
        ["Sir Timas"],
        6,
    )


def test_a_link_brings_its_wounds_to_a_party_that_is_seated():
    table = wounded(12).open(wounded(6).link()).press("seat-sent")
    assert (table.all("data-member"), figure(table, "hit_points")) == (["Timas"], 6)


@pytest.mark.parametrize(
    ("how", "party"), [("replace", ["Moth"]), ("add", ["Timas", "Moth"]), ("no", ["Timas"])]
)
def test_a_file_is_shown_and_then_replaces_or_adds_in_one_step(how, party):
    theirs = wounded(3, "Gone").press("clear").give(moth=named("Moth")).type(jotting="Hello.").press("jot")
    table = wounded(6)
    before = said(table)
    assert "Moth" in table.give(table=exported(theirs)).text("[data-part=offer]")
    assert table.all("data-member") == ["Timas"]
    assert table.press("import", how).all("data-member") == party
    if how != "no":
        next_day = Player("table", storage=table.storage).press("undo")
        assert (said(next_day), figure(next_day, "hit_points")) == (before, 6)


def test_no_clearing_erases_and_erasing_is_final():
    table = wounded(6).press("clear").give(moth=named("Moth")).press("clear")
    assert table.press("undo").press("undo").press("undo").all("data-member") == ["Timas"]
    table.press("redo").press("redo").press("redo").press("erase").send("undo")
    assert not [text for text in table.storage.values() if "Timas" in text]


def test_the_magic_level_is_there_next_day_and_half_a_figure_does_not_replace_it():
    table = wounded(6).type(magic_level=5).type_slowly(magic_level=12)
    assert table.close_browser().error("magic_level")
    assert table.type(new_clock="Alarm").press("undo").press("undo").value("magic_level") == "5"


def test_youth_can_be_spent_after_somebody_else_has_rolled():
    table = (
        Player("table")
        .give(a=BRYONY, b=json.dumps(json.loads(BRYONY) | {"name": "Nisha"}))
        .type(difficulty=60)
    )
    table.press("try", "skills=0=bryony trowell").press("try", "skills=0=nisha")
    earlier = table.page.select_one("[data-member^=Bryony] [data-action=spend]")["value"]
    assert said(table.press("spend", earlier))[0].startswith("Bryony Trowell spends 1 Youth")


def test_a_fight_says_where_it_and_the_table_differ():
    table = wounded(6)
    field = track(table, "hit_points")
    assert table.type_slowly(**{field: 16}).error(field).endswith("It is still 6.")
    duel = take_a_turn(Player("duel", storage=table.storage, players="open", seed=4)).press("report")
    assert "Timas has 6 hit points left" in duel.text()
    table.send("show").type(**{field: 0})
    assert "out of action" in Player("duel", "another", storage=table.storage).text("[data-differs]")
    check = Player("check", storage=table.give(bryony=BRYONY).storage, mode="compete").press("seat")
    assert "The table does not set it" in check.text("[data-set-bonus]")
