"""In a made-up language, no page, widget or PDF has a word of English."""

import json
import sys
from base64 import b64encode
from itertools import count

import lxml.html
import pytest
from pypdf import PdfReader

from macros.kit.testing import TYPED, Player, _player, wander
from rules_py.core import ENGLISH, speaking, spoken
from site_build.books import open_book_in
from site_build.folder.reading import Reading
from site_build.folder.source import source_at
from tests.languages.made_up import assert_none, escaped_from, made_up, texts_in

STEPS = 60
# Each finds what those before it have stored.
ORDER = ("builder", "invitation", "margin", "table", "in-play", "notes", "house-rules", "backup")


@pytest.fixture(scope="module", params=["folder", "python"])
def built(request, made_up_books):
    """The book, its language and its site."""
    folder = made_up_books(request.param)
    with speaking(ENGLISH), pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        if request.param == "folder":
            (reading := Reading(source_at(folder))).read()
        book = reading.book if request.param == "folder" else open_book_in(folder)
        language = spoken()
    yield book, language, folder.parent / "site"
    for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
        del sys.modules[name]


def widgets_of(site):
    """One of each kind, as its page sets it up."""
    found = {}
    for path in sorted(site.rglob("index.html")):
        for tag in lxml.html.parse(path).xpath("//*[@data-widget]"):
            found[tag.get("data-widget")] = (tag.get("data-id"), tag.get("data-page"), tag.get("data-setup"))
    return {
        name: found[name]
        for name in sorted(found, key=lambda name: ORDER.index(name) if name in ORDER else -1)
    }


def said_to(player):
    for answer in {answer for _, answer in player.transcript}:
        answer = json.loads(answer)
        yield from texts_in(answer["html"])
        yield answer.get("share", {}).get("words", "")
        if (download := answer.get("download")) and download["name"].endswith((".md", ".txt")):
            yield from download["text"].splitlines()


def taking_back_what_it_gives(player):
    """A reader opens the link or the file that they have just made, and one that is spoilt."""
    answer = player.answer
    if (link := answer.get("copy")) and "#" in link:
        yield player.friend().open(link)
        yield player.friend().open(link[:-6])
    if download := answer.get("download"):
        saved = download["text"].encode()
        for data in (saved, saved[: len(saved) // 2]):
            player.send("files", files=[{"name": "1.json", "data": b64encode(data).decode()}])


def test_no_widget_says_a_word_of_english_on_a_random_walk(built, monkeypatch):
    book, language, site = built
    monkeypatch.setattr(
        _player, "TYPED", [made_up(each) for each in (*TYPED, "Some words") if "KH" not in each]
    )
    monkeypatch.setattr(_player, "HOSTILE", made_up("Moth"))
    widgets, storage, escaped, seeds = widgets_of(site), {}, {}, count()
    assert widgets.keys() >= set(book.widgets) - {"prose", "odds"}
    with speaking(language):
        for name, (id, page, setup) in widgets.items():
            for _ in range(3 if name in ORDER else 1):
                players = [player := Player(book, name, id, page, json.loads(setup), storage)]
                for _ in wander(player, STEPS, next(seeds)):
                    players += taking_back_what_it_gives(player)
                escaped |= dict.fromkeys(
                    escaped_from(text for each in players for text in said_to(each)), name
                )
    assert_none(escaped)


def test_no_page_has_a_word_of_english(built):
    *_, site = built
    pages = sorted(site.rglob("*.html"))
    assert pages[5:]
    assert_none(
        {text: page.parent.name for page in pages for text in escaped_from(texts_in(page.read_text("utf-8")))}
    )


def test_nor_has_the_pdf(built):
    *_, site = built
    (pdf,) = site.glob("pdf/*.pdf")
    lines = [line for page in PdfReader(pdf).pages for line in page.extract_text().splitlines()]
    assert made_up("Contents") in lines
    assert_none(dict.fromkeys(escaped_from(lines), pdf.name))


def test_a_word_that_escapes_is_caught():
    html = f'<p title="Close">{made_up("Throw")} 4d6kh3 <code>total</code><b>{made_up("9")}, with 9</b></p>'
    assert escaped_from(texts_in(html)) == {"Close", "9, with 9"}
