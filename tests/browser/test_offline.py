import re
import time

import pytest
from playwright.sync_api import expect

from site_build import pdf
from site_build.finishing import output_folder
from tests.browser.reader import Reader
from tests.browser.test_characters import FAERIE, make_a_faerie
from tests.browser.test_duelling import DUEL, fight
from tests.browser.test_reading import MAGIC, TIMAS
from tests.browser.test_trouble import cut_off
from tests.commands import edit, made_once, rulebook
from tests.player import BOOK
from tools.browsers import chromium
from tools.checkout import copy_checkout
from tools.host import Host, Reply

NEXT = "9.9.9"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
CHECK_FOR_NEWS = "navigator.serviceWorker.getRegistration().then((kept) => kept.update()).then(() => true)"
WIPE = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
KEPT_FILES = """async () => {
  const names = (await caches.keys()).filter((name) => !name.endsWith(":snapshot"));
  const all = await Promise.all(names.map((name) => caches.open(name)));
  const lists = await Promise.all(all.map((cache) => cache.keys()));
  return lists.flat().map((request) => request.url).sort();
}"""
PDF, PDF_BYTES = pdf.address_of(BOOK.games["faerie"], "a4"), b"%PDF-1.7 and no more"


@pytest.fixture(scope="session")
def next_site(tmp_path_factory, site):
    def build(checkout):
        copy_checkout(checkout)
        edit(checkout / "mkdocs.yml", BOOK.edition, NEXT)
        edit(checkout / "macros/faerie/templates/spell.html", "Cast again", "Cast anew")
        (checkout / "site" / pdf.FOLDER).mkdir(parents=True)
        (checkout / "site" / PDF).write_bytes(PDF_BYTES)  # a build keeps the PDFs that it finds
        output_folder.record(checkout / "site")
        done = rulebook("build", cwd=checkout)
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "next", build) / "site"


@pytest.fixture
def reader(new_reader):
    return new_reader(service_workers="allow")


def keep(reader, address=MAGIC):
    reader.go(address)
    expect(reader.page.locator("#messages")).to_contain_text("works offline", timeout=60_000)
    return reader.widget("spell")


def publish(host, site):
    host.sites = dict.fromkeys(host.sites, site)
    host.sent.clear()


def edition_of(reader):
    """Of the page, and of its Python."""
    draw = reader.widget("spell").ready().press("draw")("[data-action=draw]").inner_text()
    return re.search(r"edition (\S+)", reader.page.locator(".md-copyright").inner_text())[1], draw


OLD, NEW = (BOOK.edition, "Cast again"), (NEXT, "Cast anew")


def test_after_one_visit_everything_works_with_the_server_stopped(reader, host, site):
    link = keep(reader).press("draw").link()
    host.stop()
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")

    pages = [path.parent.relative_to(site).as_posix() + "/" for path in site.rglob("index.html")]
    fetch_all = "(pages) => Promise.all(pages.map(async (page) => (await fetch(page)).status))"
    assert set(reader.page.evaluate(fetch_all, [reader.url + page for page in pages])) == {200}

    tab = reader.new_tab()
    make_a_faerie(builder := tab.open(*FAERIE))
    expect(builder("[data-legal]")).to_be_visible()
    expect(fight(tab.open(DUEL, "duel"))("[data-outcome]")).to_be_visible()
    for mangled in (link.replace("/#", "?from=chat#"), link.replace("#", "%23")):
        tab.go("credits/")
        tab.go(mangled)
        expect(tab.widget("spell")("[data-notice]")).to_contain_text("what the sender saw")
    tab.page.get_by_role("button", name="Open the search").click()
    tab.page.keyboard.type("chandelier")
    expect(tab.page.locator("a[data-result][href*=manoeuvres]").first).to_be_visible()


def test_a_wiped_copy_is_refilled_at_the_next_visit(reader, host):
    keep(reader)
    whole = reader.page.evaluate(KEPT_FILES)
    reader.page.evaluate(WIPE)
    assert reader.page.evaluate(KEPT_FILES) == []

    reader.go("credits/")
    deadline = time.monotonic() + 60
    while reader.page.evaluate(KEPT_FILES) != whole:
        assert time.monotonic() < deadline
    host.stop()
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    expect(reader.open(DUEL, "duel")("[data-action=play]").first).to_be_visible()


def test_a_pdf_is_downloaded_with_the_server_stopped(reader, host, next_site):
    publish(host, next_site)
    keep(reader)
    host.stop()
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.go("")
    with reader.page.expect_download() as download:
        reader.page.get_by_role("link", name="(PDF, A4)").click()
    assert download.value.path().read_bytes() == PDF_BYTES
    assert f"{pdf.FOLDER}/{download.value.suggested_filename}" == PDF


def test_it_installs_as_an_app_and_fetches_the_runtime_once(playwright, host, tmp_path):
    """A profile on disk, since a private one neither installs apps nor caches large files."""
    context = playwright.chromium.launch_persistent_context(tmp_path, executable_path=chromium())
    (page,) = context.pages
    page.goto(host.url)
    expect(page.locator("#messages")).to_contain_text("works offline")
    session = context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert len([path for path, _ in host.sent if path.endswith(".wasm")]) == 1
    context.close()


def test_a_new_edition_is_offered_and_not_forced_on_an_open_tab(reader, host, next_site):
    keep(reader)
    (other := reader.new_tab()).open(MAGIC, "spell")
    reader.page.evaluate("localStorage.setItem('mine', 'kept')")
    publish(host, next_site)
    reader.page.evaluate(CHECK_FOR_NEWS)
    expect(reader.page.locator("#messages")).to_contain_text("A new edition")
    assert [path for path, _ in host.sent if re.search(r"wasm|library-|pyodide-|woff2", path)] == []

    reader.page.reload()
    assert edition_of(reader) == OLD
    with reader.page.expect_event("load"):
        reader.page.get_by_role("button", name="Update").click()
    assert edition_of(reader) == NEW
    assert reader.page.evaluate("localStorage.mine") == "kept"

    expect(other.page.locator("#messages")).to_contain_text("Another tab has moved")
    assert edition_of(other) == OLD
    with other.page.expect_event("load"):
        other.page.locator(".md-footer__link--prev").dispatch_event("click")
    expect(other.page.locator(".md-copyright")).to_contain_text(NEXT)


def test_a_new_edition_takes_over_once_the_last_tab_has_closed(reader, host, next_site):
    keep(reader)
    publish(host, next_site)
    reader.page.evaluate(CHECK_FOR_NEWS)
    expect(reader.page.locator("#messages")).to_contain_text("A new edition")
    later = reader.new_tab()
    host.tamper = lambda path, reply: Reply(200, "text/html", b"") if path == "/elsewhere" else reply
    later.go(f"{host.origin}/elsewhere")  # outside the book, so that it can watch without holding on
    reader.page.close()
    later.page.evaluate(
        """async (book) => {
          const kept = await navigator.serviceWorker.getRegistration(book);
          while (kept.waiting) await new Promise(requestAnimationFrame);
        }""",
        reader.url,
    )
    later.go(MAGIC)
    assert edition_of(later) == NEW


@pytest.mark.parametrize("fault", ["cut off", "a stale page"])
def test_an_update_that_goes_wrong_leaves_the_old_edition_whole(reader, host, site, next_site, fault):
    keep(reader)
    publish(host, next_site)
    spoil, part = {
        "cut off": (cut_off, "/game-faerie-"),
        "a stale page": (
            lambda reply: reply._replace(body=(site / "table/index.html").read_bytes()),
            "/table/",
        ),
    }[fault]
    host.tamper = lambda path, reply: spoil(reply) if part in path else reply
    reader.page.evaluate("""async () => {
      const kept = await navigator.serviceWorker.getRegistration();
      await kept.update();
      while (kept.installing) await new Promise((resolve) => setTimeout(resolve, 50));
    }""")
    assert [path for path, _ in host.sent if part in path]
    reader.page.reload()
    assert edition_of(reader) == OLD
    expect(reader.page.get_by_role("button", name="Update")).to_have_count(0)

    host.tamper = lambda path, reply: reply
    reader.page.evaluate(CHECK_FOR_NEWS)
    expect(reader.page.get_by_role("button", name="Update")).to_be_visible()


def test_a_link_from_a_newer_edition_prompts_the_update(reader, new_reader, host, next_site):
    spell = keep(reader)
    publish(host, next_site)
    (sender := new_reader()).open(MAGIC, "spell").press("draw")
    reader.page.evaluate("link => location.href = link", sender.widget("spell").link())
    with reader.page.expect_event("load"):
        reader.page.get_by_role("button", name="Update").click()
    expect(spell("[data-notice]")).to_contain_text("what the sender saw")
    assert spell.result() == sender.widget("spell").result()
    assert edition_of(reader) == NEW


def test_two_copies_on_one_host_keep_apart(browser, site, next_site):
    with Host({"/book/beta/": next_site, "/book/": site}) as host:
        reader = Reader(browser, host.origin + "/book/", service_workers="allow")
        keep(reader)
        reader.open(*FAERIE).type(name="Sorrel")
        keep(reader, f"beta/{MAGIC}")
        host.stop()
        expect(reader.open(f"beta/{FAERIE[0]}", FAERIE[1])("[data-kept]")).to_have_count(0)
        for copy, edition in (("", OLD), ("beta/", NEW)):
            reader.go(copy + MAGIC)
            assert edition_of(reader) == edition
        reader.context.close()


def test_with_data_saver_on_the_runtime_waits_for_a_press(reader, host):
    reader.page.add_init_script(SAVE_DATA)
    reader.linger_on(MAGIC)
    assert reader.workers_started() == []
    assert [path for path, _ in host.sent if re.search(r"wasm|\.bin|sw\.js", path)] == []
    assert reader.widget("spell").press("draw").result() != TIMAS
    assert "python" in reader.workers_started()
