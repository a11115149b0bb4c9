"""Binding a game's pages into one document: leaving out what needs a screen, and mending the links."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urljoin, urlsplit

import jinja2
from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from site_build import looks, node
from site_build.books import BuiltSite

if TYPE_CHECKING:
    from macros.kit import Book, Game

_NEEDS_A_SCREEN = (
    ".on-screen, .try, .meaning, .origins, .why, rule-margin, noscript, .status, .fields, .fold, .chips, "
    ".buttons, .offers, "
    ".switch, .leave-note, .chart, .legend, .split, .sheet-note, .sheet-skill > a, rule-widget button, "
    ".undo, .written-out > summary"
)


class Chapter(NamedTuple):
    id: str
    title: str
    html: Markup


def _id(page: str, anchor: str = "") -> str:
    return (page.strip("/").replace("/", "-") or "front") + (f"--{anchor}" if anchor else "")


def _is_an_example(widget: Tag, book: "Book") -> bool:
    """One that shows a set draw, which the text has not just shown. The rest are only for playing with."""
    in_pdf, before = book.widgets[str(widget["data-widget"])].in_pdf, widget.find_previous_sibling()
    if isinstance(in_pdf, bool):
        return in_pdf
    repeats = before is not None and "example" in before.get_attribute_list("class")
    return not repeats and bool(json.loads(str(widget["data-setup"])).keys() & in_pdf)


def _chapter(site: BuiltSite, page: str) -> Tag:
    leaf = BeautifulSoup((site.folder / page / "index.html").read_bytes(), "html.parser").select_one(".leaf")
    assert leaf is not None
    for widget in leaf.select("rule-widget"):
        if not _is_an_example(widget, site.book):
            widget.extract()
    for part in leaf.select(_NEEDS_A_SCREEN):
        part.extract()
    for part in leaf.select(".term, form"):
        part.unwrap()
    for term in leaf.select("dt"):  # each runs into its meaning, to save paper
        meaning = term.find_next_sibling("dd")
        assert meaning is not None
        term.name, meaning.name, meaning["class"] = "b", "p", "defined"
        term.append(" " if term.get_text().strip().endswith("?") else ". ")
        meaning.insert(0, term)
    for part in leaf.select("details"):
        part.name = "div"
    for picture in leaf.select("svg"):
        picture["font-family"] = "Alegreya Sans"
    for part in leaf.select("[id]"):
        part["id"] = _id(page, str(part["id"]))
    return leaf


def _relink(link: Tag, page: str, anchors: set[str], site_url: str | None) -> None:
    """Left alone, a link to another page would become a path on this computer."""
    if urlsplit(str(link["href"])).scheme:
        return
    parts = urlsplit(urljoin(f"http://site/{page}", str(link["href"])))
    if (id := _id(parts.path, parts.fragment)) in anchors:
        link["href"] = f"#{id}"
    elif site_url and not parts.fragment.startswith("play"):
        link["href"] = site_url + parts.path.lstrip("/") + (parts.fragment and f"#{parts.fragment}")
    else:
        link.name, link.attrs = "span", {"class": " ".join(link.get_attribute_list("class"))}


def _in_columns(leaf: Tag) -> Markup:
    """The title and what stands under it span the page. The text runs in two columns, and sheets in one."""
    opening = "".join(
        str(part.extract()) for part in leaf.select(":scope > :is(h1, .lead), :scope > .centred:has(> .mark)")
    )
    # A blank sheet that shares its page with a rule has a leaf of its own, after the text.
    apart = "".join(str(part.extract()) for part in leaf.select(".sheet-page") if leaf.select("h2"))
    layout = "whole" if leaf.select(".ready-made, .sheet-page, .reference") else "text"
    return Markup(
        f'<div class="opening">{opening}</div><div class="{layout}">{leaf.decode_contents()}</div>{apart}'
    )


def bound(site: BuiltSite, game: "Game", pages: list[str], paper: str) -> str:
    leaves = {page: _chapter(site, page) for page in pages}
    has_marks = any(leaf.select(".mark") for leaf in leaves.values())
    anchors = {
        *map(_id, pages),
        *(str(part["id"]) for leaf in leaves.values() for part in leaf.select("[id]")),
    }
    chapters = []
    for page, leaf in leaves.items():
        for link in leaf.select("a[href]"):
            _relink(link, page, anchors, site.url)
        title = leaf.h1.get_text() if leaf.h1 else site.pages.get(page, "Credits")
        chapters.append(Chapter(_id(page), title, _in_columns(leaf)))

    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    return templates.get_template("book.html").render(
        game=game,
        cover=game.look.cover,
        site_name=site.name,
        edition=site.book.edition,
        paper=paper,
        site_url=site.url,
        chapters=chapters,
        has_marks=has_marks,
        pieces=[
            piece.replace(Markup("<svg "), Markup('<svg font-family="Alegreya Sans" '))
            for piece in game.look.cover.pieces()
        ],
        colours=looks.daytime_colours(game),
        fonts=node.packages().as_uri(),
        display_font=looks.font_path(game).as_uri(),
        ornament=looks.ornament_path(game).as_uri(),
        styles=[looks.path_in(game, file).as_uri() for file in game.look.pdf_styles],
    )
