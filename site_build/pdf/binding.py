"""Binding a game's pages into one document: putting them in order, and mending the links."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

import jinja2
from babel import Locale
from bs4 import Tag
from markupsafe import Markup

from macros.kit.for_features import WORDING
from rules_py.core import say
from site_build import looks
from site_build.art.icon_set import VIEW_BOX, shapes_of
from site_build.books import BuiltSite, Source
from site_build.pdf import contents, faces, index
from site_build.pdf.elements import element, parsed
from site_build.pdf.leaves import HAD_A_WIDGET, MOVABLE_PLATES, leaf_of, with_plates_later
from site_build.pdf.links import id_in_book, relink
from site_build.pdf.media import Media
from site_build.pdf.omissions import Omissions
from site_build.pdf.pictures import colour_pictures, describe_pictures
from site_build.project import HERE

if TYPE_CHECKING:
    from macros.kit import Game

Kind = Literal["contents", "flowing", "back", "card", "blank"]
"""Chapters run on from one to the next, and then comes the back matter. A card, such as a quick reference,
and a blank sheet each have a page of their own, so they come last, where they leave no gap in the text."""

_CREDITS, _INDEX = "credits/", "the-index/"
_EMBLEMS = {_CREDITS: "quill-ink", _INDEX: "magnifying-glass"}
_FEWEST_IN_AN_INDEX = 20
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader([HERE / "pdf", HERE]), autoescape=True)
_TEMPLATES.globals |= WORDING


class Chapter(NamedTuple):
    id: str
    kind: Kind
    title: str
    parts: tuple[Tag, ...] = ()
    emblem: Markup = Markup()
    lead: str = ""
    depth: int = 0

    @property
    def runs_on(self) -> bool:
        """Whether it may share a page with another."""
        return self.kind in ("flowing", "back")

    @property
    def in_columns(self) -> bool:
        return any("text" in part.get_attribute_list("class") for part in self.parts)

    @property
    def has_plates(self) -> bool:
        return any(part.select_one(MOVABLE_PLATES) for part in self.parts)


class Setting(NamedTuple):
    """What may be changed to make a chapter fit its pages. `size` scales its type."""

    size: float = 1
    new_page: bool = False
    plates_later: bool = False
    levelled: bool = True
    """Whether its last two columns are made the same length."""

    def of_each(self, run: list[Chapter]) -> dict[str, "Setting"]:
        """By the ids of some chapters that are set as one."""
        return {chapter.id: self._replace(new_page=False) for chapter in run} | {run[0].id: self}


def _as_css(words: str) -> Markup:
    """A string for a style sheet, which no words can end early."""
    return Markup('"{}"').format("".join(f"\\{ord(letter):06x}" for letter in words))


def _lend_emblems(leaves: Mapping[str, Tag]) -> None:
    """The credits and the index are no game's own, so no game has chosen emblems for them."""
    if any(leaf.select_one("h1 > .emblem") for leaf in leaves.values()):
        for page, icon in _EMBLEMS.items():
            if page in leaves and (title := leaves[page].select_one("h1:not(:has(.emblem))")):
                title.insert(
                    0, parsed(f'<svg class="emblem" viewBox="{VIEW_BOX}">{shapes_of(icon, page)}</svg>')
                )


def _kind_of(page: str, leaf: Tag) -> Kind:
    if leaf.select(".sheet-page"):
        return "blank"
    if leaf.select(".reference"):
        return "card"
    return "back" if page in (_CREDITS, _INDEX) or leaf.select(".glossary-term") else "flowing"


def _opening(*heads: Tag) -> Tag:
    return element("div", element("header", *heads), kind="opening")


def _has_only_a_title(leaf: Tag) -> bool:
    return not leaf.select("img, svg") and leaf.get_text().split() == (leaf.h1 or leaf).get_text().split()


def _parted_at_wide_blocks(leaf: Tag) -> list[Tag]:
    """The columns stop for a picture or a table that needs the whole page, and for any headings over it."""
    parts = [leaf]
    for wide in leaf.select(":scope.text > [data-wide]"):
        heads = list(takewhile(lambda part: part.name in ("h2", "h3", "h4"), wide.find_previous_siblings()))
        rest = element("div", *wide.next_siblings, kind="text")
        parts += [element("div", *reversed(heads), wide, kind="whole wide"), rest]
    return [part for part in parts if part.select_one("*") or part.get_text().strip()] or [leaf]


def _chapters_in(page: str, leaf: Tag, title: str, depth: int) -> Iterator[Chapter]:
    """The title and what stands under it span the page. The text runs in two columns, and sheets in one."""
    id, emblem, lead = id_in_book(page), leaf.select_one("h1 > .emblem"), leaf.select_one(":scope > .lead")
    # A blank sheet that shares its page with a rule is parted from it.
    if leaf.select("h2") and (sheets := [part.extract() for part in leaf.select(".sheet-page")]):
        name = say("Blank sheet", meaning="a character sheet")
        yield Chapter(f"sheet-of-{id}", "blank", name, (_opening(element("h1", name)), *sheets))
    # A second title, and its own lead, stay where they were written.
    heads = leaf.select(":scope > :is(h1, .lead, .centred:has(> .mark)):not(h1 ~ h1, h1 ~ h1 ~ *, h2 ~ *)")
    opening = _opening(*(heads if leaf.select(":scope > h1:not(h2 ~ *)") else [element("h1", title), *heads]))
    leaf.attrs = {"class": "whole" if leaf.select(".ready-made, .sheet-page, .reference") else "text"}
    kind, parts = _kind_of(page, leaf), (opening, *_parted_at_wide_blocks(leaf))
    yield Chapter(id, kind, title, parts, Markup(emblem or ""), lead.text if lead else "", depth)


class Binding:
    """A game's chapters, ready to be set as often as fitting them needs."""

    def __init__(self, site: BuiltSite, game: "Game", pages: list[str]) -> None:
        self._site, self._game = site, game
        leaves = {page: leaf_of(site, game, page) for page in pages}
        for page, leaf in list(leaves.items()) if site.source else ():
            # The cover and the contents take the place of a bare front page.
            may_go = not page or leaf.select(f"h1[{HAD_A_WIDGET}]")
            if may_go and len(leaves) > 1 and _has_only_a_title(leaf):
                del leaves[page]
        anchors = {
            *map(id_in_book, leaves),
            *(str(part["id"]) for leaf in leaves.values() for part in leaf.select("[id]")),
        }
        self.media, self.omissions = Media(site), list[str]()
        self._copyright = parsed(f"<div>{site.copyright}</div>")
        for page, leaf, source in (
            ("", self._copyright, Source("mkdocs.yml")),
            *((page, leaf, site.sources.get(page, Source(page))) for page, leaf in leaves.items()),
        ):
            omissions = Omissions(source)
            self.media.print_in(leaf, page, omissions)
            for link in leaf.select("a[href]"):
                relink(link, site, page, anchors, omissions)
            self.omissions += omissions.lines.values()
        self._links = [link for leaf in leaves.values() for link in leaf.select('a[href^="#"]')]
        self._places = index.places_in(leaf for leaf in leaves.values() if not leaf.select(".reference"))
        if len(self._places) >= _FEWEST_IN_AN_INDEX:
            leaves[_INDEX] = element("div", element("h1", say("Index", meaning="at the back of a book")))
        _lend_emblems(leaves)
        for leaf in leaves.values():
            colour_pictures(leaf, looks.daytime_colours(game))
            describe_pictures(leaf)
        first = Chapter("the-contents", "contents", say("Contents"))
        texts = [f"<h1>{game.title} {first.title}</h1>", *map(str, leaves.values())]
        self.faces = faces.joined()
        self.faces["Display", 400, "normal"] = (
            looks.heading_font(game, texts) or self.faces["Alegreya", 700, "normal"]
        )
        self._in_key = {
            selector
            for selector in (".mark", ".options", ".emblem", ".footnote")
            if any(leaf.select_one(selector) for leaf in leaves.values())
        }
        chapters = [first] + [
            chapter
            for page, leaf in leaves.items()
            for chapter in _chapters_in(
                page,
                leaf,
                leaf.h1.get_text() if leaf.h1 else site.pages.get(page, say("Credits")),
                site.depths.get(page, 0),
            )
        ]
        self.chapters = sorted(chapters, key=lambda chapter: get_args(Kind).index(chapter.kind))
        listed = ((contents.Line(each.id, each.title, each.depth), each.parts) for each in self.chapters[1:])
        self._contents = contents.lines_of(listed) if site.source else []

    @property
    def numbered(self) -> set[str]:
        """The anchors whose pages are printed."""
        links = (str(link["href"])[1:] for link in self._links)
        listed = [place.anchor for place in self._places] + [line.anchor for line in self._contents]
        return {*links, *listed, *(chapter.id for chapter in self.chapters)}

    def html(self, paper: str, page_of: Mapping[str, int] = {}, settings: Mapping[str, Setting] = {}) -> str:
        """The whole book. `page_of` has each anchor's page, and `settings` has each chapter's."""
        numbers = {anchor: str(page) for anchor, page in page_of.items()}
        return self._html(paper, page_of, numbers, self.chapters, settings, start=None)

    def trial(
        self, paper: str, page_of: Mapping[str, int], run: list[Chapter], setting: Setting, start: float
    ) -> str:
        """Some chapters by themselves, `start` pixels down a page.

        Page numbers are noughts, which are as wide, so that a trial need not be repeated when one changes.
        """
        noughts = {anchor: "0" * len(str(page)) for anchor, page in page_of.items()}
        return self._html(paper, page_of, noughts, run, setting.of_each(run), start)

    def _html(
        self,
        paper: str,
        page_of: Mapping[str, int],
        numbers: Mapping[str, str],
        chapters: list[Chapter],
        settings: Mapping[str, Setting],
        start: float | None,
    ) -> str:
        site, game = self._site, self._game
        for link in self._links:
            words = say("(p. {page})", page=numbers.get(str(link["href"])[1:], "00"))
            link["data-page-number"] = words.replace(" ", "\N{NO-BREAK SPACE}")
        return _TEMPLATES.get_template("book.html").render(
            game=game,
            cover=game.look.cover,
            site_name=site.name,
            edition=site.book.edition if site.book.editions.released or not site.source else "",
            paper=paper,
            site_url=site.url,
            language=site.language,
            direction=Locale.parse(site.language.replace("_", "-"), sep="-").text_direction,
            as_css=_as_css,
            copyright=Markup(self._copyright.decode_contents()),
            start=start,
            sections=[(chapter, settings.get(chapter.id, Setting())) for chapter in chapters],
            with_plates_later=with_plates_later,
            listed=self.chapters[1:],
            lines=self._contents,
            numbers=numbers,
            index_id=id_in_book(_INDEX),
            index=index.by_letter(self._places, page_of),
            in_key=self._in_key,
            pieces=[
                piece.replace(Markup("<svg "), Markup('<svg font-family="Alegreya Sans" '))
                for piece in game.look.cover.pieces()
            ],
            colours=looks.daytime_colours(game),
            faces={face: file.as_uri() for face, file in self.faces.items()},
            ornament=looks.ornament_path(game).as_uri(),
            styles=[looks.path_in(game, file).as_uri() for file in game.look.pdf_styles],
        )
