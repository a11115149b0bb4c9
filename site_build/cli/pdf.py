"""`rulebook pdf`."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rules_py.core import ENGLISH, speaking
from site_build import mistakes
from site_build.books import BuiltSite, open_book_in
from site_build.cli.options import book_and_site_dir, current_book, site_url_option
from site_build.cli.terminal import plain
from site_build.languages.english import failing_in_english
from site_build.pdf import PAPERS, address_of, pages_left_out, typesetter, write
from site_build.project import book_folder

if TYPE_CHECKING:
    from macros.kit import Book
    from site_build.folder.source import BookSource


def _book_of(source: Path | None) -> "Book":
    if source is None:
        return open_book_in(book_folder())  # `current_book` is older than the build's modules
    from site_build.cli import run_folder

    return run_folder.book_at(source)


def _known_games(book: "Book", typed: tuple[str, ...]) -> list[str]:
    ids, context = list(book.games), click.get_current_context()
    option = next(each for each in context.command.params if each.name == "games")
    return [click.Choice(ids, case_sensitive=False).convert(id, option, context) for id in typed] or ids


def _write(built: dict[str, Any], id: str, paper: str) -> list[str]:
    """In a process of its own, to which all of a `BuiltSite` can be sent but its book."""
    site = BuiltSite(_book_of(built["source"]), **built)
    game = site.book.games[id]
    with nullcontext() if site.source else mistakes.in_a_game(site.book.contents.games[id]):
        return failing_in_english(partial(write, site, game, paper, site.folder / address_of(game, paper)))


def _typeset(wanted: dict[str, tuple[str, str]], site: BuiltSite) -> None:
    click.echo(f"Typesetting {', '.join(wanted)}. A long book takes a few minutes…", err=True)
    with ProcessPoolExecutor(min(len(wanted), os.cpu_count() or 1)) as pool:
        built = {name: each for name, each in site._asdict().items() if name != "book"}
        jobs = [pool.submit(_write, built, id, paper) for id, paper in wanted.values()]
        omissions = [line for job in jobs for line in job.result()]
    with speaking(ENGLISH):
        for line in dict.fromkeys([*omissions, *pages_left_out(site)]):
            click.echo(plain(line), err=True)


@click.command()
@click.option(
    "--paper",
    "papers",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    multiple=True,
    default=["a4"],
    show_default=True,
    help="May be repeated.",
)
@click.option("--game", "games", metavar="ID", multiple=True, help="Only this game.")
@book_and_site_dir
@site_url_option("The published address, for the PDFs' links to it, in place of mkdocs.yml's `site_url`.")
def pdf(
    source: "BookSource | None",
    papers: tuple[str, ...],
    games: tuple[str, ...],
    site_dir: Path,
    site_url: str | None,
) -> None:
    """Write a PDF of each game, and the site with links to them.

    FOLDER is a folder of Markdown, or one such file. Without it, this is for the book that you are in.
    """
    from site_build.cli import run_folder, run_mkdocs

    run_mkdocs.show_progress()
    book = run_folder.book_at(source.given) if source else current_book()
    ids = _known_games(book, games)
    typesetter()
    wanted = {address_of(book.games[id], paper): (id, paper) for id in ids for paper in papers}
    if source:
        run_folder.build(source, site_dir, site_url, list(wanted), partial(_typeset, wanted))
    else:
        with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
            # The pages link to the PDFs, which are made from the pages. So each starts as an empty file.
            (empty := Path(scratch, "empty")).touch()
            run_mkdocs.build(site_dir, site_url, dict.fromkeys(wanted, empty), partial(_typeset, wanted))
    for address in wanted:
        click.echo(f"Wrote {site_dir / address}.")
