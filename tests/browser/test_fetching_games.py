"""A game's zip is fetched when it is wanted, which may be in the middle of an answer."""

import json
import re

from playwright.sync_api import expect

from tests.browser.reader import NOTE_WORKERS
from tests.browser.test_duelling import DUEL, fight
from tests.browser.test_reading import MAGIC
from tests.browser.test_trouble import cut_off, hold_back, missing


def games_fetched(host):
    return {game for path, _ in host.sent for game in re.findall(r"/game-(\w+)-", path)}


def test_a_page_fetches_only_the_game_that_it_uses(reader, host):
    reader.open(MAGIC, "spell").press("draw").link()
    reader.turn_to(DUEL)
    fight(reader.widget("duel").ready(), turns=2).link()
    assert games_fetched(host) == {"faerie"}
    assert [path for path, _ in host.sent if "library-rest" in path] == []

    reader.turn_to("hogwarts/checks/")
    reader.widget("check").ready()
    assert games_fetched(host) == {"faerie", "hogwarts"}


def test_the_first_answer_does_not_share_the_line_with_an_idle_margin(reader, host):
    release = hold_back(host, ".wasm")
    reader.go(MAGIC)
    while not games_fetched(host):
        reader.page.wait_for_timeout(50)
    reader.page.wait_for_timeout(300)
    assert [path for path, _ in host.sent if "feature-notes" in path] == []
    release.set()
    reader.widget("spell").ready().press("note")
    expect(reader.page.locator("rule-margin [name=text]")).to_be_visible()


def test_what_is_saved_of_a_game_that_cannot_be_fetched_is_not_lost(reader, host):
    reader.open("hogwarts/builder/", "pupil-builder").type(name="Bryony")
    reader.move_to("playtest/house-rules/", "house-rules").type(wound_cap="off", lucky_above=12)
    saved = reader.saved()
    assert "lucky_above" in json.dumps(saved)
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")

    host.tamper = lambda path, reply: missing(reply) if "/game-hogwarts-" in path else reply
    reader.go("faerie/builder/")
    builder = reader.widget("faerie-builder")
    expect(builder(".status")).to_contain_text("(game-hogwarts.bin) is missing")
    host.tamper = lambda path, reply: cut_off(reply) if "/game-hogwarts-" in path else reply
    builder.root.get_by_role("button", name="Try again").click()
    expect(builder(".status")).to_contain_text("(game-hogwarts.bin) arrived cut off")
    assert reader.saved() == saved

    host.tamper = lambda path, reply: reply
    host.sent.clear()
    builder.root.get_by_role("button", name="Try again").click()
    builder.ready().type(name="Sorrel")
    expect(builder('a[href*="hogwarts/builder"]')).to_be_attached()
    expect(reader.page.locator("rule-margin")).to_contain_text("ouse rule")
    expect(reader.page.locator(".leaf")).not_to_contain_text(re.compile("(cannot|could not) be read"))
    assert saved.items() <= reader.saved().items()
    assert [path for path, _ in host.sent if path.endswith(".wasm")] == []


def test_a_slow_zip_is_not_taken_for_a_stuck_python(reader, host):
    reader.page.clock.install()
    reader.open(MAGIC, "spell")
    release = hold_back(host, "/game-hogwarts-")
    with reader.context.expect_event("request", lambda request: "/game-hogwarts-" in request.url):
        reader.turn_to("hogwarts/checks/")
    check = reader.widget("check")
    # It asks last and needs no game, so Python now has nothing to answer.
    expect(reader.page.locator("rule-margin")).to_have_attribute("data-state", "ready")
    reader.page.clock.fast_forward(59_000)
    expect(check(".status")).to_contain_text("taking too long")
    release.set()
    check.ready()


def test_a_game_that_is_slow_to_come_does_not_hold_up_the_other(reader, host):
    reader.open(MAGIC, "spell")
    release = hold_back(host, "/game-hogwarts-")
    with reader.context.expect_event("request", lambda request: "/game-hogwarts-" in request.url):
        reader.turn_to("hogwarts/checks/")
    reader.turn_to("faerie/builder/")
    reader.widget("faerie-builder").ready().type(name="Sorrel")
    assert "Sorrel" in json.dumps(reader.saved())
    release.set()
    reader.turn_to("hogwarts/checks/")
    reader.widget("check").ready()


def test_a_game_that_cannot_be_fetched_spoils_only_itself_until_the_network_returns(reader, host):
    reader.open(MAGIC, "spell")
    host.tamper = lambda path, reply: missing(reply) if "/game-hogwarts-" in path else reply
    reader.turn_to("hogwarts/checks/")
    expect(reader.widget("check")(".status")).to_contain_text("is missing")
    reader.page.go_back()
    expect(reader.widget("spell").ready().press("draw")(".status")).to_be_empty()

    reader.page.go_forward()
    expect(reader.widget("check")(".status")).to_contain_text("is missing")
    host.tamper = lambda path, reply: reply
    reader.context.set_offline(True)
    reader.context.set_offline(False)
    reader.widget("check").ready()


def test_the_offline_copy_waits_for_the_first_answer(new_reader, host):
    reader = new_reader(service_workers="allow")
    release = hold_back(host, "/game-faerie-")
    reader.page.add_init_script(NOTE_WORKERS)
    reader.page.clock.install()
    reader.go(MAGIC)
    expect(reader.page.locator("rule-margin")).to_have_attribute("data-state", "ready")
    reader.page.clock.run_for(2000)
    assert reader.workers_started() == ["python"]
    release.set()
    reader.widget("spell").ready()
    expect(reader.page.locator("#messages")).to_contain_text("works offline")
