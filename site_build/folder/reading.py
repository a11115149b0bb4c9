"""A folder as it now stands: its settings, its menu and the HTML of each page, before any theme."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from posixpath import dirname

from markupsafe import Markup

from macros.kit import say
from rules_py.core import ENGLISH, speak, speaking
from site_build.declaring.declared_game import DeclaredGame
from site_build.declaring.game_file import checked_file, read_game_file
from site_build.errors import BuildError, FileProblem
from site_build.folder import game, listing
from site_build.folder.game_pages import game_pages
from site_build.folder.headings import Title
from site_build.folder.menu import Entry, Menu
from site_build.folder.outline import Outline, outline_of, with_title
from site_build.folder.placing import Placing
from site_build.folder.report import lines_about
from site_build.folder.source import BookSource
from site_build.folder.titles import as_text, is_distinctive
from site_build.folder.widgets import Frames, with_widgets
from site_build.languages.catalogues import language_of
from site_build.languages.english import failing_in_english
from site_build.languages.remarks import remarks_on


class Reading:
    def __init__(self, source: BookSource) -> None:
        self.source, self.folder = source, source.open()
        self.outlines: dict[str, Outline] = {}
        self.outdated: set[str] = set()
        """The pages whose drawing has changed. Whoever keeps those empties this."""
        self._last_declared: DeclaredGame | None = None
        self._frames: Frames | None = None
        self.language = ENGLISH

    def refresh(self, changed: Collection[Path]) -> None:
        for path in self.folder.refresh(changed):
            self.outlines.pop(path, None)

    def read(self) -> None:
        """Draw each page that is new or outdated, and arrange them all."""
        folder = self.folder
        if not folder.pages:
            why = lines_about(folder.left_out)
            raise BuildError(" ".join((f"{self.source.given} has no Markdown page to publish.", *why)))
        speak(ENGLISH)
        self.game_file = read_game_file(folder.root)
        language = language_of(self.game_file.language or "en", folder.root)
        if language != self.language:
            self.language, self._last_declared, self.outlines = language, None, {}
        speak(language)
        self.outdated |= set(folder.pages) - self.outlines.keys()
        self.outlines = {path: self.outlines.get(path) or self._outline(path) for path in folder.pages}
        order = [folder.address_of(path) for path in self.source.order if path in self.outlines]
        self.menu = menu = Menu([self._entry(path) for path in folder.pages], order)
        self.title = self._title()
        menu.front.title = menu.front.title or (self.title if menu.front.path else say("Contents"))
        self.titles = self._titles()
        self._read_the_game()

    def _read_the_game(self) -> None:
        """The game is made again only if what it was made from has changed, and so is each widget's frame."""
        folder, pages = self.folder, (*self.menu.front.walk(), *self.menu.entries)
        given = (
            checked_file(folder.root),
            folder,
            self.title,
            {it.path: it.title for it in pages if it.path},
        )
        if not (self._last_declared and self._last_declared.still_holds(*given)):
            self._last_declared = None  # a failure may leave other Python imported
            self._last_declared = failing_in_english(lambda: DeclaredGame(*given, self.game_file.dice))
        self.declared = declared = self._last_declared
        with speaking(ENGLISH):
            placing = Placing(declared, folder, self.titles)
        self.book = failing_in_english(lambda: game.book_of(folder, declared, placing.declaration()))
        if not self._frames or (self._frames.book, self._frames.declared) != (self.book, declared):
            self._frames = Frames(self.book, declared, folder)
        self.widgets = {
            path: [(each, self._frames.of(each, folder.address_of(path))) for each in shown]
            for path, shown in placing.on_pages.items()
        }
        self.game_pages = list(game_pages(placing, self._frames, folder))

    def _titles(self) -> dict[str, Title]:
        """By which notes and errata name the pages, in order. One that is not alone says where it is."""
        pages = [each for each in dict.fromkeys((*self.menu.front.walk(), *self.menu.entries)) if each.path]
        uses = Counter(each.title for each in pages)
        return {
            each.path: Title(
                f"{each.title} ({dirname(each.path) or each.path})" if uses[each.title] > 1 else each.title,
                self.outlines[each.path].title_anchor,
            )
            for each in pages
        }

    def _outline(self, path: str) -> Outline:
        folder, drawn = self.folder, self.folder.drawn(path)
        return outline_of(
            path, folder.address_of(path), folder.front_matter(path), drawn.html, drawn.headings
        )

    def _entry(self, path: str) -> Entry:
        outline, folder = self.outlines[path], self.folder
        return Entry(
            folder.address_of(path),
            outline.title,
            path,
            folder.front_matter(path),
            outline.listed,
            outline.is_blank,
            outline.items,
        )

    def _setting(self, jekylls: str, mkdocs: str) -> str:
        return as_text(self.folder.config.get(jekylls)) or as_text(self.source.mkdocs.get(mkdocs))

    def _title(self) -> str:
        pages = (each for each in (self.menu.front, self.menu.top_page) if each and each.path)
        of_pages = (
            self.outlines[each.path].title
            for each in pages
            if each.setting("title") or self.outlines[each.path].opens_with
        )
        stated = as_text(self.game_file.title) or self._setting("title", "site_name")
        return stated or next(filter(is_distinctive, of_pages), self.source.name)

    @property
    def description(self) -> str:
        return self._setting("description", "site_description")

    @property
    def copyright(self) -> str:
        """As text, since the line that credits a book's licence is often written in HTML."""
        line = self._setting("footer_content", "copyright")
        return "" if "{" in line else Markup(line).striptags()

    def heading_of(self, entry: Entry) -> str:
        return entry.title if entry.address else self.title

    def ending_of(self, entry: Entry) -> str:
        return listing.contents_of(entry, self.outlines) if entry.children else ""

    def text_of(self, entry: Entry) -> str:
        """The page's own HTML, under its title."""
        if not entry.path:
            return with_title("", self.heading_of(entry), None)
        html = game.with_marks(self.folder, entry.path, self.titles[entry.path])
        html = with_title(html, self.heading_of(entry), self.outlines[entry.path])
        return with_widgets(html, self.folder.drawn(entry.path).fences, self.widgets.get(entry.path, ()))

    def language_problems(self) -> Iterator[FileProblem]:
        return (FileProblem(*each) for each in remarks_on(self.language.code, self.folder.root))

    def problems(self) -> Iterator[FileProblem]:
        yield from self.language_problems()
        yield from self.folder.left_out
        yield from self.declared.declaration.problems
        for path in self.folder.pages:
            yield from self.folder.drawn(path).problems
            for fence in () if path in self.widgets else self.folder.drawn(path).fences:
                words = (
                    "This widget is shown as it was typed, since no game.yml declares a roll or a character."
                )
                yield FileProblem(fence.file, fence.line, words)
        for path, words in self.menu.problems:
            before, found, _ = self.folder.text(path).partition("\nparent:")
            yield FileProblem(path, before.count("\n") + 2 if found else None, words)
