"""What reaches the table from files and chats is told apart from what it has already."""

import json

import pytest

from tests.commands import ROOT
from tests.macros.features.test_builders import TIMAS
from tests.macros.features.test_in_play import message, pasted
from tests.macros.features.test_table import said
from tests.macros.features.test_table_evening import figure, hurt
from tests.macros.features.test_table_totals import exported
from tests.player import BOOK, Player, read_link

OLDER = (ROOT / "tests/cases/inputs/table-older.json").read_bytes()
NAMESAKE = json.dumps(
    {
        "format": 1,
        "game": "faerie",
        "name": "Timas",
        "court": "unseelie",
        "skills": {"Lying": 5},
        "merits": ["Wings"],
    }
)


def fencing(table):
    return [tag.text for tag in table.page.select("[data-action=try]") if tag.text.startswith("Fencing")]


def two_sheets():
    builder = Player("faerie-builder").give(timas=TIMAS).press("turn", "skills")
    old, field = builder.link(), next(name for name in builder.all("name") if name.startswith("level-"))
    return old, builder.type(**{field: 5}).link()


def without_id(address):
    link = read_link(address)
    return "#" + BOOK.links.write(link._replace(inputs={"character": link.inputs["character"]}))


@pytest.mark.parametrize("begun", [False, True])
def test_an_older_export_of_the_same_table_adds_nothing(begun):
    table = Player("table").give(other=NAMESAKE).press("clear") if begun else Player("table")
    log = said(hurt(table.give(table=OLDER), "Timas", 9))
    assert "earlier copy" in table.give(table=OLDER).press("import", "add").notice
    assert (figure(table, "Timas", "hit_points"), said(table)) == (9, log)


def test_a_newer_export_adds_only_what_has_happened_since():
    table, elsewhere = Player("table").give(table=OLDER), hurt(Player("table").give(table=OLDER), "Timas", 9)
    for _ in range(2):
        assert said(table.give(table=exported(elsewhere)).press("import", "add")) == said(elsewhere)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 1, 0)])
@pytest.mark.parametrize("in_one_paste", [False, True])
def test_a_players_newest_sheet_holds_in_whatever_order_the_links_come(order, in_one_paste):
    links, table = two_sheets(), Player("table")
    for paste in [order] if in_one_paste else zip(order):
        pasted(table, *(links[place] for place in paste))
    assert fencing(table) == ["Fencing 5"]


def test_links_from_before_sheets_had_ids_seat_a_player_once_and_do_not_go_back():
    old, new = map(without_id, two_sheets())
    assert fencing(pasted(pasted(Player("table"), old, new), old)) == ["Fencing 5"]


def test_a_namesake_takes_nobodys_seat():
    old, _ = two_sheets()
    twin = Player("faerie-builder").give(twin=TIMAS.replace("Glamour", "Wings")).link()
    for table in (pasted(pasted(Player("table"), old), twin), Player("table").give(a=TIMAS).give(b=NAMESAKE)):
        assert table.all("data-member") == ["Timas", "Timas"]


def test_panache_spent_on_a_draw_that_was_never_sent_reaches_the_table_once():
    own = hurt(Player("in-play").give(timas=TIMAS), "Timas", 5).press("adjust", "spend=timas")
    unsent, sent, later = (message(own.press("try")) for _ in range(3))
    table = hurt(Player("table").give(timas=TIMAS), "Timas", 5).press("adjust", "earn=timas")
    for link in (sent, later, unsent):
        assert figure(pasted(table, link), "Timas", "panache") == 1


def test_a_result_under_another_magic_level_or_other_rules_is_remarked_on():
    own = Player("in-play", storage=Player("house-rules").type(mishaps="off").storage).give(timas=TIMAS)
    spell = message(own.type(magic_level=7).press("try", "domains=0=timas"))
    remark = said(pasted(Player("table").give(timas=TIMAS), spell))[0]
    assert "Their own page has Magic level 7, and this table 2." in remark
    assert "Mishaps" in remark


def test_a_very_long_log_adds_up_and_a_press_writes_no_more_for_it():
    table = Player("table").give(timas=TIMAS)
    short = len(json.dumps(table.press("try").answer["save"]))
    entry = {"game": "faerie", "said": "Ouch.", "who": "timas"}
    for number in range(100_000):
        sets = {"sets": {"timas": {"hit_points": 1 + number % 13}}}
        table.storage[f"table/0W{number:014}"] = json.dumps(entry | sets)
    assert figure(table.send("show"), "Timas", "hit_points") == 1 + 99_999 % 13
    assert len(json.dumps(table.press("try").answer["save"])) < 2 * short
