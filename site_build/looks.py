"""Each game's colours, display face and ornament, for the site's styles and for its PDF."""

import re
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from macros.kit.cache import log, read_tree
from rules_py.core import say
from site_build import fonts, node
from site_build.project import HERE

if TYPE_CHECKING:
    from macros.kit import Book, Font, Game

# By day and by night. A game may replace any of them.
COLOURS = {
    "paper": ("#fbf7ee", "#14181b"),
    "panel": ("#fffdf8", "#1c2226"),
    "wash": ("#f3ecdc", "#242b30"),
    "ink": ("#272130", "#e9e3d5"),
    "faint": ("#5d5566", "#b3ad9f"),
    "line": ("#ddd2ba", "#39424a"),
    "edge": ("#8b8170", "#7d8790"),
    "gold": ("#7c5a0c", "#e3bd62"),
    "good": ("#19603a", "#8fdba8"),
    "bad": ("#a3202c", "#ff9d9d"),
    "accent": ("#3d4a5c", "#b8c6db"),
    "on-accent": ("#fffdf7", "#10201a"),
    "cloth": ("#303a48", "#242b36"),
}

_FROM_NPM = "@fontsource/"
_OWN = "own"
_STYLE_FILES = ("*.css", "*.svg", "*.png", "*.woff2")


def colours_of(game: "Game") -> dict[str, tuple[str, str]]:
    return COLOURS | dict(game.look.colours)


def daytime_colours(game: "Game") -> dict[str, str]:
    return {name: day for name, (day, _) in colours_of(game).items()}


def path_in(game: "Game", file: str) -> Path:
    return (
        node.packages() if file.startswith(_FROM_NPM) else Path(import_module(game.package).__path__[0])
    ) / file


def heading_font(game: "Game", pages: Iterable[str]) -> Path | None:
    """The game's face, unless it lacks a letter of a heading in these pages, which are HTML.

    Then all the game's headings do without it, so that no word changes face and no heading is the odd one.
    """
    if not game.look.font:
        return None
    path = path_in(game, game.look.font.file)
    if letters := sorted({letter for page in pages for letter in fonts.lacking(path, page)}):
        said = "%s lacks %s, so the headings of %s are in the text's own face."
        log.info(said, game.look.font.family, " ".join(letters[:10]), game.title)
    return None if letters else path


def with_plain_headings(book: "Book", site_name: str, pages: Mapping[str, str]) -> set[str]:
    """The games that must do without their faces on the site. `pages` has each address's HTML."""
    first, plain = next(iter(book.games.values())), set()
    for game in (game for game in book.games.values() if game.look.font):
        own = (html for page, html in pages.items() if (book.game_of_page(page) or first) is game)
        if not heading_font(game, [f"<h1>{site_name}</h1>", *own]):
            plain.add(game.id)
    return plain


def ornament_path(game: "Game") -> Path:
    return path_in(game, game.look.ornament) if game.look.ornament else HERE / "web/styles/ornament.svg"


def font_name(font: "Font") -> str:
    """The name by which the theme looks up a font's address."""
    return _OWN if Path(font.file).is_absolute() else PurePosixPath(font.file).stem


def font_packages(book: "Book") -> set[str]:
    """The npm packages of the faces that the site ships."""
    files = (game.look.font.file for game in book.games.values() if game.look.font)
    named = ("/".join(file.split("/")[:2]) for file in files if file.startswith(_FROM_NPM))
    return {*fonts.PACKAGES.values(), *named}


def check(game: "Game") -> None:
    from macros.kit import BookError

    look = game.look
    for name, pair in look.colours.items():
        if name not in COLOURS:
            raise BookError(f"There is no colour called {name!r}. There are: {', '.join(COLOURS)}.")
        if not (len(pair) == 2 and all(re.fullmatch("#([0-9a-fA-F]{3}){1,2}", str(each)) for each in pair)):
            raise BookError(f"The colour {name!r} needs one for day and one for night, as {COLOURS[name]}.")
    endings = {look.ornament: ".svg", look.font.file if look.font else "": ".woff2"}
    for file, ending in (endings | dict.fromkeys((*look.styles, *look.pdf_styles), ".css")).items():
        # One of npm's is left to the bundler, so that a command that builds nothing needs no Node.
        is_own = file and not file.startswith(_FROM_NPM)
        if is_own and not (file.endswith(ending) and path_in(game, file).is_file()):
            raise BookError(f"The look names {file!r}, which is not a {ending} file in the game's package.")


def style_files(book: "Book") -> dict[str, bytes]:
    """The faces, and what the games add to the styles, by their paths in the folder that is bundled."""
    files = {
        "styles/fonts.css": "\n".join(fonts.screen_css()).encode(),
        "styles/looks.css": "\n".join(_looks_css(book)).encode(),
    }
    for game in book.games.values():
        for pattern in _STYLE_FILES:
            found = read_tree(path_in(game, ""), pattern)
            files |= {_bundled_as(game, name): text for name, text in found.items()}
        own = (game.look.ornament, game.look.font.file if game.look.font else "")
        files |= {
            _bundled_as(game, file): Path(file).read_bytes() for file in own if Path(file).is_absolute()
        }
    return files


def _bundled_as(game: "Game", file: str) -> str:
    """A folder's look names its files by their whole paths, which must not be published."""
    if Path(file).is_absolute():
        return f"look/{_OWN}{Path(file).suffix.lower()}"
    return f"{game.package.replace('.', '/')}/{file}"


def _url(game: "Game", file: str) -> str:
    return f'url("{file}")' if file.startswith(_FROM_NPM) else f'url("../{_bundled_as(game, file)}")'


def _colours_css(colours: dict[str, tuple[str, str]]) -> str:
    """A variable for each colour, which follows the switches `--day` and `--night` of colours.css."""
    return "".join(
        f"--{name}: var(--day, {day}) var(--night, {night});" for name, (day, night) in colours.items()
    )


def _string(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda sign: f"\\{ord(sign[0]):x} ", text) + '"'


def _words_css() -> Iterator[str]:
    """The words that styles add to a page. An older browser keeps the first `content`."""
    yield f":root {{--example: {_string(say('Example', meaning='the heading of an example of play'))}}}"
    around = map(_string, f" {say('(in the book, {figure})', figure=chr(0))}".split(chr(0)))
    yield "span[data-figure].differs.short::after {content: attr(data-book);"
    yield f"content: attr(data-book) / {' attr(data-book) '.join(around)}}}"


def _looks_css(book: "Book") -> Iterator[str]:
    games = list(book.games.values())
    yield from (f"@import {_url(game, file)};" for game in games for file in game.look.styles)
    yield f":root {{{_colours_css(COLOURS)}}}"
    yield from _words_css()
    yield ':root:has(> head > meta[name="plain-headings"]) {--display: var(--text) !important}'
    for game in games:
        look = game.look
        yield f':root:has(> head > meta[name="game"][content="{game.id}"]), .tile.{game.id} {{'
        yield _colours_css(dict(look.colours))
        yield f"--ornament: {_url(game, look.ornament)};" if look.ornament else ""
        yield f'--display: "{look.font.family}", var(--text);}}' if look.font else "}"
        if look.font:
            # Every page preloads the first game's face. Another may first be wanted in the middle of a visit.
            display = "optional" if game is games[0] else "fallback"
            yield f'@font-face {{font-family: "{look.font.family}"; font-weight: {look.font.weight};'
            yield f"font-display: {display}; src: {_url(game, look.font.file)};}}"
