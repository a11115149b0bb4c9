"""Binding a game's pages into one document: putting them in order, and mending the links."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args
from urllib.parse import urljoin, urlsplit

import jinja2
from bs4 import Tag
from markupsafe import Markup

from site_build import looks, node
from site_build.books import BuiltSite
from site_build.pdf import index
from site_build.pdf.leaves import id_in_book, leaf_of
from site_build.pdf.pictures import colour_pictures

if TYPE_CHECKING:
    from macros.kit import Game

Kind = Literal["flowing", "back", "card", "blank"]
"""Chapters run on from one to the next, and then comes the back matter. A card, such as a quick reference,
and a blank sheet each have a page of their own, so they come last, where they leave no gap in the text."""

_INDEX = "the-index"
_FEWEST_IN_AN_INDEX = 20
_SHEET = "Blank sheet"


class Chapter(NamedTuple):
    id: str
    kind: Kind
    title: str
    parts: tuple[Tag, ...]
    emblem: Markup = Markup()
    lead: str = ""


def _relink(link: Tag, page: str, anchors: set[str], site_url: str | None) -> None:
    """Left alone, a link to another page would become a path on this computer."""
    if urlsplit(str(link["href"])).scheme:
        return
    parts = urlsplit(urljoin(f"http://site/{page}", str(link["href"])))
    if (id := id_in_book(parts.path, parts.fragment)) in anchors:
        link["href"] = f"#{id}"
    elif site_url and not parts.fragment.startswith("play"):
        link["href"] = site_url + parts.path.lstrip("/") + (parts.fragment and f"#{parts.fragment}")
    else:
        link.name, link.attrs = "span", {"class": " ".join(link.get_attribute_list("class"))}


def _kind_of(page: str, leaf: Tag) -> Kind:
    if leaf.select(".sheet-page"):
        return "blank"
    if leaf.select(".reference"):
        return "card"
    return "back" if page == "credits/" or leaf.select(".glossary-term") else "flowing"


def _element(name: str, *contents: Tag | str, kind: str = "") -> Tag:
    element = Tag(name=name, attrs={"class": kind} if kind else {})
    element.extend(list(contents))
    return element


def _opening(*contents: Tag) -> Tag:
    return _element("div", _element("header", *contents), kind="opening")


def _chapters_in(page: str, leaf: Tag, title: str) -> Iterator[Chapter]:
    """The title and what stands under it span the page. The text runs in two columns, and sheets in one."""
    id, emblem, lead = id_in_book(page), leaf.select_one("h1 > .emblem"), leaf.select_one(":scope > .lead")
    # A blank sheet that shares its page with a rule is parted from it.
    if leaf.select("h2") and (sheets := [part.extract() for part in leaf.select(".sheet-page")]):
        yield Chapter(f"sheet-of-{id}", "blank", _SHEET, (_opening(_element("h1", _SHEET)), *sheets))
    opening = _opening(*leaf.select(":scope > :is(h1, .lead), :scope > .centred:has(> .mark)"))
    leaf.attrs = {"class": "whole" if leaf.select(".ready-made, .sheet-page, .reference") else "text"}
    yield Chapter(
        id, _kind_of(page, leaf), title, (opening, leaf), Markup(emblem or ""), lead.text if lead else ""
    )


class Binding:
    """A game's chapters, ready to be set as often as fitting them needs."""

    def __init__(self, site: BuiltSite, game: "Game", pages: list[str]) -> None:
        self._site, self._game = site, game
        leaves = {page: leaf_of(site, page) for page in pages}
        anchors = {
            *map(id_in_book, pages),
            *(str(part["id"]) for leaf in leaves.values() for part in leaf.select("[id]")),
        }
        for page, leaf in leaves.items():
            colour_pictures(leaf, looks.daytime_colours(game))
            for link in leaf.select("a[href]"):
                _relink(link, page, anchors, site.url)
        self._links = [link for leaf in leaves.values() for link in leaf.select('a[href^="#"]')]
        self._places = list(
            index.places_in(leaf for leaf in leaves.values() if not leaf.select(".reference"))
        )
        self._in_key = {
            selector
            for selector in (".mark", "mark", ".options", ".emblem")
            if any(leaf.select_one(selector) for leaf in leaves.values())
        }
        chapters = [
            chapter
            for page, leaf in leaves.items()
            for chapter in _chapters_in(
                page, leaf, leaf.h1.get_text() if leaf.h1 else site.pages.get(page, "Credits")
            )
        ]
        chapters += [Chapter(_INDEX, "back", "Index", ())] * (len(self._places) >= _FEWEST_IN_AN_INDEX)
        self.chapters = sorted(chapters, key=lambda chapter: get_args(Kind).index(chapter.kind))

    @property
    def numbered(self) -> set[str]:
        """The anchors whose pages are printed."""
        links = (str(link["href"])[1:] for link in self._links)
        return {*links, *(place.anchor for place in self._places), *(chapter.id for chapter in self.chapters)}

    def html(self, paper: str, page_of: Mapping[str, int] = {}, sizes: Mapping[str, float] = {}) -> str:
        """`page_of` has each anchor's page, and `sizes` scales the type of some chapters."""
        site, game = self._site, self._game
        for link in self._links:
            link["data-page-number"] = str(page_of.get(str(link["href"])[1:], "00"))
        templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
        return templates.get_template("book.html").render(
            game=game,
            cover=game.look.cover,
            site_name=site.name,
            edition=site.book.edition,
            paper=paper,
            site_url=site.url,
            chapters=self.chapters,
            sizes=sizes,
            page_of=page_of,
            index_id=_INDEX,
            index=index.by_letter(self._places, page_of),
            in_key=self._in_key,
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
