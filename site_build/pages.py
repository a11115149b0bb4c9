"""What a build learns of each page as it is drawn, and what it checks once it has them all."""

from collections.abc import Iterable, Iterator
from html import unescape
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink

from rules_py.core import ENGLISH, speaking, spoken
from site_build import looks, mistakes
from site_build.art import emblems_file
from site_build.art.placing import EmblemPlacer
from site_build.books import Settings
from site_build.errors import BuildError, FileProblem
from site_build.finishing import link_check, material, policy
from site_build.finishing.html_tags import Tags, loaded_by_css, tags_in
from site_build.html_reading import read_through
from site_build.languages.markdown_words import with_markdowns_words
from site_build.plain.dice_calls import without_calls
from site_build.rollable.book import DiceBook
from site_build.rollable.dialect import Dialect
from site_build.rollable.page import DicePage, first_marked
from site_build.search import other_words, places
from site_build.search.sections import Cutter, Section

if TYPE_CHECKING:
    from macros.kit import Book


class _Drawn(NamedTuple):
    page: Page
    sections: tuple[Section, ...]
    has_emblems: bool
    has_own_policy: bool
    plain_headings: set[str]


class Pages:
    """A page that is drawn again takes its own place, and nothing else is forgotten."""

    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self.sources = {file.url.removeprefix("./"): file.src_uri for file in files.documentation_pages()}
        """The Markdown file of each page's address."""
        self.rule_texts: dict[str, dict[str, str]] = {}
        """For each page, the digest of each of its rules."""
        self._docs_dir, self._site_name = Path(config.docs_dir), config.site_name
        self._drawn: dict[str, _Drawn] = {}
        self._tags: dict[str, Tags] = {}
        self._findable: places.Findable | None = None
        self._dice_pages: dict[str, DicePage] = {}
        self._dice_unread: dict[str, tuple[Page, str]] = {}
        self._dice_book: DiceBook | None = None

    def follow(self, book: "Book", dialect: Dialect) -> None:
        """Read all that the pages share, besides one another."""
        self._book, self._dialect, self._findable = book, dialect, None
        self._emblems = {
            id: emblems_file.read(self._docs_dir, game.folder) for id, game in book.games.items()
        }
        self._other_words = other_words.read_all(self._docs_dir)
        styles = (path for path in self._docs_dir.rglob("*.css") if path.is_file())
        self._loaded_by_styles = loaded_by_css("".join(path.read_text("utf-8", "replace") for path in styles))

    @property
    def has_emblems(self) -> bool:
        return any(drawn.has_emblems for drawn in self._drawn.values())

    @property
    def plain_headings(self) -> set[str]:
        """The games whose faces lack a letter of some heading."""
        return {game for drawn in self._drawn.values() for game in drawn.plain_headings}

    @property
    def loaded_whole(self) -> list[str]:
        """Each has a policy of its own, which would outlast a turn to another page."""
        return [url for url, drawn in self._drawn.items() if drawn.has_own_policy or self._has_sandbox(url)]

    def _has_sandbox(self, url: str) -> bool:
        return self._book.contents.homes.get("workbench", "").startswith(f"{url}#")

    def forget(self, url: str) -> None:
        self._forget_dice(url)
        self._drawn.pop(url, None)
        self._tags.pop(url, None)
        self.rule_texts.pop(url, None)
        self._findable = None

    def _forget_dice(self, url: str) -> None:
        self._dice_pages.pop(url, None)
        self._dice_unread.pop(url, None)
        self._dice_book = None

    def drawn(self, page: Page, html: str, markdown: str = "") -> str:
        """Its text, with its throws, its emblems and an id for each entry.

        `markdown` is the file as its author wrote it, in which a problem's line is looked for.
        """
        self._findable = None
        self._forget_dice(page.url)
        html = with_markdowns_words(html, markdown)
        if self._dialect.is_on and str(page.meta.get("dice")).lower() not in ("false", "no", "off"):
            html = first_marked(html, self._dialect)
            self._dice_unread[page.url] = page, markdown
            _retitle(page.toc)
        game = self._book.game_of_page(page.url)
        emblems = self._emblems[game.id] if game else emblems_file.Emblems()
        cutter, placer = Cutter(), EmblemPlacer(page.url, emblems, page.file.src_uri)
        html = material.with_tables_wrapped(read_through(html, cutter, placer))
        if " data-tinted " in html:  # anywhere else, a highlight is the author's own
            html = html.replace("<mark>", '<mark class="tint">')
        plain = looks.with_plain_headings(self._book, self._site_name, {page.url: html})
        has_own_policy = policy.may_need_its_own(html)
        self._drawn[page.url] = _Drawn(page, cutter.sections, placer.has_placed, has_own_policy, plain)
        # Material prints these as they stand in one place, and escapes them in another.
        if page.title is not None and "title" not in vars(page):
            page.title = escape(page.title if "title" in page.meta else unescape(page.title))
        if "description" in page.meta:
            page.meta["description"] = escape(page.meta["description"] or "")
        return html

    def _dice(self) -> DiceBook:
        """A page's tables are read only now, when every plugin has had its turn at the page."""
        for url, (page, markdown) in self._dice_unread.items():
            title, file = unescape(str(page.title or "")), page.file.src_uri
            self._dice_pages[url] = DicePage(
                _address(url), file, title, page.content or "", markdown, self._dialect
            )
        self._dice_unread = {}
        self._dice_book = self._dice_book or DiceBook(self._dice_pages.values())
        return self._dice_book

    def mark_tables(self, page: Page) -> dict[str, Any] | None:
        """Mark them in its content, and return what the theme knows as `dice`. All pages must be drawn."""
        book, data = self._dice(), None
        if page.url in self._dice_pages:
            page.content, data = book.marked(_address(page.url))
        return data

    def problems(self) -> list[FileProblem]:
        """What is amiss in the random tables, none of which stops a build."""
        if not (problems := self._dice().problems()) or spoken() == ENGLISH:
            return problems
        with speaking(ENGLISH):
            return DiceBook(self._dice_pages.values()).problems()

    def finished(self, page: Page | None, html: str, other_scripts: list[str]) -> str:
        """The whole page, with its policy. One of the theme's own is no `page`."""
        tags = tags_in(html)
        tags.loaded.update(self._loaded_by_styles)
        if page:
            self._tags[page.url] = tags
            # A sandbox inherits its page's policy, and its scripts can have no address but `data:`.
            other_scripts = other_scripts + ["data:"] * self._has_sandbox(page.url)
        html = material.undeferred(html) if tags.ends_with_inline_script else html
        return policy.with_policy(html, tags, other_scripts)

    def findable(self, settings: Settings) -> places.Findable:
        """The index and the check both ask, so it is kept until a page is drawn."""
        if self._findable is None:
            drawn = [(each.page, each.sections) for each in self._drawn.values()]
            self._findable = places.gather(self._book, settings, drawn, self._other_words)
        return self._findable

    def check(self, site_dir: Path, findable: places.Findable) -> None:
        link_check.check(site_dir, self.sources, self._tags, link_check.expected_in(self._book))
        if findable.mistakes:  # only now, since a missing heading is better told as that
            raise BuildError("\n".join(findable.mistakes))

    def from_other_sites(self) -> Iterator[str]:
        """A line for each address, at the first place where it is used."""
        told: set[str] = set()
        for url, tags in self._tags.items():
            file = self._drawn[url].page.file
            lines = {
                each: _line_of(each, file.content_string)
                for each in policy.from_other_sites(tags.loaded) - told
            }
            for address in sorted(lines, key=lambda each: (lines[each], each)):
                yield mistakes.one_line(file.src_uri, lines[address], address)
                told.add(address)


def _address(url: str) -> str:
    return unquote(url.removeprefix("./"))


def _retitle(contents: Iterable[AnchorLink]) -> None:
    for entry in contents:
        entry.title = without_calls(entry.title)
        _retitle(entry.children)


def _line_of(words: str, text: str) -> int:
    before, found, _ = text.partition(words)
    return before.count("\n") + 1 if found else 0
