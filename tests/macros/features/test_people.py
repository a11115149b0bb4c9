"""Several playtesters who share one backup, or one browser."""

import json

import pytest

from tests.cases import INPUTS
from tests.macros.features.test_backup import backup_of
from tests.macros.features.test_invitations import answer, gather, invited, sent_by, votes, written
from tests.macros.features.test_notes import noted
from tests.player import Player

GINAS = (INPUTS / "backup-with-tester.json").read_bytes()
GINA = json.loads(GINAS)["saved"]["tester"]


def as_another(storage):
    """The notes of a copy of this browser, whose reader says that they are not who was here before."""
    return Player("notes", storage=dict(storage)).send("same-person", value="no")


def writers(notes):
    return {note["text"]: (note["writer"], note.get("tester")) for note in written(notes)["notes"]}


def test_two_people_who_restore_one_backup_are_two_playtesters():
    links = []
    for later, (name, choice) in enumerate((("Ann", "Too long"), ("Bo", "Too short"))):
        storage = as_another(Player("backup").give(backup=GINAS).storage).storage
        links.append(sent_by(answer(invited(storage, later=later), choice), name))
    designer = gather(Player("notes"), *links)
    assert (designer.all("data-answers"), votes(designer, 0)) == (["2"], [1, 0, 1])
    assert "from Gina (GM)" in designer.text("[data-note]")


def test_restored_notes_keep_their_writer_who_can_take_them_back():
    storage = Player("backup").give(backup=GINAS).storage
    assert "same person as Gina (GM)?" in Player("margin", storage=storage).text("[data-same-person]")
    notes = noted(Player("task", storage=storage), "New")
    assert "Gina (GM) wrote this" in notes.text("[data-written-by]")
    assert writers(as_another(storage)) == {"gm note": ("Gina (GM)", GINA), "New": ("", storage["tester"])}
    assert storage["tester"] != GINA
    assert set(writers(notes.press("same-person", "yes")).values()) == {("Gina (GM)", GINA)}
    assert "same-person" not in storage


@pytest.mark.parametrize("how", ["add", "replace"])
def test_restoring_keeps_the_readers_own_id_and_asks_nothing_about_their_own_backup(how):
    mine = noted(Player("task"), "Mine").type(writer="Ann").storage
    me, own = mine["tester"], backup_of(mine)
    backup = Player("backup", storage=mine).give(backup=own).press("restore", how)
    assert "same-person" not in mine
    backup.give(backup=GINAS).press("restore", how)
    assert (mine["tester"], mine["writer"]) == (me, "Ann")
    assert writers(as_another(mine))["gm note"] == ("Gina (GM)", GINA)


def test_a_later_backup_of_somebody_else_adds_to_their_notes():
    ann = noted(Player("task"), "One").type(writer="Ann").storage
    backup = Player("backup").give(backup=backup_of(ann))
    backup.give(backup=backup_of(noted(Player("task", storage=ann), "Two").storage)).press("restore", "add")
    assert writers(as_another(backup.storage)) == dict.fromkeys(("One", "Two"), ("Ann", ann["tester"]))


def test_two_people_share_a_tablet_and_each_gets_their_answers_back():
    margin = answer(invited(), "Too long")
    anns = sent_by(margin, "Ann")
    notes = Player("notes", storage=margin.storage).type_slowly(writer="Bob")
    assert "same person as Ann?" in notes.text("[data-same-person]")
    assert margin.send("show").text("[data-done]") == "0 of 5"
    bobs = sent_by(answer(margin.press("same-person", "no"), "Too short"), "Bob")
    assert votes(gather(Player("notes"), anns, bobs), 0) == [1, 0, 1]

    assert "Too long" in notes.send("show").press("carry-on-as").text("[data-own-answers]")
    assert (notes.value("writer"), notes.text("[data-action=carry-on-as]")) == ("Ann", "Carry on as Bob")
    assert gather(Player("notes"), anns, bobs, notes.link()).all("data-answers") == ["2"]
    assert "Too short" in notes.type(writer="bob").press("same-person", "yes").text("[data-own-answers]")


def test_the_question_can_be_put_off_but_nothing_is_sent_until_it_is_answered():
    margin = answer(invited(), "Too long")
    first = sent_by(margin, "Cat")
    notes = Player("notes", storage=margin.storage).type(writer="Cath")
    assert not margin.send("show").press("ask-later").close_browser().text("[data-same-person]")
    assert not {"share", "export"} & set(notes.send("show").all("data-action"))
    second = notes.press("same-person", "yes").link()
    assert gather(Player("notes"), first, second).all("data-answers") == ["1"]


def test_a_name_that_is_still_being_typed_signs_what_is_sent():
    notes = noted(Player("task"), "One").send("change", changes={"writer": "Ann"}, typing=True)
    assert writers(notes)["One"][0] == "Ann"
