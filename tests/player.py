"""The book's own widgets, used without a browser."""

import json
from functools import partial

from bs4 import BeautifulSoup

from macros.kit import testing
from macros.kit.testing import HOSTILE, TYPED, wander
from site_build.books import open_book_in
from tests.commands import ROOT

__all__ = ["BOOK", "HOSTILE", "TYPED", "Player", "players_of", "read_link", "wander"]

BOOK = open_book_in(ROOT)
Player = partial(testing.Player, BOOK)
read_link = BOOK.links.read


def players_of(site):
    """One for each widget in a built site."""
    for path in sorted(site.rglob("index.html")):
        html = path.read_text(encoding="utf-8")
        for tag in (
            BeautifulSoup(html, "html.parser").select("[data-widget]") if "data-widget" in html else ()
        ):
            yield Player(tag["data-widget"], tag["data-id"], tag["data-page"], json.loads(tag["data-setup"]))
