"""Gathering every place that a search can lead to, with the other words for each."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from mkdocs.structure.pages import Page

from site_build.books import Settings
from site_build.search import standing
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


def _is_left_out(page: Page) -> bool:
    setting = page.meta.get("search")
    return isinstance(setting, dict) and bool(setting.get("exclude"))


def _hint(key: str, known: Sequence[str]) -> str:
    return "".join(f" Did you mean {near}?" for near in get_close_matches(key, known, n=1))


def _place_named(line: OtherWords, by_link: Mapping[str, Place], rules: Mapping[str, Place]) -> Place:
    source, mark, anchor = line.key.partition("#")
    link = posixpath.normpath(line.folder + source) + mark + anchor
    if place := rules.get(line.key) or by_link.get(link):
        return place
    nearby = [link.removeprefix(line.folder) for link in by_link if link.startswith(line.folder)]
    raise line.mistake(
        f"{line.key!r} is no rule, page, heading or entry that the search can find."
        + _hint(line.key, [*rules, *nearby])
    )


def _plain(text: str) -> str:
    return "".join(letter if letter.isalnum() else " " for letter in text.casefold())


def _terms(
    book: "Book", lines: Sequence[OtherWords], by_link: Mapping[str, Place]
) -> Iterator[dict[str, object]]:
    texts: dict[str, str] = {}
    for line in lines:
        if line.folder not in texts:
            within = (place for link, place in by_link.items() if link.startswith(line.folder))
            texts[line.folder] = _plain(" ".join(f" {place.title} {place.text}" for place in within))
        if not line.key.strip() or f" {_plain(line.key)}" not in texts[line.folder]:
            raise line.mistake(f"no page in this folder uses the term {line.key!r}.")
        game = book.game_of_page(line.folder) if line.folder else None
        yield {"term": line.key, "game": game.title if game else "", "other_words": line.words}


def gather(
    book: "Book",
    settings: Settings,
    pages: Sequence[tuple[Page, Sequence[Section]]],
    other_words: Sequence[OtherWords],
) -> dict[str, object]:
    """The `Source` that `search_indexing.js` takes."""
    titles = {"search_last": settings.search_last, "search_apart": settings.search_apart}
    standing.check_titles(titles, [page for page, _ in pages])
    places: list[Place] = []
    by_link: dict[str, Place] = {}
    about: dict[str, About] = {}
    for page, sections in pages:
        game, apart = book.game_of_page(page.url), standing.title_among(page, settings.search_apart)
        about[page.url] = About(str(page.title), game.title if game else "", apart)
        for section in () if _is_left_out(page) else sections:
            weight = standing.weight(book, page, section, settings.search_last)
            title, text = section.title or str(page.title), "\n".join(section.lines)
            places.append(place := Place(page.url, section.anchor, title, text, section.bold, weight))
            if page.file.src_uri not in by_link:  # the first place stands for the whole page
                by_link[page.file.src_uri] = place
                description = str(page.meta.get("description") or "")
                place.text, place.bold = text or description, f"{place.bold} {description}"
            by_link[f"{page.file.src_uri}#{section.anchor}"] = place

    rules = {
        place.anchor: place
        for place in places
        if place.anchor in book.rules and book.rules[place.anchor].page == place.page
    }
    for line in other_words:
        if line.part == "places":
            _place_named(line, by_link, rules).other_words += line.words
    return {
        "pages": {address: each._asdict() for address, each in about.items()},
        "places": [vars(place) for place in places],
        "terms": list(_terms(book, [line for line in other_words if line.part == "terms"], by_link)),
    }
