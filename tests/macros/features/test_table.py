import json

import pytest

from macros.kit import Link
from rules_py import faerie
from tests.macros.faerie.test_duel import fight, take_a_turn
from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.player import BOOK, Player


@pytest.fixture
def table():
    return Player("table").give(timas=TIMAS)


def track(table, name):
    return next(field for field in table.all("name") if field.startswith(f"{name}-"))


def said(table):
    return [" ".join(tag.p.text.split()) for tag in table.page.select("[data-entry]")]


def followed(address, **options):
    link = BOOK.links.read(address)
    return Player(link.widget, link.id, **options).open(address)


def test_the_party_comes_from_links_files_and_the_shelf():
    builder = Player("faerie-builder").press("surprise")
    link = Player("faerie-builder").type(name="Linked").link()
    table = (
        Player("table", storage=builder.storage)
        .press("seat")
        .give(timas=TIMAS)
        .type(pasted=f"See {link}!")
        .press("paste")
    )
    assert table.all("data-member") == [builder.value("name"), "Timas", "Linked"]
    assert table.give(again=TIMAS).notice == "Seated 0 characters. 1 was here already."
    assert table.give(bryony=BRYONY).all("data-member") == ["Bryony Trowell"]


def test_one_press_draws_under_the_wound_cap_and_the_log_links_to_it(table):
    table.type(**{track(table, "hit_points"): 4}, difficulty=7).press("try", "skills=1=timas")
    assert said(table)[0].startswith("Timas tries Sneaking: ")
    task = followed(table.press("link").page.select_one("input[data-link]")["value"])
    assert (task.all("data-card"), task.all("data-outcome")) == (
        table.all("data-card"),
        table.all("data-outcome"),
    )
    assert task.all("data-odds") == [str(faerie.task_odds(3, 7, cap=4))]
    assert len(table.type(magic_level=5).press("try", "domains=0=timas").all("data-card")) == 8


def test_every_entry_has_a_link_to_the_table_as_it_stood(table):
    field = track(table, "hit_points")
    table.type(**{field: 9}).type(jotting="A <b>clue</b>").press("jot").type(**{field: 2})
    key = table.page.select("[data-action=link]")[1]["value"]
    friend = followed(table.press("link", key).page.select_one("input[data-link]")["value"])
    assert ("Hit points 9." in friend.text(), said(friend), friend.saved) == (True, ["A <b>clue</b>"], {})
    assert friend.press("seat-sent").value(field) == "9"


def test_a_party_that_is_only_offered_is_not_said_to_be_set_up(table):
    sent = BOOK.links.read(table.link()).inputs["sent"]
    offer = Link("table", "table", BOOK.edition, "", {"sent": sent}, {})
    offered = Player("table").open(f"#{BOOK.links.write(offer)}")
    assert (offered.notice, offered.saved) == ("Nothing of yours has changed yet.", {})


def test_wounds_mend_by_the_rules(table):
    field = track(table, "hit_points")
    assert "passed out" in table.type(**{field: 0}).text("[data-member]")
    assert not table.page.select("[data-action=try]:not([disabled])")
    assert [table.press("pause", kind).value(field) for kind in ("scene", "hour", "home")] == ["1", "6", "15"]
    assert "from 0 to 15" in table.type(**{field: 16}).error(field)


def test_youth_is_spent_counted_and_undone():
    table = Player("table").give(bryony=BRYONY).type(difficulty=60, statistic="intellect", helped="on")
    youth = track(table, "youth")
    assert "+ 9" in table.press("try", "skills=0=bryony trowell").text(".throw")
    assert table.press("spend").press("spend").value(youth) == "5"
    assert (len(table.all("data-die")), "spend" in table.all("data-action")) == (3, False)
    assert table.press("undo").value(youth) == "6"
    assert table.press("redo").press("pause", "evening").value(youth) == "7"
    assert "hospital wing" in table.type(**{track(table, "knocks"): 3}).text("[data-member]")


def test_a_duel_takes_wounds_from_the_table_and_brings_them_back(table):
    field = track(table, "hit_points")
    address = table.type(**{field: 11}, foe="huntsman").page.select_one(".seat-link a")["href"]
    duel = followed(address, storage=table.storage)
    assert duel.all("data-remaining") == ["15", "11"]
    list(fight(duel))
    assert "report" not in duel.press("report").all("data-action")
    assert table.send("show").value(field) == duel.all("data-remaining")[1] != "11"
    assert table.press("undo").value(field) == "11"
    assert Player("duel", "another", storage=table.storage).press("seat", "timas").value("cap") == "11"


def test_a_duel_stopped_early_is_reported_and_the_next_starts_wounded(table):
    duel = Player(
        "duel", storage=table.storage, players="open", top="2S 3S 4S 2H 3H 4H 2D 6S 6H 6D 6C 5C 5D"
    ).press("seat", "timas")
    assert len(duel.all("data-card")) == 7 + 6
    while duel.all("data-remaining")[1] == "15":
        duel.press("manoeuvre", "") if "manoeuvre" in duel.all("data-action") else take_a_turn(duel)
    left = duel.all("data-remaining")[1]
    assert (
        duel.press("report").press("draw").value("cap")
        == left
        == table.send("show").value(track(table, "hit_points"))
    )


def test_a_wand_duel_brings_back_youth_and_knocks():
    table = Player("table").give(bryony=BRYONY)
    wands = Player("check", storage=table.storage, mode="wands", rival_bonus=40).press(
        "seat", "bryony trowell"
    )
    assert "report" not in wands.press("spend").press("settle").press("report").all("data-action")
    assert [table.send("show").value(track(table, name)) for name in ("youth", "knocks")] == ["6", "1"]
    wands.press("exchange").press("settle").press("report").send("report")
    assert table.send("show").value(track(table, "knocks")) == "2"


def test_clearing_twice_loses_nothing_and_an_export_comes_back_after_a_clearing(table):
    file = table.press("export").answer["download"]["text"]
    assert table.press("clear").press("clear").press("undo").all("data-member") == ["Timas"]
    assert table.press("clear").give(table=file).all("data-member") == ["Timas"]


def test_the_tally_counts_in_one_entry(table):
    assert said(table.press("step", "tally=1").press("step", "tally=1"))[:2] == [
        "Tally 2.",
        "Timas joins the table.",
    ]
    assert table.press("undo").value("tally") == "0"


def test_a_table_is_exported_and_imported_whole_or_not_at_all(table):
    file = table.press("try", "skills=0=timas").press("export").answer["download"]["text"]
    other = Player("table").give(table=file.replace('"faerie/tasks/', '"https://x.test/'))
    assert ("leads out of this book" in other.notice, other.saved) == (True, {})
    assert other.give(table=file).give(table=file).press("export").answer["download"]["text"] == file
    assert other.all("data-card") == table.all("data-card")
    assert other.press("clear").all("data-member") == []
    assert said(other.press("undo")) == said(table)


def test_an_entry_follows_one_from_a_clock_that_ran_fast(table):
    future = json.dumps({"format": 1, "table": {"z" * 16: {"game": "faerie", "said": "Later."}}})
    assert said(table.give(table=future).press("import", "add").type(jotting="Now.").press("jot"))[:2] == [
        "Now.",
        "Later.",
    ]
