"""What an author brings reaches the published site, and works there."""

import pytest
from playwright.sync_api import expect

from tests import authors_book
from tests.authors_book import ADDRESS, ELSEWHERE
from tests.commands import made_once, rulebook
from tools.host import Host

TITLE = "Wick’s bits & bobs"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    def build(folder):
        done = rulebook("build", cwd=authors_book.write(folder))
        assert done.returncode == 0, done.stderr
        (folder / "said").write_text(done.stderr, encoding="utf-8")

    return made_once(tmp_path_factory, "authors-book", build)


@pytest.fixture
def host(built):
    with Host({"/book/": built / "site"}) as host:
        yield host


def test_the_build_keeps_the_authors_files_and_says_what_it_cannot_do(built):
    said, site = (built / "said").read_text(encoding="utf-8"), built / "site"
    assert f"abroad.md, line 3: {ELSEWHERE}/map.png\n  abroad.md, line 5: {ELSEWHERE}/film\n" in said
    assert "`primary` and `accent` are not used" in said
    assert [path.name for path in site.rglob("*.map")] == ["cellar.map"]
    assert not [*site.rglob("~*"), *site.rglob("Thumbs.db")]


def test_a_page_has_its_boxes_its_title_and_its_licence(reader):
    page = reader.page
    roller = reader.open(ADDRESS, "roller")
    assert page.title() == f"{TITLE} - Lamplighters"
    assert page.locator("meta[name=description]").get_attribute("content") == 'Wick\'s "best" <nights>'
    expect(page.locator("meta[name=own]")).to_have_count(1)
    expect(page.locator(".md-copyright a")).to_have_text(["CC BY 4.0", "Notices"])
    expect(page.locator(".admonition .example strong")).to_have_text("oil")
    expect(page.locator("article > .leaf > ul > li > ul")).to_have_text("with a hook")

    page.get_by_text("By night").click()
    link = roller.press("draw").link()
    result = roller("[data-say]").last.inner_text()
    page.get_by_text("By day").click()
    expect(page.get_by_text("Sleep")).to_be_visible()
    expect(roller.root).to_be_hidden()
    page.get_by_role("link", name="at dusk", exact=True).click()
    expect(page.locator("#dusk")).to_be_in_viewport()
    page.locator(".footnote-ref").click()
    expect(page.get_by_text("Or borrows.")).to_be_in_viewport()

    friend = reader.new_tab()
    expect(friend.open(link, "roller")("[data-say]").last).to_have_text(result)
    expect(friend.widget("roller").root).to_be_in_viewport()

    reader.go("")
    expect(page.locator(".md-footer__link--next")).to_have_accessible_name(f"Next: {TITLE}")
    page.locator("[data-action=search]").click()
    page.locator("dialog.search input").fill("bobs")
    expect(page.locator("dialog.search li").first).to_contain_text(TITLE)
    assert "&amp;" not in page.locator("dialog.search").inner_text()


def test_a_lightbox_and_a_palette_of_two_work(new_reader):
    reader = new_reader(color_scheme="dark")
    page, body = reader.page, reader.page.locator("body")
    reader.go(ADDRESS)
    expect(body).to_have_attribute("data-md-color-scheme", "default")
    page.get_by_title("Night").click()
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_alt_text("A lamp").click()
    expect(page.locator(".gslide-image img")).to_be_visible()


def test_a_page_loads_what_its_author_named_and_no_other_page_can(built, reader):
    page, picture = reader.page, built / "docs/art/lamp à huile.png"
    reader.context.route(f"{ELSEWHERE}/*.png", lambda route: route.fulfill(path=picture))
    reader.context.route(f"{ELSEWHERE}/film", lambda route: route.fulfill(body="Rolling"))

    def loads(name):
        return page.evaluate(
            "src => Object.assign(new Image(), {src}).decode().then(() => true, () => false)",
            f"{ELSEWHERE}/{name}",
        )

    reader.go(ADDRESS)
    page.locator(".md-footer__link--next").click()
    expect(page.frame_locator("article iframe").locator("body")).to_have_text("Rolling")
    page.get_by_text("Ring", exact=True).click()
    expect(page.get_by_text("Rung")).to_be_visible()
    assert (loads("map.png"), loads("other.png")) == (True, False)

    page.go_back()
    expect(page.locator("h1")).to_contain_text(TITLE)
    assert not loads("map.png")
    reader.faults[:] = [fault for fault in reader.faults if ELSEWHERE not in fault]
