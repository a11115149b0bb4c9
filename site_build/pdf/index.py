"""The index: glossary terms, rules and entries, and the pages on which they stand."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, groupby
from typing import NamedTuple

from bs4 import Tag

from macros.kit.pages.for_build import alphabetical, letters_of
from rules_py.core import Phrase, spoken, with_commas

# Nobody looks a thing up by these words, so they go to the end: "Huntsman, The".
_SLIGHT_WORDS = Phrase(
    "the|a|an|your|by|how|when|mr|mrs|miss|dr|sir|dame|lord|lady|admiral|captain|professor",
    meaning="articles and titles that an index moves to the end of an entry, with | between",
)
_NO_SUBJECT = re.compile(r"(?:\W|\d|(?:who|what) ).*|.*\?|", re.IGNORECASE)


class Place(NamedTuple):
    name: str
    anchor: str
    is_main: bool
    """Whether the thing is defined there, and not only mentioned."""


class Line(NamedTuple):
    name: str
    pages: list[tuple[int, Place]]


def _name(part: Tag) -> str:
    """Its words, up to any suit or other sign."""
    words = re.split(r"[♠♥♦♣]", part.get_text())[0]
    return " ".join(words.split()).removesuffix(".")


def _headword(name: str) -> str:
    words = (re.escape(word) for word in str(_SLIGHT_WORDS).replace("'", "’").split("|") if word)
    slight = "|".join(word.replace("’", "['’]") if word.endswith("’") else f"{word} " for word in words)
    if found := re.fullmatch(f"((?:{slight})+)(.+)", name, re.IGNORECASE):
        name = with_commas([found[2], found[1].strip()])
    return name[:1].upper() + name[1:]


def _key_of(place: Place) -> str:
    """An English plural is listed with its singular."""
    return _headword(place.name).casefold().removesuffix("s" * spoken().code.startswith("en"))


def _repeats(place: Place, other: Place) -> bool:
    """Whether it adds nothing to a shorter name for the same rule, as "Making a check" does to "Check"."""
    if place.anchor != other.anchor:
        return False
    key, shorter = _key_of(place), _key_of(other)
    return key != shorter and bool(re.search(rf"\b{re.escape(shorter)}", key))


def _places_in(leaves: Iterable[Tag]) -> Iterator[Place]:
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
            if title and not _NO_SUBJECT.fullmatch(_name(title)):
                yield Place(_name(title), str(part["id"]), is_main=True)
        first_mentions = {str(term["data-term"]): term for term in reversed(leaf.select("[data-term]"))}
        for word, term in first_mentions.items():
            term["id"] = anchor = f"mention-{next(numbers)}"
            yield Place(word, anchor, is_main=False)


def places_in(leaves: Iterable[Tag]) -> list[Place]:
    """Of leaves whose links have been mended. It gives an id to each mention that it lists."""
    places = list(_places_in(leaves))
    return [place for place in places if not any(_repeats(place, other) for other in places)]


def by_letter(places: Iterable[Place], page_of: Mapping[str, int]) -> dict[str, list[Line]]:
    """A page is given once for each name. A place that has not been laid out yet is on page 0."""
    lines = []
    for _, same in groupby(sorted(places, key=lambda place: alphabetical(_key_of(place))), key=_key_of):
        found = sorted(same, key=lambda place: place.is_main)
        name = min((place.name for place in found), key=len)
        pages = {page_of.get(place.anchor, 0): place for place in found}
        lines.append(Line(_headword(name), sorted(pages.items())))
    initials = groupby(lines, lambda line: letters_of(line.name[0])[0])
    return {letter.upper(): list(under) for letter, under in initials}
