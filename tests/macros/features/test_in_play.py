"""A player's own page, and its results pasted at the table."""

from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.macros.features.test_table import followed, said
from tests.macros.features.test_table_evening import CASPER, figure, hurt
from tests.player import Player


def message(own):
    return own.press("link").answer["copy"]


def pasted(table, *messages):
    chat = "\n".join(f"[21:0{place}] Sam: {each}, lol" for place, each in enumerate(messages))
    return table.type(pasted=chat).press("paste")


def test_the_builder_leads_to_the_character_in_play_who_is_there_next_day():
    builder = Player("faerie-builder").give(timas=TIMAS)
    link = builder.page.select_one("[data-play]")["href"]
    hurt(followed(link, storage=builder.storage), "Timas", 6)
    builder.send("show").type(name="Sir Timas")
    assert figure(followed(link, storage=builder.storage), "Sir Timas", "hit_points") == 6
    assert figure(Player("in-play", storage=builder.storage), "Sir Timas", "hit_points") == 6
    assert Player("table", storage=builder.storage).all("data-member") == []


def test_a_result_shows_its_cards_and_costs_its_panache_once():
    own = hurt(Player("in-play").give(timas=TIMAS), "Timas", 5).press("adjust", "spend=timas")
    first = message(own.press("try"))
    assert first.startswith("Timas tries Fencing, with Panache: ")
    assert followed(first).all("data-card") == own.all("data-card")
    table = hurt(Player("table").give(timas=TIMAS), "Timas", 5).press("adjust", "earn=timas")
    drift = "A player’s page differs from this table. Send them a new link to put it right."
    assert pasted(table, first, first).notice == f"Logged 1 result. {drift}"
    second = message(own.press("try"))
    assert (
        pasted(table.reload(), first, second).notice == f"Logged 1 result. 1 was in the log already. {drift}"
    )
    assert (figure(table, "Timas", "panache"), table.text("[data-mark]")) == (1, "spared")
    assert table.all("data-card") == own.all("data-card")
    assert figure(table.press("undo").press("undo").press("undo").press("undo"), "Timas", "panache") == 2


def test_youth_is_paid_once_in_whatever_order_the_messages_come():
    own = Player("in-play").give(casper=CASPER).type(difficulty=60)
    steps = [message(own.press(action)) for action in ("try", "spend", "spend")]
    for order in ((0, 1, 2), (2, 0, 1), (1, 2, 1)):
        table = Player("table").give(a=BRYONY, b=CASPER)
        for step in order:
            assert "spend" not in pasted(table, steps[step]).all("data-action")
        assert [figure(table, who, "youth") for who in ("Bryony Trowell", "Casper Voyle")] == [7, 5]
        assert table.all("data-die") == own.all("data-die")


def test_what_cannot_be_logged_is_named_and_kept_and_the_rest_goes_in():
    mine, theirs = (message(Player("in-play").give(who=who).press("try")) for who in (TIMAS, CASPER))
    table = pasted(Player("table").give(timas=TIMAS), theirs, mine[:-9], Player("task").link(), mine)
    for words in ("Logged 1 result", "Nobody called Casper Voyle", "Link 2 was passed over", "Link 3"):
        assert words in table.notice
    assert said(table)[0].startswith("Timas tries")
    assert "Logged 1 result. 1 was in the log already." in table.give(casper=CASPER).press("paste").notice


def test_the_log_says_where_a_players_page_and_the_table_differ():
    own, table = hurt(Player("in-play").give(who=TIMAS), "Timas", 6), Player("table").give(timas=TIMAS)
    assert (
        "Their own page has Hit points 6, and this table 15."
        in said(pasted(table, message(own.press("try"))))[0]
    )
    assert "own page" not in said(pasted(hurt(table, "Timas", 6), message(own.press("try"))))[0]
