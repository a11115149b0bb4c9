"""The `Book` of a folder of Markdown, the marks under its headings, and the pages that the kit adds to it.

The book holds none of the text, so neither an edit nor a thousand pages change its script or its Python.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import escape

from macros.features.book import open_declared_book
from macros.features.checking import check_game, check_shared_widgets
from macros.features.errata.page_macros import changed_between, draw_errata
from macros.features.errata.records import (
    FOLDER,
    EditionRecord,
    LostFigureError,
    RuleRecord,
    figures_of,
    records_in,
    with_editions,
)
from macros.features.errata.renaming import former_ids, under_latest_ids
from macros.kit import Book, BookError, say
from macros.kit.for_features import UNRELEASED, Heading, with_headings
from macros.kit.pages import Page, draw_widget
from macros.kit.pages.for_build import fill_placeholders, note_button
from rules_py.core import Language, json_files, spoken
from rules_py.declared import option_name
from site_build.declaring.declared_game import DeclaredGame
from site_build.errors import BuildError
from site_build.folder.headings import TOP, Section, Title, headings_in, sections_of
from site_build.folder.placing import free_addresses
from site_build.folder.withholding import without_hidden_words
from site_build.plain import Folder

Titles = Mapping[str, Title]
"""The title of each page by its path, in the order of the menu."""

_ADDRESSES = ("playtest-notes", "what-has-changed")
_TELLING = 30  # any shorter text might have been under another heading


class AddedPage(NamedTuple):
    """`name` is `notes` or `errata`. One that is not `for_workshop` is for every reader."""

    name: str
    address: str
    title: str
    for_workshop: bool


def book_of(folder: Folder, declared: DeclaredGame, declaration: Mapping[str, Any]) -> Book:
    """It draws no page, and is the very same book until its declaration, releases or language change."""
    files = (path for ending in ("json", "yml") for path in (folder.root / FOLDER).glob(f"*.{ending}"))
    editions = frozenset(
        (path.name, path.stat().st_mtime_ns, path.stat().st_size) for path in files if path.is_file()
    )
    given = _Given(json.dumps(declaration), editions, spoken(), declared)
    return _book(folder.root, given, *map(free_addresses(folder), _ADDRESSES))


@dataclass(frozen=True)
class _Given:
    declaration: str
    editions: object
    language: Language = field(hash=False)
    declared: DeclaredGame = field(compare=False)


@lru_cache(maxsize=1)
def _book(root: Path, given: _Given, notes: str, errata: str) -> Book:
    declared = given.declared
    try:
        records = records_in(root)
    except BookError as error:
        raise BuildError(str(error)) from error
    homes = {"notes": f"{notes}#notes", "backup": f"{notes}#backup"}
    homes |= {"errata": f"{errata}#errata"} if records else {}
    edition = records[-1].edition if records else UNRELEASED
    with declared.mistakes():
        book = open_declared_book(edition, json.loads(given.declaration), declared.game, homes)
        if declared.game.widgets:
            check_game(book, book.games[declared.game.id])
            check_shared_widgets(book)
    try:
        return with_editions(book, root)
    except LostFigureError as error:
        names = {option_name(name): name for name in declared.file.data.get("figures", ())}
        raise declared.file.error_at("figures", names.get(error.name, ""), cause=error) from error
    except BookError as error:
        raise BuildError(str(error)) from error


def _sections_of(folder: Folder, path: str, title: Title) -> dict[str, Section]:
    return sections_of(path, folder.address_of(path), title, folder.drawn(path).html)


def _sections(folder: Folder, titles: Titles) -> dict[str, Section]:
    return {
        id: each for path, title in titles.items() for id, each in _sections_of(folder, path, title).items()
    }


def _headings(sections: Mapping[str, Section]) -> dict[str, Heading]:
    return {id: section.heading for id, section in sections.items()}


def _all_headings(folder: Folder, titles: Titles) -> dict[str, Heading]:
    """A note follows a heading by the ids that it had in released editions, or by a text that only it has."""
    sections = _sections(folder, titles)
    today = {id: RuleRecord(each.title, each.digest, text) for id, (each, text) in sections.items()}
    was = former_ids([*records_in(folder.root), EditionRecord("", today, {})])
    uses = Counter(each.digest for each in today.values())
    for id, each in today.items():
        if uses[each.digest] == 1 and len("".join(each.text)) >= _TELLING:
            was[id] = [*was.get(id, ()), each.digest]
    return {id: each.heading._replace(was=was.get(id, ())) for id, each in sections.items()}


def with_all_headings(book: Book, folder: Folder, titles: Titles) -> tuple[Book, dict[str, str]]:
    """The book with every heading among its rules, and the digest of each one's text."""
    return with_headings(book, _all_headings(folder, titles))


def record_of_folder(book: Book, declared: DeclaredGame, folder: Folder, titles: Titles) -> EditionRecord:
    """It is made from the pages as they are published, so it has no word of a draft or a comment."""
    rules = {
        id: RuleRecord(each.title, declared.digests[id], declared.texts[id])
        for id, each in declared.declaration.rules.items()
    }
    for id, (heading, text) in _sections(folder, titles).items():
        rules[id] = RuleRecord(heading.title, heading.digest, text)
    return EditionRecord(book.edition, rules, figures_of(book))


def _given_to(widget: str, headings: Mapping[str, Heading]) -> str:
    listed = escape(json_files.compact(headings))
    return f'<span hidden id="headings-for-{widget}" data-headings="{listed}"></span>'


def _marks(id: str, heading: Heading) -> str:
    return (
        f'<p class="marks workshop on-screen" data-rule="{id}" data-version="{heading.digest}" '
        f"data-search-exclude>{note_button(id, heading.title)}</p>"
    )


def with_marks(folder: Folder, path: str, title: Title) -> str:
    """A page's HTML, with a button for a note under each heading, and at the top if no heading is there."""
    html, headings = folder.drawn(path).html, _headings(_sections_of(folder, path, title))
    ends = {TOP: 0} | {anchor: found.end() for anchor, found in reversed(headings_in(html))}

    def pieces() -> Iterator[str]:
        done = 0
        for place, (id, heading) in enumerate(headings.items()):
            end = 0 if (place, heading.anchor) == (0, TOP) else max(done, ends.get(heading.anchor, done))
            yield html[done:end] + _marks(id, heading)
            done = end
        yield html[done:]

    return "".join(pieces()) + _given_to("margin", headings)


def added_pages(book: Book) -> list[AddedPage]:
    pages = (("errata", say("Errata"), False), ("notes", say("Playtesting"), True))
    return [
        AddedPage(name, book.home(name)[0], title, for_workshop)
        for name, title, for_workshop in pages
        if name in book.contents.homes
    ]


def added_html(book: Book, declared: DeclaredGame, folder: Folder, titles: Titles, added: AddedPage) -> str:
    """It depends on every page of the folder, so any edit outdates it."""
    sections = _sections(folder, titles)
    headings = _all_headings(folder, titles) if added.name == "notes" else _headings(sections)
    page = Page(with_headings(book, headings)[0], folder.root, lambda: added.address)
    if added.name == "errata":
        today = record_of_folder(book, declared, folder, titles)
        *released, today = under_latest_ids([*records_in(folder.root), today])
        released = without_hidden_words(released, today, folder)
        body = draw_errata(page, released, today)
        changed = {id for record in released for id in changed_between(record, today)}
        headings = {id: heading for id, heading in headings.items() if id in changed}
    else:
        notes, backup = draw_widget(page, "notes"), draw_widget(page, "backup")
        body = page.html("notes/pages/of_folder.html", notes=notes, backup=backup)
    return f"<h1>{escape(added.title)}</h1>\n{fill_placeholders(body)}{_given_to(added.name, headings)}"
