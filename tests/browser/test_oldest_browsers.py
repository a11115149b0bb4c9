"""What stands in for the things that Safari 16.4 lacks."""

import re

import pytest
from playwright.sync_api import expect

from site_build import looks
from tests.browser.test_reading import DESK, MAGIC
from tests.player import BOOK

DAY, NIGHT = 0, 1


def without_popover(path, reply):
    """Under another name, the attribute, its methods and its selector are all unknown to the browser."""
    is_text = reply.type in ("text/html", "text/css") or "/book-" in path
    return reply._replace(body=re.sub(rb"(?i)popover", b"unknown", reply.body)) if is_text else reply


@pytest.mark.parametrize("opening", ["tap", "hover", "click", "key"])
def test_a_term_opens_without_popover(new_reader, host, opening):
    host.tamper = without_popover
    reader = new_reader(**{} if opening == "tap" else DESK)
    reader.go(MAGIC)
    page = reader.page
    term, meaning = page.locator(".term").first, page.locator(".meaning").first
    expect(page.locator(".meaning:visible")).to_have_count(0)

    term.press("Enter") if opening == "key" else getattr(term, opening)()
    expect(meaning).to_be_in_viewport(ratio=0.99)
    word, box = term.bounding_box(), meaning.bounding_box()
    below, above = box["y"] - word["y"] - word["height"], word["y"] - box["y"] - box["height"]
    assert max(below, above) == pytest.approx(4, abs=1)

    page.locator("h1").tap() if opening == "tap" else page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()


def colours_on(page):
    read = (
        "names => names.map((name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim())"
    )
    return dict(zip(looks.COLOURS, page.evaluate(read, list(looks.COLOURS)), strict=True))


@pytest.mark.parametrize("game", BOOK.games.values(), ids=BOOK.games)
@pytest.mark.parametrize(("device", "time"), [("light", DAY), ("dark", NIGHT)])
def test_colours_follow_the_device_then_the_reader_and_print_by_day(new_reader, game, device, time):
    def wanted(time):
        return {name: pair[time] for name, pair in looks.colours_of(game).items()}

    plain = new_reader(color_scheme=device, java_script_enabled=False)
    plain.go(game.folder)
    assert colours_on(plain.page) == wanted(time)

    reader = new_reader(color_scheme=device)
    reader.go(game.folder)
    assert colours_on(reader.page) == wanted(time)
    for scheme, chosen in (("default", DAY), ("slate", NIGHT)):
        reader.page.locator("form[data-md-component=palette] label:visible").click()
        expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        assert colours_on(reader.page) == wanted(chosen)
    reader.page.emulate_media(media="print")
    assert colours_on(reader.page) == wanted(DAY) | {"paper": "#fff", "panel": "#fff"}
