import re

import pytest
from playwright.sync_api import expect

from tools.host import Host


@pytest.fixture
def host(declared_site):
    with Host({"/one/": declared_site, "/two/": declared_site}) as host:
        yield host


def test_a_fence_plays_and_its_link_opens_for_a_friend_and_python_makes_a_roll(new_reader):
    sender, friend = new_reader(), new_reader()
    move = sender.open("Rules/", "move")
    expect(move.field("stat")).to_have_value("2")
    move.type(strong=12).press("draw")
    assert move.all("data-odds")[0] == "5/6"
    theirs = friend.open(move.link(), "move")
    expect(theirs("[data-house-rules]")).to_contain_text("A strong hit needs: 12")
    assert (theirs.all("data-die"), theirs.result()) == (move.all("data-die"), move.result())

    dive = sender.move_to("make-a-roll/", "dive").type(depth=6, dice=7)
    assert dive.all("data-odds")[0] == "1/4"
    expect(dive("[data-outcome]")).to_contain_text("Salvage")


def test_a_link_follows_a_widget_that_has_left_its_page(new_reader):
    sender, friend = new_reader(), new_reader()
    move = sender.open("Rules/", "move").press("draw")
    for old_page in ("make-a-roll/", "Shore/", "gone/"):  # with other widgets, with none, and no longer there
        friend.go(move.link().replace("Rules/", old_page))
        expect(friend.page).to_have_url(re.compile("Rules/#play"))
        expect(friend.widget("move").ready().root).to_contain_text("what the sender saw")
        assert friend.widget("move").all("data-die") == move.all("data-die")


def test_a_character_is_rolled_and_seated_offline_and_another_book_knows_nothing_of_it(new_reader, host):
    reader = new_reader(service_workers="allow")
    reader.go("make-a-character/")
    expect(reader.page.locator("#messages")).to_contain_text("works offline")
    builder = reader.widget("builder").ready()
    builder.root.get_by_role("button", name="Roll all").click()
    builder.settled().type(name="Moth")
    expect(builder("[data-legal]")).to_contain_text("Moth is ready to play")
    reader.move_to("house-rules/", "house-rules").type(strong=12)
    table = reader.move_to("the-table/", "table").press("seat")
    expect(table("[data-member=Moth]")).to_be_visible()

    other = reader.new_tab()
    expect(other.open(f"{host.origin}/two/the-table/", "table").root).not_to_contain_text("Moth")
    expect(other.open(f"{host.origin}/two/house-rules/", "house-rules").field("strong")).to_have_value("10")
    other.page.close()

    host.stop()
    table = reader.open("the-table/", "table").press("try")
    expect(table("[data-entry]").first).to_contain_text("Moth rolls")
    reader.go("blank-sheet/")
    expect(reader.page.locator(".sheet")).to_contain_text("4 slots")
    reader.page.locator("[data-action=search]").click()
    reader.page.keyboard.type("make a character")
    expect(reader.page.locator("dialog a[href*='make-a-character']").first).to_be_visible()
