"""Opening the book that a `mkdocs.yml` describes.

The kit is imported inside the functions, because an edit has it loaded afresh between two builds.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mkdocs.config import base, config_options
from mkdocs.utils.yaml import yaml_load

from rules_py.core import ENGLISH, speak, speaking
from site_build import looks, mistakes, project
from site_build.errors import BuildError
from site_build.languages.catalogues import language_of
from site_build.languages.codes import code_of, without_country
from site_build.languages.english import failing_in_english
from site_build.rollable.dialect import Dialect, read_dialect

if TYPE_CHECKING:
    from macros.kit import Book

_EDITION = r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}"
_SOURCE = r"\w+(\.\w+)*:\w+"


class Settings(base.Config):  # type: ignore[no-untyped-call]
    """What stands under `rulebook:` in `mkdocs.yml`. The manual's reference for the kit describes each."""

    edition: Any = config_options.Type(object, default="0.1.0")
    games = config_options.ListOfItems(config_options.Type(str), default=[])
    homes = config_options.DictOfItems(config_options.Type(str), default={})
    link_words = config_options.Type(str, default="")
    preview_alt = config_options.Type(str, default="")
    search_last = config_options.ListOfItems(config_options.Type(str), default=[])
    search_apart = config_options.ListOfItems(config_options.Type(str), default=[])
    dice: Any = config_options.Type(object, default=True)

    def dialect(self, language: str) -> Dialect:
        try:
            return failing_in_english(lambda: read_dialect(self.dice, language))
        except ValueError as error:
            raise BuildError(mistakes.one_line("mkdocs.yml", None, error)) from error

    def check(self) -> None:
        if not (isinstance(self.edition, str) and re.fullmatch(_EDITION, self.edition)):
            raise BuildError(
                f'mkdocs.yml: the edition should be in quotes, like "0.1.0", not {self.edition!r}.'
            )
        if not self.games:
            raise BuildError("mkdocs.yml: the plugin `rulebook` needs `games`, such as [game:GAME].")
        for source in self.games:
            if not re.fullmatch(_SOURCE, source):
                raise BuildError(
                    f"mkdocs.yml: name a game as module:NAME, such as game:GAME, not {source!r}."
                )


class Source(NamedTuple):
    """A file of the author's, by the name that they know it by."""

    file: str
    text: str = ""


class BuiltSite(NamedTuple):
    book: "Book"
    folder: Path
    name: str
    url: str | None
    pages: dict[str, str]
    """Each page's address and title, in the order of the navigation."""
    sources: Mapping[str, Source] = {}
    """By the address of every page, in the navigation or not."""
    language: str = "en"
    copyright: str = ""
    other_files: tuple[str, ...] = ()
    """Those in the navigation that are not Markdown, such as a handout."""
    source: Path | None = None
    """The folder of Markdown, or the one file, that it was made from. A book with Python has none."""
    depths: Mapping[str, int] = {}
    """For such a book, how many sections each of `pages` is in."""


def _config_in(folder: Path) -> dict[str, Any]:
    with mistakes.reading_config(), (folder / "mkdocs.yml").open("rb") as file:
        return yaml_load(file)


def docs_dir_in(folder: Path) -> Path:
    return folder / str(_config_in(folder).get("docs_dir") or "docs")


def site_dir_in(folder: Path) -> Path:
    """From that folder, unless it is absolute."""
    return Path(str(_config_in(folder).get("site_dir") or "site"))


def settings_in(folder: Path) -> Settings:
    """Read without starting MkDocs and its plugins, for a command that builds nothing."""
    settings, plugins = Settings(), _config_in(folder).get("plugins") or ()
    for entry in [plugins] if isinstance(plugins, dict) else plugins:
        if isinstance(entry, dict):
            settings.load_dict(entry.get(project.PLUGIN) or {})
    for name, error in settings.validate()[0]:
        raise BuildError(f"mkdocs.yml: the setting {name!r} of the plugin `rulebook` is wrong. {error}")
    settings.check()
    return settings


def _has_own_menus(language: object, custom_dir: Path | None) -> bool:
    return bool(custom_dir and (custom_dir / f"partials/languages/{language}.html").is_file())


def menus_for(code: str, custom_dir: Path | None) -> str:
    return code if _has_own_menus(code, custom_dir) else without_country(code)


def code_of_theme(language: object, custom_dir: Path | None) -> str:
    """The code for `theme.language`, unless the book's own theme has a language of that name."""
    if _has_own_menus(language, custom_dir):
        return str(language)
    try:
        with speaking(ENGLISH):
            return code_of("no" if language is False else str(language or "en"))  # as YAML reads Norway's
    except ValueError as error:
        raise BuildError(mistakes.one_line("mkdocs.yml", None, error)) from error


def language_in(folder: Path) -> str:
    theme = given if isinstance(given := _config_in(folder).get("theme"), dict) else {}
    return code_of_theme(
        theme.get("language"), folder / theme["custom_dir"] if theme.get("custom_dir") else None
    )


def open_book_in(folder: Path) -> "Book":
    """From now on, the kit speaks that book's language."""
    speak(language_of(language_in(folder), folder))
    return failing_in_english(lambda: open_book(settings_in(folder), docs_dir_in(folder)))


def open_book(settings: Settings, docs_dir: Path) -> "Book":
    """Every part of every game is loaded now, so that a mistake is reported here and not to a reader."""
    from macros.features import book as features
    from macros.features.checking import check_game, check_shared_widgets
    from macros.features.errata.records import with_editions
    from macros.kit import BookError, Game
    from macros.kit.for_features import GameError, load_value

    for source in settings.games:
        with mistakes.in_a_game(source):
            load_value(source, Game)
    with mistakes.in_a_game(""):
        try:
            book = features.open_book(settings.edition, settings.games, settings.homes, settings.link_words)
        except GameError as error:
            with mistakes.in_a_game(error.source):
                raise
    try:
        book = with_editions(book, docs_dir)
    except BookError as error:
        raise BuildError(str(error)) from error
    for id, source in book.contents.games.items():
        with mistakes.in_a_game(source):
            check_game(book, book.games[id])
            looks.check(book.games[id])
    with mistakes.in_a_game(settings.games[-1]):
        check_shared_widgets(book)
    return book
