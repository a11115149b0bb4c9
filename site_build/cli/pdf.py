"""`rulebook pdf`."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import click

from site_build import mistakes
from site_build.books import BuiltSite, open_book_in
from site_build.cli.options import current_book, site_dir_option, site_url_option
from site_build.cli.terminal import plain
from site_build.pdf import PAPERS, address_of, pages_left_out, typesetter, write
from site_build.project import book_folder


def _known_games(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    ids = list(current_book().games)
    return [click.Choice(ids, case_sensitive=False).convert(id, option, context) for id in typed] or ids


def _write(built: tuple[Any, ...], id: str, paper: str) -> list[str]:
    """In a process of its own, to which all of a `BuiltSite` can be sent but its book."""
    site = BuiltSite(open_book_in(book_folder()), *built)  # `current_book` is older than the build's modules
    game = site.book.games[id]
    with mistakes.in_a_game(site.book.contents.games[id]):
        return write(site, game, paper, site.folder / address_of(game, paper))


def _typeset(wanted: dict[str, tuple[str, str]], site: BuiltSite) -> None:
    click.echo(f"Typesetting {', '.join(wanted)}. A long book takes a few minutes…", err=True)
    with ProcessPoolExecutor(min(len(wanted), os.cpu_count() or 1)) as pool:
        jobs = [pool.submit(_write, site[1:], id, paper) for id, paper in wanted.values()]
        omissions = [line for job in jobs for line in job.result()]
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
@click.option("--game", "games", metavar="ID", multiple=True, callback=_known_games, help="Only this game.")
@site_dir_option
@site_url_option("The published address, for the PDFs' links to it, in place of mkdocs.yml's `site_url`.")
def pdf(papers: tuple[str, ...], games: list[str], site_dir: Path, site_url: str | None) -> None:
    """Write a PDF of each game, and the site with links to them."""
    from site_build.cli import run_mkdocs

    typesetter()
    run_mkdocs.show_progress()
    wanted = {address_of(current_book().games[id], paper): (id, paper) for id in games for paper in papers}
    with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
        # The pages link to the PDFs, which are made from the pages. So each starts as an empty file.
        (empty := Path(scratch, "empty")).touch()
        run_mkdocs.build(site_dir, site_url, dict.fromkeys(wanted, empty), partial(_typeset, wanted))
    for address in wanted:
        click.echo(f"Wrote {site_dir / address}.")
