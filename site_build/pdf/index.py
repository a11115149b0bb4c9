"""The index: glossary terms, rules and entries, and the pages on which they stand."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, groupby
from typing import NamedTuple

from bs4 import Tag

_ARTICLES = ("the ", "a ", "an ")


class Place(NamedTuple):
    name: str
    anchor: str
    is_main: bool
    """Whether the thing is defined there, and not only mentioned."""


class Line(NamedTuple):
    name: str
    pages: list[tuple[int, Place]]


def _name(part: Tag) -> str:
    return " ".join(part.get_text().split()).removesuffix(".")


def _sort_key(name: str) -> str:
    words = name.casefold()
    return next((words.removeprefix(each) for each in _ARTICLES if words.startswith(each)), words)


def places_in(leaves: Iterable[Tag]) -> Iterator[Place]:
    """Of leaves whose links have been mended. It gives an id to each mention that it lists."""
    numbers = count(1)
    for leaf in leaves:
        if terms := leaf.select(".glossary-term"):
            # A term is listed at its rule. The glossary is in order already.
            for term in terms:
                link = term.parent and term.parent.select_one('a[href^="#"]:last-of-type')
                if link:
                    yield Place(_name(term), str(link["href"])[1:], is_main=True)
            continue
        for part in leaf.select(".rule[id], :is(h2, h3)[id]:has(> .emblem), .defined > b[id], .entry[id]"):
            title = part.select_one("strong, b") if "entry" in part.get_attribute_list("class") else part
            if title and _name(title)[:1].isalpha() and not _name(title).endswith("?"):
                yield Place(_name(title), str(part["id"]), is_main=True)
        first_mentions = {str(term["data-term"]): term for term in reversed(leaf.select("[data-term]"))}
        for word, term in first_mentions.items():
            term["id"] = anchor = f"mention-{next(numbers)}"
            yield Place(word, anchor, is_main=False)


def by_letter(places: Iterable[Place], page_of: Mapping[str, int]) -> dict[str, list[Line]]:
    """A page is given once for each name. A place that has not been laid out yet is on page 0."""
    lines = []
    for _, same in groupby(sorted(places, key=_key_of), key=_key_of):
        found = sorted(same, key=lambda place: place.is_main)
        name = min((place.name for place in found), key=len)
        pages = {page_of.get(place.anchor, 0): place for place in found}
        lines.append(Line(name[:1].upper() + name[1:], sorted(pages.items())))
    return {
        letter: list(under) for letter, under in groupby(lines, lambda line: _sort_key(line.name)[:1].upper())
    }


def _key_of(place: Place) -> str:
    """A plural is listed with its singular."""
    return _sort_key(place.name).removesuffix("s")
