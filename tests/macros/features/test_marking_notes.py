import csv
import json

import pytest

from macros.kit import testing
from tests.editions import book_after
from tests.macros.features.test_notes import file_of, noted, saved
from tests.player import HOSTILE, Player

PILE = file_of(
    {"id": "1", "text": "One", "writer": "Sam", "tester": "a", "edition": "0.1.0"},
    {"id": "2", "text": "Two", "writer": "Sam", "tester": "b", "edition": "0.2.0"},
    {"id": "3", "text": "Three", "writer": "Bo", "kind": "broken", "edition": "0.2.0"},
)


def shown(designer):
    return {note.select_one(".said").text: note["data-note"] for note in designer.page.select("[data-note]")}


def id_of(designer, text):
    said = designer.page.find(class_="said", string=text)
    return said.find_parent(attrs={"data-note": True})["id"].rpartition("_")[2]


def mark(designer, text, state, reply=None):
    designer.press("set", f"state-{(on := id_of(designer, text))}={state}")
    return designer.type(**{f"reply-{on}": reply}) if reply else designer


def marked():
    designer = mark(Player("notes").give(pile=PILE), "One", "fixed", "Thank you.")
    return mark(designer, "Two", "declined").press("remove", id_of(designer, "Three"))


def by_gathering_again(designer):
    return designer.reload()


def by_export(designer):
    file = saved(designer, "json")
    assert "Three" not in file
    return Player("notes").give(all=file)


def by_backup(designer):
    file = Player("backup", storage=designer.storage).press("export").answer["download"]["text"]
    return Player("notes", storage=Player("backup").give(backup=file).storage)


@pytest.mark.parametrize("carry", [by_gathering_again, by_export, by_backup])
def test_marks_replies_and_removals_are_kept(carry):
    designer = carry(marked()).give(again=PILE)
    assert designer.notice == "Gathered 0 notes. Left out 2 duplicates. Left out 1 that you had removed."
    assert shown(designer) == {"One": "fixed", "Two": "declined"}
    assert designer.value(f"reply-{id_of(designer, 'One')}") == "Thank you."


def test_a_removal_is_undone_or_found_again_under_its_filter():
    designer = marked()
    assert shown(designer.send("remove", value="nothing").reload().press("undo"))["Three"] == "open"
    next_day = Player("notes", storage=designer.press("undo-undo").storage).type(**{"only-state": "removed"})
    assert shown(next_day) == {"Three": "removed"}
    assert len(shown(next_day.press("set").press("show-all"))) == 3


def test_the_later_mark_holds_when_two_devices_meet_and_that_can_be_undone():
    phone = marked()
    old = saved(phone, "json")
    laptop = mark(Player("notes").give(all=old).reload(later=60_000), "One", "open")
    assert shown(laptop.give(old=old))["One"] == "open"
    assert "updated the state or reply of 1 note" in phone.give(new=saved(laptop, "json")).notice
    assert (shown(phone)["One"], shown(phone.press("undo"))["One"]) == ("open", "fixed")


def test_two_tabs_mark_without_undoing_each_other():
    one = Player("notes").give(pile=PILE)
    two = Player("notes", storage=one.storage)
    mark(one, "One", "fixed", "Done.")
    mark(two, "One", "declined")
    assert "**Declined.** Done." in saved(one, "markdown")


@pytest.mark.parametrize(
    ("wanted", "texts"),
    [
        ({"only-state": "fixed"}, ["One"]),
        ({"only-kind": "broken"}, ["Three"]),
        ({"only-person": "b"}, ["Two"]),
        ({"only-person": "named Bo"}, ["Three"]),
        ({"only-edition": "0.2.0", "only-kind": "loved"}, ["Two"]),
        ({"only-edition": "0.1.0", "only-state": "open"}, []),
    ],
)
def test_the_filter_holds_for_the_page_and_for_markdown_and_csv(wanted, texts):
    designer = mark(Player("notes").give(pile=PILE), "One", "fixed").type(**wanted).reload()
    assert list(shown(designer)) == texts
    assert [row[3] for row in csv.reader(saved(designer, "csv").splitlines())][1:] == texts
    assert [text for text in ("One", "Two", "Three") if text in saved(designer, "markdown")] == texts
    assert len(json.loads(saved(designer, "json"))["notes"]) == 3


def test_two_writers_of_one_name_are_told_apart():
    designer = Player("notes").give(pile=PILE)
    assert designer.text("[name=only-person]") == "All Bo Sam Sam (2)"


def test_a_note_that_was_just_marked_waits_for_its_reply():
    designer = Player("notes").give(pile=PILE).type(**{"only-state": "open"})
    assert shown(mark(designer, "One", "fixed", "Done."))["One"] == "fixed"
    assert "One" not in shown(designer.type(**{"only-kind": "loved"}))


def test_clearing_takes_the_marks_and_no_filter_hides_the_next_lot():
    designer = marked().type(**{"only-person": "b"})
    before = designer.saved
    assert designer.press("clear").saved == {}
    assert designer.press("unclear").saved == before
    assert list(shown(designer.press("clear").give(new=file_of({"text": "New"})))) == ["New"]


def test_a_reply_stays_text():
    designer = mark(Player("notes").give(pile=PILE), "One", "fixed", f"={HOSTILE}")
    assert "<img src=x" not in designer.html + saved(designer, "markdown")
    assert f"'={HOSTILE}" in [row[10] for row in csv.reader(saved(designer, "csv").splitlines())]


def flags(book, file):
    designer = testing.Player(book, "notes").give(file=file)
    return bool(designer.all("data-outdated")), designer.text("[data-figures-changed]")


def left_on(widget):
    return json.loads(noted(widget, "Hm.").press("export").answer["download"]["text"])


def test_a_note_is_flagged_for_a_figure_that_its_result_used_and_no_other():
    file = left_on(Player("spell", size="person"))
    figures = file["notes"][0]["figures"]
    assert {"spell_size_person", "full_hit_points"} <= figures.keys() and "spell_size_village" not in figures
    assert flags(Player("notes").book, json.dumps(file)) == (False, None)
    figures["full_hit_points"] = "20"  # as it would be in a note from a book that had 20
    designer = Player("notes").give(file=json.dumps(file))
    assert "Full hit points: was 20, and is now 15." in designer.text("[data-figures-changed]")
    assert "1 from before a figure changed" in designer.text(".on-rule")
    assert "was 20" in saved(designer, "markdown") and "was 20" in saved(designer, "csv")


def test_a_figure_that_a_house_rule_replaced_flags_nothing(tmp_path):
    book = book_after(tmp_path, "0.3.0", {"0.2.0": {"full_hit_points": 20}})
    file = left_on(Player("task", storage=Player("house-rules").type(full_hit_points=12).storage))
    assert flags(book, json.dumps(file)) == (False, None)


def test_a_note_of_format_1_is_flagged_by_what_its_widget_or_its_rule_follows(tmp_path):
    book = book_after(tmp_path, "0.2.0", {"0.1.0": {"base_hand": 4}})
    duel, task = (Player(name).link().removeprefix("https://x.test/") for name in ("duel", "task"))
    found = [
        flags(book, file_of({"edition": "0.1.0", **note}))[1]
        for note in (
            {"link": duel},
            {"rule": "faerie-duel"},
            {"link": task},
            {"link": duel, "edition": "0.2.0"},
        )
    ]
    assert ["was 4, and is now 3" in (said or "") for said in found] == [True, True, False, False]


@pytest.mark.parametrize(("wording_only", "flagged"), [("", True), ("0.2.0: [faerie-task]", False)])
def test_a_change_of_wording_only_flags_nothing(tmp_path, wording_only, flagged):
    book = book_after(tmp_path, "0.2.0", {"0.1.0": {"faerie-task": "older"}}, wording_only)
    assert flags(book, file_of({"edition": "0.1.0", "digest": "older"})) == (flagged, None)
