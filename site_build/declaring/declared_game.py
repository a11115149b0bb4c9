"""A folder's game, as `game.yml` and the pages that it reads now declare it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from macros.features.book import KITS_WIDGETS
from macros.features.declared import game_from
from macros.kit.cache import digest, digest_of
from rules_py.core import speaking
from rules_py.declared import id_of
from site_build.declaring.book_words import authors_english, words_of_book
from site_build.declaring.character import declare_character
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.declaring.declaration import Declaration
from site_build.declaring.look import read_look
from site_build.declaring.python import OwnPython, functions_in
from site_build.declaring.references import References
from site_build.declaring.rolls import declare_rolls
from site_build.declaring.rule_texts import texts_of
from site_build.errors import BuildError
from site_build.mistakes import cause_of, is_about_the_page, one_line
from site_build.plain import Folder
from site_build.rollable.dialect import Dialect


class DeclaredGame:
    """A mistake stops the build with one line.

    `game` is as yet without the pages of its rules and the homes of its widgets.
    """

    def __init__(
        self, file: CheckedYaml, folder: Folder, title: str, titles: Mapping[str, str], dialect: Dialect
    ) -> None:
        """`titles` has each page's, by its path, in the order of the menu."""
        self.file, self._python = file, OwnPython(folder.root)
        self._given = self._all_but_the_text(file, folder, title, titles)
        self.declaration = declaration = Declaration({"title": title})
        references = References(folder, titles, dialect)
        words = words_of_book()
        with speaking(authors_english()), self.mistakes():
            self._refuse_the_kits_names()
            self._python.load(file)
            look, self._look_files = read_look(file, folder.root)
            declare_rolls(file, references, declaration)
            declare_character(file, references, declaration, words)
        self._python_files = self._python.files()
        self._pages_read = {path: (folder.text(path), folder.drawn(path)) for path in references.opened}
        self._look_version = self._look_files_now()
        if look:
            declaration.data["look"] = look | {"version": self._look_version}
        if self._python.modules:
            named = {"modules": self._python.modules, "game": file.data.get("python", "")}
            declaration.data["python"] = named | {"version": digest_of(self._python_files)}
        if declaration.rules:
            declaration.data["rules"] = {id: [each.title, "", ""] for id, each in declaration.rules.items()}
        with self.mistakes():
            self.game = game_from(declaration.data)
        self.texts = texts_of(self._python.with_versions(file.data), declaration.rules)
        """The paragraphs of each rule, for the errata."""
        self.digests = {id: digest(*text)[:8] for id, text in self.texts.items()}
        self.files = {
            *self._python_files,
            *(it.relative_to(folder.root).as_posix() for it in self._look_files),
        }
        """Those of the folder that it uses, besides its pages."""

    @staticmethod
    def _all_but_the_text(file: CheckedYaml, folder: Folder, title: str, titles: Mapping[str, str]) -> object:
        pages = [(path, folder.address_of(path), folder.front_matter(path)) for path in folder.pages]
        return file, title, list(titles.items()), pages

    def _look_files_now(self) -> str:
        return digest(*(path.read_bytes() for path in self._look_files if path.is_file()))

    def still_holds(self, file: CheckedYaml, folder: Folder, title: str, titles: Mapping[str, str]) -> bool:
        """So that an edit to a page which the game does not read costs nothing here."""
        return (
            self._given == self._all_but_the_text(file, folder, title, titles)
            and all(was == (folder.text(path), folder.drawn(path)) for path, was in self._pages_read.items())
            and self._python_files == self._python.files()
            and self._look_version == self._look_files_now()
        )

    def _named(self) -> Iterator[tuple[str, str]]:
        return ((section, name) for section in ("rolls", "packs") for name in self.file.data.get(section, ()))

    def _refuse_the_kits_names(self) -> None:
        for section, name in self._named():
            if id_of(name) in KITS_WIDGETS:
                raise self.file.error_at(
                    section, name, cause=f"The kit has a `{name}` of its own. Rename this."
                )

    @contextmanager
    def mistakes(self, widget: str = "") -> Iterator[None]:
        """Give whatever goes wrong in the game, or in one of its widgets, the nearest file and line."""
        try:
            yield
        except BuildError as error:
            if own := self._python.mistake_behind(error):
                raise own from error
            raise
        except Exception as error:
            own = self._python.mistake_behind(error)
            if not (own or is_about_the_page(error) or self._python.modules):
                raise
            keys = self._place_of(widget, str(error))
            line = self.file.line_of(*keys) if keys else None
            raise own or BuildError(one_line(self.file.name, line, cause_of(error))) from error

    def _place_of(self, widget: str, cause: str) -> Keys:
        named = next((keys for keys in self._named() if id_of(keys[1]) == widget), ())
        functions = [keys for keys, _ in functions_in(self.file.data) if keys[:-1] == named]
        quoted = (self.file.keys_ending_in(name) for name in re.findall(r"'(\w[\w-]*)'", cause))
        likeliest = [*functions, named] if named else [*quoted, *functions]
        return next(filter(None, likeliest), ())
