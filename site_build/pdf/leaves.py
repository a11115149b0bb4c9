"""Reading a page of the site as a leaf of the book: without what needs a screen, and with ids of its own."""

import json
from copy import copy
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, cast
from unicodedata import normalize
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from rules_py.core import say
from site_build.books import BuiltSite
from site_build.pdf.boxes import print_boxes
from site_build.pdf.elements import element, words_in
from site_build.pdf.links import id_in_book
from site_build.pdf.lists import number_lists
from site_build.pdf.options import print_options
from site_build.pdf.tables import fit_tables
from site_build.plain.anchors import HEADINGS

if TYPE_CHECKING:
    from macros.kit import Book, Game

MOVABLE_PLATES = ":scope > :not(h2, h3) + .plate"
HAD_A_WIDGET = "data-had-a-widget"

_MOST_WORDS_KEPT_WHOLE, _MOST_WORDS_IN_A_BRIEF_LINE = 130, 16
_LONGEST_WORD = 36
_NEEDS_A_SCREEN = (
    ".try, .meaning, .origins, rule-margin, noscript, .leave-note, .sheet-note, .sheet-skill > a, "
    "rule-widget button, .unseen, .written-out > summary, div[data-figure]:empty, .headerlink, "
    ".md-content__button, nav.contents, [data-headings], "
    # An author may well have a `legend` or a `chart` of their own.
    ":is(rule-widget, .example, .sheet) :is(.why, .status, .fields, .fold, .chips, .buttons, .offers, "
    ".switch, .chart, .legend, .split, .undo, .cards-left)"
)


def _length_in_words(part: Tag) -> int:
    return len(words_in(part.get_text()))


def _is_an_example(widget: Tag, book: "Book") -> bool:
    """One that shows a set draw, which the text has not just shown. The rest are only for playing with."""
    in_pdf, before = book.widgets[str(widget["data-widget"])].in_pdf, widget.find_previous_sibling()
    if isinstance(in_pdf, bool):
        return in_pdf
    repeats = before is not None and "example" in before.get_attribute_list("class")
    return not repeats and bool(json.loads(str(widget["data-setup"])).keys() & in_pdf)


def _run_into_its_meaning(term: Tag) -> None:
    """That saves paper. Any emblem hangs beside the two."""
    meaning = term.find_next_sibling()
    if not (meaning and meaning.name == "dd"):  # it shares the next term's
        term.insert_after(meaning := element("dd"))
    elif first := meaning.select_one(":scope > p:first-child"):
        meaning.insert_before(meaning := first)
    term.name, meaning.name, meaning["class"] = "b", "p", "defined"
    term.append(" " if term.get_text().strip().endswith("?") else ". ")
    meaning.insert(0, term)
    if emblem := term.select_one(".emblem:first-child:not([data-emblem])"):
        meaning.insert(0, emblem)


def _part_from_last_space(words: NavigableString) -> None:
    """WeasyPrint breaks a line after its first word if all but the space at the end of some text fits."""
    if words.strip() and words[-1] in " \n" and not words.find_parent(("svg", "pre")):
        words.replace_with(words.rstrip(" \n"), element("span", " "))


def _drop_other_games(leaf: Tag, titles: set[str]) -> None:
    """A page that all the games share, such as the credits, may have a section for each."""
    for heading in leaf.select("h2"):
        if heading.get_text().strip() in titles:
            section = takewhile(lambda part: part.name != "h2", heading.find_next_siblings())
            for part in [heading, *section]:
                part.extract()


def _drop_emptied_headings(leaf: Tag) -> None:
    """Those, such as "Try it", that had nothing under them but a widget."""
    for heading in leaf.select(f"[{HAD_A_WIDGET}]:not(h1)"):
        after = next((each for each in heading.next_siblings if str(each).strip()), None)
        if not after or getattr(after, "name", "") in HEADINGS[: HEADINGS.index(heading.name) + 1]:
            heading.extract()


def with_plates_later(leaf: Tag) -> Tag:
    """A copy in which each drawing comes a section later, so that text fills the room that it left."""
    leaf = copy(leaf)
    for plate in leaf.select(MOVABLE_PLATES):
        if headings := plate.find_next_siblings(("h2", "h3"), limit=2):
            headings[-1].insert_before(plate)
    return leaf


def _text_of(file: Path) -> Tag:
    """A page with a template of its own may have no leaf, and a stray `</div>` ends one early."""
    page = BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
    leaf = page.select_one(".leaf") or page.article or page.body or page
    return element("div", *leaf.contents, *leaf.next_siblings)


def leaf_of(site: BuiltSite, game: "Game", page: str) -> Tag:
    leaf = _text_of(site.folder / unquote(page) / "index.html")
    for wrapper in leaf.select(".md-typeset__scrollwrap, .md-typeset__table"):
        wrapper.unwrap()
    if site.book.game_of_page(page) is not game:
        _drop_other_games(leaf, {other.title for other in site.book.games.values() if other is not game})
    for widget in leaf.select("rule-widget"):
        if not _is_an_example(widget, site.book):
            if site.source and (heading := widget.find_previous_sibling(HEADINGS)):
                heading[HAD_A_WIDGET] = ""
            widget.extract()
    print_options(leaf, site.book)
    for part in leaf.select(".on-screen"):  # while a box still has its classes
        part.extract()
    print_boxes(leaf)
    for part in leaf.select(_NEEDS_A_SCREEN):
        part.extract()
    _drop_emptied_headings(leaf)
    for tint in leaf.select("mark.tint"):
        tint.unwrap()
    for mark in leaf.select(".mark.tinted"):
        mark.string = say("partly original", meaning="where a rule comes from")
    for term in leaf.select("button.term"):
        term.name, term.attrs = "span", {"data-term": str(term["data-term"])}
    for term in leaf.select("dt"):
        _run_into_its_meaning(term)
    for meaning in leaf.select("dd"):
        meaning.name, meaning["class"] = "div", "further-meaning"
    for part in leaf.select("form, dl"):
        part.unwrap()
    for part in leaf.select("details"):
        part.name = "div"
    fit_tables(leaf)
    number_lists(leaf)
    for item in leaf.select("li, p"):
        if _length_in_words(item) <= _MOST_WORDS_IN_A_BRIEF_LINE:
            item["data-brief"] = ""
    for box in leaf.select(".example, rule-widget, .sidebar, blockquote"):
        if box.select("img") or (_length_in_words(box) > _MOST_WORDS_KEPT_WHOLE and not box.select("table")):
            box["data-long"] = ""
    for anchor in leaf.select("a[name]:not([id])"):
        anchor["id"] = anchor.attrs.pop("name")
    for part in leaf.select("[id]:not(svg *)"):  # a drawing refers to its own
        part["id"] = id_in_book(page, str(part["id"]))
    for words in cast(list[NavigableString], list(leaf.strings)):
        # A face has a letter whole, and not always its accent alone.
        words.replace_with(composed := NavigableString(normalize("NFC", words)))
        if composed.parent and any(len(word) > _LONGEST_WORD for word in words_in(composed)):
            composed.parent["data-long-word"] = ""
        _part_from_last_space(composed)
    return leaf
