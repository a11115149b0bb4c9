import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.reader import NOTE_WORKERS
from tests.browser.test_duelling import DUEL, fight
from tests.browser.test_reading import MAGIC, TIMAS


def hold_back(host, part):
    """Stall one file until the event is set."""
    release = threading.Event()

    def tamper(path, reply):
        if re.search(part, path):
            release.wait(60)
        return reply

    host.tamper = tamper
    return release


@pytest.mark.parametrize("late", [".wasm", r"book-\w+\.js"])
def test_a_press_before_python_is_ready_is_not_lost(reader, host, late):
    release = hold_back(host, late)
    reader.page.goto(reader.url + MAGIC, wait_until="commit")
    spell = reader.widget("spell")
    spell.field("skill").fill("5")
    spell("[data-action=draw]").click()
    assert spell.result() == TIMAS
    release.set()
    cards = spell.ready().all("data-card")
    assert len(cards) == 7
    assert cards[:5] != TIMAS[0]


def test_what_python_has_not_yet_answered_outlives_a_reload(reader, host):
    release = hold_back(host, ".wasm")
    reader.go("faerie/builder/")
    builder = reader.widget("faerie-builder")
    builder.field("name").press_sequentially("Quick Thistle")
    reader.page.reload()
    release.set()
    expect(builder.ready().field("name")).to_have_value("Quick Thistle")


def missing(reply):
    return reply._replace(status=404)


def cut_off(reply):
    return reply._replace(body=reply.body[: len(reply.body) // 2])


def mislabelled(reply):
    return reply._replace(type="text/plain")


@pytest.mark.parametrize(
    ("part", "spoil", "message"),
    [
        (r"pyodide-\w+\.wasm", missing, "(pyodide.wasm) is missing"),
        (r"pyodide-\w+\.wasm", cut_off, "(pyodide.wasm) arrived cut off"),
        (r"library-", cut_off, "(library.bin) arrived cut off"),
        (r"rules-\w+\.bin", missing, "(rules.bin) is missing"),
        (r"pyodide-\w+\.js", mislabelled, "mislabelled"),
        (r"worker-", missing, "could not be loaded"),
    ],
)
def test_a_runtime_that_fails_says_so_and_can_be_retried(reader, host, part, spoil, message):
    host.tamper = lambda path, reply: spoil(reply) if re.search(part, path) else reply
    reader.go(MAGIC)
    spell = reader.widget("spell")
    expect(spell(".status")).to_contain_text(message)
    expect(spell.root).to_have_attribute("data-state", "error")
    assert spell.result() == TIMAS
    spell.field("skill").fill("5")

    host.tamper = lambda path, reply: reply
    spell.root.get_by_role("button", name="Try again").click()
    assert len(spell.ready().all("data-card")) == 7


def test_mislabelled_wasm_works_all_the_same(reader, host):
    host.tamper = lambda path, reply: mislabelled(reply) if path.endswith(".wasm") else reply
    assert reader.open(MAGIC, "spell").press("draw").result() != TIMAS


def test_a_runtime_that_stalls_says_so_within_a_minute(reader, host):
    release = hold_back(host, ".wasm")
    reader.page.clock.install()
    reader.go(MAGIC)
    spell = reader.widget("spell")
    spell("[data-action=draw]").click()
    reader.page.clock.fast_forward(59_000)
    expect(spell(".status")).to_contain_text("taking too long")
    expect(spell.root.get_by_role("button", name="Try again")).to_be_visible()
    release.set()
    assert spell.ready().result() != TIMAS


def test_the_offline_copy_waits_for_the_first_answer(new_reader, host):
    reader = new_reader(service_workers="allow")
    release = hold_back(host, r"rules-\w+\.bin")
    reader.page.add_init_script(NOTE_WORKERS)
    reader.page.clock.install()
    with reader.context.expect_event("request", lambda request: ".wasm" in request.url):
        reader.go(MAGIC)
    reader.page.clock.run_for(2000)
    assert reader.workers_started() == ["python"]
    release.set()
    reader.widget("spell").ready()
    expect(reader.page.locator("#messages")).to_contain_text("works offline")


def test_a_page_opened_as_a_file_says_why_it_is_still(reader, site):
    reader.go((site / "index.html").as_uri())
    expect(reader.widget("task")(".status")).to_contain_text("opened as a file")


@pytest.mark.parametrize("death", ["close()", "setTimeout(() => { throw new Error('Gone') })"])
def test_a_worker_that_dies_in_mid_duel_loses_nothing(reader, death):
    reader.page.clock.install()
    duel = fight(reader.open(DUEL, "duel"), turns=1)
    played = duel(".played [data-card]").count()
    (worker,) = (worker for worker in reader.page.workers if "/worker-" in worker.url)
    with worker.expect_event("close"):
        worker.evaluate(f"void setTimeout(() => {death})")
    duel("[data-action=play]").first.click()
    reader.page.clock.fast_forward(21_000)
    expect(duel(".status")).to_contain_text("The rules stopped")
    duel.root.get_by_role("button", name="Try again").click()
    expect(duel.ready()(".played [data-card]")).to_have_count(played + 2)
    reader.faults[:] = [fault for fault in reader.faults if "Gone" not in fault]


BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } })"""


def test_with_storage_blocked_it_says_so_and_the_work_lasts_the_visit(reader):
    reader.page.add_init_script(BLOCKED)
    builder = reader.open("faerie/builder/", "faerie-builder").type(name="Sorrel")
    expect(reader.page.locator("#messages")).to_contain_text("not saved")
    expect(builder("[data-unsaved]")).to_be_visible()
    reader.page.get_by_role("button", name="Dismiss").click()
    reader.page.locator(".md-footer__link--prev").click()
    expect(reader.page.locator("h1")).to_have_text("Making a faerie")
    reader.page.go_back()
    assert "Sorrel" in builder.ready().download("export-all")


def test_the_policy_stops_a_script_that_is_not_the_books(reader):
    reader.go(MAGIC)
    with reader.context.expect_console_message(lambda said: "Content Security Policy" in said.text):
        reader.page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        )
    assert reader.page.evaluate("window.ran") is None
    assert "Content Security Policy" in reader.faults.pop()
