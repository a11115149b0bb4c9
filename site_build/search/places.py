"""Gathering every place that a search can lead to, with the other words for each."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from html import unescape
from typing import TYPE_CHECKING, NamedTuple

from mkdocs.structure.pages import Page

from site_build.books import Settings
from site_build.search import weights
from site_build.search.other_words import OtherWords
from site_build.search.sections import Section

if TYPE_CHECKING:
    from macros.kit import Book


@dataclass
class Place:
    page: str
    anchor: str
    title: str
    text: str
    bold: str
    weight: float
    other_words: list[str] = field(default_factory=list)


class About(NamedTuple):
    """What the places of one page share. `apart` is the title of the group that alone sees them, if any."""

    title: str
    game: str
    apart: str


class Findable(NamedTuple):
    source: Mapping[str, object]
    """The `Source` that `search_indexing.js` takes."""
    mistakes: list[str]
    """A line for each key in the other words that names nothing."""


def _is_left_out(page: Page) -> bool:
    setting = page.meta.get("search")
    return isinstance(setting, dict) and bool(setting.get("exclude"))


def _game_title(book: "Book", address: str) -> str:
    game = book.game_of_page(address)
    return game.title if game else ""


def _add_other_words(
    lines: Sequence[OtherWords], by_link: Mapping[str, Place], rules: Mapping[str, Place]
) -> list[str]:
    """Add each line's words to its place, and return a complaint about each line that names none."""
    complaints = []
    for line in lines:
        source, mark, anchor = line.key.partition("#")
        if place := rules.get(line.key) or by_link.get(
            posixpath.normpath(line.folder + source) + mark + anchor
        ):
            place.other_words += line.words
            continue
        nearby = [link.removeprefix(line.folder) for link in by_link if link.startswith(line.folder)]
        hint = "".join(
            f" Did you mean {near}?" for near in get_close_matches(line.key, [*rules, *nearby], n=1)
        )
        complaints.append(
            line.complaint(f"{line.key!r} is no rule, page, heading or entry that the search can find.{hint}")
        )
    return complaints


def _letters_and_digits(text: str) -> str:
    return "".join(letter if letter.isalnum() else " " for letter in text.casefold())


def _unused_terms(terms: Sequence[OtherWords], by_link: Mapping[str, Place]) -> Iterator[str]:
    texts: dict[str, str] = {}
    for line in terms:
        if line.folder not in texts:
            within = (place for link, place in by_link.items() if link.startswith(line.folder))
            texts[line.folder] = _letters_and_digits(
                " ".join(f"{place.title} {place.text}" for place in within)
            )
        if not line.key.strip() or _letters_and_digits(line.key) not in texts[line.folder]:
            yield line.complaint(f"no page in this folder uses the term {line.key!r}.")


def gather(
    book: "Book",
    settings: Settings,
    pages: Sequence[tuple[Page, Sequence[Section]]],
    other_words: Sequence[OtherWords],
) -> Findable:
    titles = {"search_last": settings.search_last, "search_apart": settings.search_apart}
    weights.check_titles(titles, [page for page, _ in pages])
    places: list[Place] = []
    by_link: dict[str, Place] = {}
    about: dict[str, About] = {}
    for page, sections in pages:
        apart = weights.title_among(page, settings.search_apart)
        about[page.url] = About(unescape(str(page.title)), _game_title(book, page.url), apart)
        for section in () if _is_left_out(page) else sections:
            weight = weights.weight(book, page, section, settings.search_last)
            title, text = section.title or about[page.url].title, "\n".join(section.lines)
            places.append(place := Place(page.url, section.anchor, title, text, section.bold, weight))
            if page.file.src_uri not in by_link:  # the first place stands for the whole page
                by_link[page.file.src_uri] = place
                description = unescape(page.meta.get("description", ""))
                place.text, place.bold = text or description, f"{place.bold} {description}"
            for anchor in (section.anchor, *section.other_anchors):
                by_link[f"{page.file.src_uri}#{anchor}"] = place

    rules = {
        place.anchor: place
        for place in places
        if place.anchor in book.rules and book.rules[place.anchor].page == place.page
    }
    terms = [line for line in other_words if line.part == "terms"]
    mistakes = [
        *_add_other_words([line for line in other_words if line.part == "places"], by_link, rules),
        *_unused_terms(terms, by_link),
    ]
    source = {
        "pages": {address: each._asdict() for address, each in about.items()},
        "places": [vars(place) for place in places],
        "terms": [
            {"term": line.key, "game": _game_title(book, line.folder), "other_words": line.words}
            for line in terms
        ],
    }
    return Findable(source, mistakes)
