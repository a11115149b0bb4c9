"""The part of the menu that one page shows, and the list of its pages that a section ends with."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape
from mkdocs.utils import get_relative_url

from macros.kit import say
from site_build.folder.menu import Entry, Menu
from site_build.folder.outline import Branch, Outline

# Of a section with more pages than this, the menu shows so many on each side of the one that is open.
_MOST_IN_THE_MENU, _NEIGHBOURS = 40, 7
_MOST_ON_A_SECOND_LEVEL = 150


class Line(NamedTuple):
    title: str
    url: str
    kind: str = ""
    """The classes of its item."""
    is_here: bool = False
    headings: Sequence[Branch] = ()
    under: Sequence["Line"] = ()


def is_cut_short(section: Entry) -> bool:
    return len(section.children) > _MOST_IN_THE_MENU


def menu_lines(menu: Menu, here: Entry, outlines: Mapping[str, Outline], book_title: str) -> list[Line]:
    way = list(here.way_up())

    def line(entry: Entry, *, as_section: bool = True) -> Line:
        is_only, is_section = entry is menu.only_page, as_section and bool(entry.children)
        has_headings = entry.path and (is_only or entry is here)
        return Line(
            entry.title,
            quote(entry.address),
            "only" if is_only else ("open " * (entry in way) + "section") * is_section,
            entry is here,
            outlines[entry.path].branches if has_headings else (),
            under(entry) if is_section and entry in way else (),
        )

    def under(section: Entry) -> list[Line]:
        if not is_cut_short(section):
            return [line(child) for child in section.children]
        open_at = next((section.children.index(each) for each in way if each in section.children), 0)
        first = max(0, min(open_at - _NEIGHBOURS, len(section.children) - 2 * _NEIGHBOURS - 1))
        whole = Line(
            say("All {count} page", "All {count} pages", count=len(section.children)),
            quote(section.address),
            "all",
        )
        return [*map(line, section.children[first : first + 2 * _NEIGHBOURS + 1]), whole]

    front = line(menu.front, as_section=False)
    # The book's title is just above.
    is_repeated = front.title == book_title and menu.front.children
    return [front._replace(title=say("Front page")) if is_repeated else front, *under(menu.front)]


def contents_of(section: Entry, outlines: Mapping[str, Outline]) -> str:
    """As HTML. It is empty if the author's own text leads to each of them."""
    own = outlines.get(section.path)
    linked = own.linked if own else frozenset()
    if all(_is_linked(child, linked) for child in section.children):
        return ""
    if section.front_matter.get("has_toc") is False and not (section.is_blank or is_cut_short(section)):
        return ""

    def item(title: str, link: str, under: str = "") -> str:
        return f'<li><a href="{link}">{escape(title)}</a>{under and f"<ul>{under}</ul>"}</li>'

    def link_to(entry: Entry) -> str:
        return _link(entry.address, section.address)

    def second_level(entry: Entry) -> Iterator[str]:
        if entry.children:
            yield from (item(each.title, link_to(each)) for each in entry.children if not is_cut_short(entry))
        elif len(section.children) <= 3:  # a book of a few long files
            for each in outlines[entry.path].branches:
                yield item(each.text, f"{link_to(entry)}#{quote(each.anchor)}")

    under = [list(second_level(child)) for child in section.children]
    is_deep = 0 < sum(map(len, under)) <= _MOST_ON_A_SECOND_LEVEL
    items = (
        item(child.title, link_to(child), "".join(lines) * is_deep)
        for child, lines in zip(section.children, under, strict=True)
    )
    return (
        f'<nav class="contents no-dice{" deep" * is_deep}{" after-text" * (not section.is_blank)}" '
        f'aria-label="{escape(say("Contents"))}" data-search-exclude><ul>{"".join(items)}</ul></nav>'
    )


@cache
def _link(address: str, from_page: str) -> str:
    return get_relative_url(quote(address) or "./", quote(from_page) or "./")


def _is_linked(entry: Entry, linked: frozenset[str]) -> bool:
    """No author links to a page that the kit made, so for one it is enough that its own pages are."""
    return entry.address in linked if entry.path else all(_is_linked(each, linked) for each in entry.children)
