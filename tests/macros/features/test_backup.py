"""Backing up, and restoring into a browser that may already have work of its own."""

import json
import time

import pytest

from tests.cases import INPUTS
from tests.macros.faerie.test_duel import take_a_turn
from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.macros.features.test_notes import file_of
from tests.macros.features.test_table_evening import figure, hurt
from tests.player import BOOK, Player


def backup_of(storage):
    return Player("backup", storage=storage).press("export").answer["download"]["text"]


def adding(theirs, mine):
    return Player("backup", storage=mine).give(backup=backup_of(theirs)).press("restore", "add")


def added(theirs, mine):
    return adding(theirs, mine).storage


def shelf(who=TIMAS):
    return Player("faerie-builder").give(who=who)


def of_games(*ids):
    book = {"games": {id: BOOK.games[id].title if id in BOOK.games else id.title() for id in ids}}
    return json.dumps(json.loads(backup_of(shelf().storage)) | {"book": book})


def test_a_backup_names_its_book_and_its_date():
    file = backup_of(shelf().storage)
    contents = json.loads(file)
    assert (contents["format"], contents["made"][:16]) == (2, "2027-01-15T08:00")
    assert contents["book"]["games"] == {id: game.title for id, game in BOOK.games.items()}
    said = Player("backup", storage=shelf().storage).give(backup=file).text("[data-offer]")
    assert BOOK.games["faerie"].title in said and "2027-01-15" in said


@pytest.mark.parametrize(
    ("file", "name"),
    [
        (lambda: (INPUTS / "other-book-backup.json").read_bytes(), "lamplighters"),
        (lambda: of_games("chess"), "Chess"),
        (lambda: json.dumps({"format": 1, "saved": {"note/1": file_of({"rule": "castling"})}}), "castling"),
    ],
)
def test_another_books_backup_is_named_and_replaces_nothing(file, name):
    for storage in ({}, shelf().saved):
        backup = Player("backup", storage=dict(storage)).give(backup=file())
        assert "another book" in backup.notice and name in backup.notice
        assert backup.send("restore", value="replace").saved == storage


def test_a_book_that_has_gained_a_game_is_the_same_and_one_that_lacks_one_asks():
    assert "Restored 1 character" in Player("backup").give(backup=of_games("faerie")).notice
    backup = Player("backup").give(backup=of_games("faerie", "chess"))
    assert ("another book" in backup.text("[data-offer]"), backup.saved) == (True, {})


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{"format": 3, "saved": {}}', "newer edition"),
        ('{"format": 2, "saved": {"a": 1}}', "not something that the book saves"),
        ('{"format": 2, "saved": {"a": "b",}}', "comma after the last entry"),
        ("[" * 100_000, "nested"),
    ],
    ids=range(4),
)
def test_a_bad_file_names_its_fault(file, cause):
    assert cause in Player("backup").give(backup=file).notice


def test_adding_names_the_character_that_it_leaves_and_brings_no_state_about_them():
    builder = shelf()
    mine = builder.saved
    backup = Player("backup", storage=dict(mine)).give(
        backup=backup_of(builder.type(description="New").storage)
    )
    assert "stays as it is: Timas" in backup.text("[data-left]")
    assert "stays as it is: Timas" in backup.press("restore", "add").text("[data-left]")
    assert (backup.saved, backup.all("data-notice")) == (mine, ["warning"])
    assert Player("faerie-builder", storage=backup.storage).value("description") != "New"


def test_adding_takes_a_log_that_carries_mine_on_and_names_one_that_does_not():
    table = Player("table").give(who=TIMAS)
    start = table.saved
    theirs = hurt(table, "Timas", 9).storage
    assert figure(Player("table", storage=added(theirs, dict(start))), "Timas", "hit_points") == 9

    mine = hurt(Player("table", storage=dict(start)).reload(later=60_000), "Timas", 4)
    before, backup = mine.saved, adding(theirs, mine.storage)
    assert ("1 entry in the table’s log" in backup.text("[data-left]"), backup.saved) == (True, before)
    assert not adding(start, theirs).all("data-left")


def test_a_fight_comes_with_a_backup_unless_its_log_was_left_out():
    duel = take_a_turn(Player("duel", storage=Player("table").give(who=TIMAS).storage).press("draw"))
    file = backup_of(duel.storage)
    assert not any(key.startswith("undo/") for key in json.loads(file)["saved"])
    for storage in (Player("backup").give(backup=file).storage, added(duel.storage, shelf().storage)):
        assert Player("duel", storage=storage).result() == duel.result()
    backup = adding(duel.storage, Player("table").give(who=BRYONY).storage)
    assert "leaves out this fight" in backup.text("[data-left]")
    assert "widget/here/#duel" not in backup.storage


def test_a_browser_with_only_widgets_states_is_asked_only_if_a_fight_is_under_way():
    file = backup_of(shelf().storage)
    assert "Restored" in Player("backup", storage=Player("task").press("draw").storage).give(a=file).notice
    backup = Player("backup", storage=take_a_turn(Player("duel").press("draw")).storage).give(a=file)
    assert "1 fight under way" in backup.text() and "restore" in backup.all("data-action")


def test_a_very_long_table_is_backed_up_and_comes_back_after_two_restores_and_a_closed_browser():
    entry = {
        "game": "faerie",
        "said": "Zoë’s draw. " * 20,
        "who": "timas",
        "sets": {"timas": {"hit_points": 9}},
    }
    text = json.dumps(entry | {"link": "faerie/tasks/#" + "a" * 50}, ensure_ascii=False)
    table = {f"table/{number:016}": text for number in range(100_000)}
    assert len(text) > 390
    file, started = backup_of(dict(table)), time.process_time()
    backup = Player("backup").give(backup=file)
    assert (backup.saved == table, time.process_time() - started < 20) == (True, True)
    first = shelf().saved
    for storage in (first, {"last/table": "faerie"}):
        backup.give(backup=backup_of(dict(storage))).press("restore", "replace")
    assert backup.close_browser().press("undo").saved == first
    assert backup.press("undo").saved == table


def test_it_leaves_a_character_in_play_as_they_stand():
    mine = hurt(Player("in-play").give(who=TIMAS), "Timas", 12).storage
    theirs = hurt(Player("in-play").reload(later=60_000).give(who=TIMAS), "Timas", 3).storage
    assert figure(Player("in-play", storage=added(theirs, mine)), "Timas", "hit_points") == 12


def test_it_brings_a_character_in_play_to_a_browser_that_has_only_a_table():
    mine, theirs = Player("table").give(who=TIMAS), hurt(Player("in-play").give(who=TIMAS), "Timas", 3)
    assert figure(Player("in-play", storage=added(theirs.storage, mine.storage)), "Timas", "hit_points") == 3


@pytest.mark.parametrize(
    "other", [{"games": {"faerie": "Night Watch"}}, {"address": "https://x.test/other/"}]
)
def test_a_book_with_the_same_ids_is_named_as_perhaps_another_and_waits_for_the_reader(other):
    contents = json.loads(backup_of({"writer": "Ann"}))
    backup = Player("backup").give(backup=json.dumps(contents | {"book": contents["book"] | other}))
    assert ("another book" in backup.text("[data-offer]"), backup.saved) == (True, {})
