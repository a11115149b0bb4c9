"""What several commands take."""

import os
import sys
from collections.abc import Callable
from contextlib import chdir
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from macros.kit import Book
from rules_py.core import ENGLISH, RuleError, Rules, slug, speak
from site_build.project import NO_BOOK, book_folder, is_book_with_python, surrounding_book

if TYPE_CHECKING:
    from site_build.folder.source import BookSource


_FOLDER = "rulebook.folder"


def current_folder() -> Path | None:
    """The folder of Markdown that the command named first, or else the current one, if it has a game.yml."""
    context = click.get_current_context(silent=True)
    if named := context and context.meta.get(_FOLDER):
        return Path(named)
    if surrounding_book():
        return None
    from site_build.declaring.game_file import is_game_file
    from site_build.folder.source import source_at

    source = source_at(Path())
    return source.given if any(is_game_file(path.name) for path in source.root.iterdir()) else None


def without_folder(context: click.Context, arguments: list[str]) -> list[str]:
    """The rest of them, if the first names a folder or its game.yml. `current_book` is then that folder's."""
    if not (arguments and os.access(arguments[0], os.F_OK)):
        return arguments
    from site_build.declaring.game_file import is_game_file
    from site_build.folder.source import looks_like_a_book, source_at

    path = Path(arguments[0])
    path = path.parent if is_game_file(path.name) else path
    if not path.is_dir() or is_book_with_python(path) or not looks_like_a_book(path):
        return arguments
    context.meta[_FOLDER] = source_at(path).given
    return arguments[1:]


def current_book() -> Book:
    """For a command that prints its answer, and so speaks English whatever the book's language."""
    if folder := current_folder():
        from site_build.cli import run_folder

    book = run_folder.book_at(folder) if folder else _book_with_python()
    speak(ENGLISH)
    return book


@cache
def _book_with_python() -> Book:
    from site_build.books import open_book_in

    return open_book_in(book_folder())


def named_values(pairs: tuple[str, ...]) -> dict[str, str]:
    """The values of a repeated flag, by name. Each is `a=1`, or several at once as `a=1,b=2`."""
    settings = {}
    for pair in (pair for joined in pairs for pair in joined.split(",")):
        name, equals, value = pair.partition("=")
        name = slug(name).replace("-", "_")
        if not equals or name in settings:
            raise RuleError(f"{name} is set twice." if equals else f"Write {pair!r} as NAME=VALUE.")
        settings[name] = value
    return settings


def house_rules_option(flag: str, name: str, help: str) -> Callable[[Any], Any]:
    def parse(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> Rules:
        try:
            return current_book().house_rules(named_values(pairs))
        except RuleError as error:
            raise click.BadParameter(str(error)) from error

    return click.option(
        flag, name, metavar="NAME=VALUE", multiple=True, callback=parse, help=f"{help} May be repeated."
    )


def read(path: Path, largest: int) -> bytes:
    """One byte more than `largest` is enough to have a file refused. `-` is standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(largest + 1)
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise RuleError(f"{error.strerror}.") from error


def _published_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    refusal = click.BadParameter(f"{url!r} is not an address such as https://example.org/rulebook/")
    try:
        parts = urlsplit(url.strip())
        host, _port = parts.hostname, parts.port  # reading the port checks it
    except ValueError as error:
        raise refusal from error
    if parts.scheme not in ("http", "https") or not host or parts.query or parts.fragment:
        raise refusal
    if " " in url.strip() or not url.strip().isprintable():
        raise refusal
    return parts.geturl().rstrip("/") + "/"


def site_url_option(help: str) -> Callable[[Any], Any]:
    return click.option("--site-url", callback=_published_address, help=help)


def write_out(text: str) -> None:
    """Print the text. To a file or a pipe it goes as UTF-8 with its line ends unchanged, on any system."""
    click.echo(text if sys.stdout.isatty() else text.encode(), nl=False)


folder_argument = click.argument("folder", required=False, type=click.Path(path_type=Path))


def source_in(folder: Path | None) -> "BookSource | None":
    """The folder of Markdown that a command is for. For a book with Python it is None, and we go there.

    Any other path that the command was given must be made absolute first.
    """
    from site_build.folder.source import looks_like_a_book, source_at

    if folder is None and (surrounding_book() or not looks_like_a_book(Path.cwd())):
        return None
    if folder and is_book_with_python(folder):
        os.chdir(folder)
        return None
    return source_at(folder or Path())


def folder_to_work_in() -> Path:
    """The top of the book, since MkDocs's extensions look for their files from the current folder."""
    if folder := surrounding_book():
        return folder
    click.echo(f"{NO_BOOK} This is the kit's own, from {book_folder()}.", err=True)
    return Path.cwd()


def book_and_site_dir(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command a `source` and a `site_dir`. For a book with Python, run it at the top of the book."""

    @wraps(command)
    def at_the_top(folder: Path | None, site_dir: Path | None, **options: Any) -> None:
        from site_build.books import site_dir_in

        start = Path.cwd()
        if source := source_in(folder):
            return command(source=source, site_dir=site_dir or Path("site"), **options)
        top = folder_to_work_in()
        if site_dir is None:
            site_dir = site_dir_in(book_folder())
            site_dir = site_dir if top == start else top / site_dir
        elif top != start:
            site_dir = (start / site_dir).resolve()
        with chdir(top):
            return command(source=None, site_dir=site_dir, **options)

    option = click.option(
        "--site-dir",
        type=click.Path(file_okay=False, path_type=Path),
        help="Where to write the site, in place of site/ in the current folder or beside mkdocs.yml.",
    )
    return folder_argument(option(at_the_top))
