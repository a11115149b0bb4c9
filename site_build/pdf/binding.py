"""Binding a game's pages into one document: leaving out what needs a screen, and mending the links."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import jinja2
from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from macros._art import cards, dice
from macros._edition import EDITION
from macros._rules import BOOKS
from rules_py.core import parse_cards
from site_build import node
from site_build.project import HERE

_NEEDS_A_SCREEN = (
    ".on-screen, .try, .meaning, .origins, .why, rule-margin, noscript, .status, .fields, .fold, .chips, "
    ".buttons, .offers, "
    ".switch, .leave-note, .chart, .legend, .split, .sheet-note, .sheet-skill > a, rule-widget button, "
    ".written-out > summary"
)


class Chapter(NamedTuple):
    id: str
    title: str
    html: Markup


def _id(page: str, anchor: str = "") -> str:
    return page.strip("/").replace("/", "-") + (f"--{anchor}" if anchor else "")


def _is_an_example(widget: Tag) -> bool:
    """One that shows a set draw, which the text has not just shown. The rest are only for playing with."""
    name, before = widget["data-widget"], widget.find_previous_sibling()
    if name in ("odds", "mission", "npc"):
        return True
    repeats = before is not None and "example" in before.get_attribute_list("class")
    return (
        name != "duel"
        and not repeats
        and bool(json.loads(str(widget["data-setup"])).keys() & {"top", "dice"})
    )


def _chapter(site_dir: Path, page: str) -> Tag:
    leaf = BeautifulSoup((site_dir / page / "index.html").read_bytes(), "html.parser").select_one(".leaf")
    assert leaf is not None
    for widget in leaf.select("rule-widget"):
        if not _is_an_example(widget):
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
    layout = "whole" if leaf.select(".ready-made, .sheet-page, .reference") else "text"
    return Markup(f'<div class="opening">{opening}</div><div class="{layout}">{leaf.decode_contents()}</div>')


def bound(
    site_dir: Path, site_name: str, pages: list[str], game: str, paper: str, site_url: str | None
) -> str:
    leaves = {page: _chapter(site_dir, page) for page in pages}
    anchors = {
        *map(_id, pages),
        *(str(part["id"]) for leaf in leaves.values() for part in leaf.select("[id]")),
    }
    chapters = []
    for page, leaf in leaves.items():
        for link in leaf.select("a[href]"):
            _relink(link, page, anchors, site_url)
        chapters.append(Chapter(_id(page), leaf.select("h1")[0].get_text(), _in_columns(leaf)))

    if game == "faerie":
        pieces = [cards.face(card) for card in parse_cards("AS QH KD JC 7H")]
    else:
        pieces = [dice.d6(5), dice.d20(20), dice.d6(3)]
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    return templates.get_template("book.html").render(
        game=game,
        title=BOOKS[game],
        site_name=site_name,
        edition=EDITION,
        paper=paper,
        site_url=site_url,
        chapters=chapters,
        pieces=[
            piece.replace(Markup("<svg "), Markup('<svg font-family="Alegreya Sans" ')) for piece in pieces
        ],
        fonts=node.packages().as_uri(),
        art=(HERE / "web" / "styles" / "art").as_uri(),
    )
