"""`rulebook pdf`."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from site_build import mistakes
from site_build.books import BuiltSite, open_book_in
from site_build.cli.options import current_book, site_dir_option, site_url_option
from site_build.pdf import PAPERS, address_of, typesetter, write
from site_build.project import book_folder


def _known_games(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    ids = list(current_book().games)
    return [click.Choice(ids, case_sensitive=False).convert(id, option, context) for id in typed] or ids


def _write(
    draft: Path, name: str, url: str | None, pages: dict[str, str], id: str, paper: str, to: Path
) -> None:
    """In a process of its own, to which a book cannot be sent."""
    book = open_book_in(book_folder())  # `current_book` is older than the modules that the build loaded
    with mistakes.in_a_game(book.contents.games[id]):
        write(BuiltSite(book, draft, name, url, pages), book.games[id], paper, to)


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
@site_url_option("The published address, for the site and for the PDFs' links to it. Optional.")
def pdf(papers: tuple[str, ...], games: list[str], site_dir: Path, site_url: str | None) -> None:
    """Write a PDF of each game, and the site with links to them."""
    from site_build.cli import run_mkdocs
    from site_build.finishing import output_folder

    typesetter()
    output_folder.check(site_dir)
    run_mkdocs.show_progress()
    with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
        draft = Path(scratch, "site")
        site = run_mkdocs.build(draft, site_url)
        wanted = {address_of(site.book.games[id], paper): (id, paper) for id in games for paper in papers}
        made = {address: Path(scratch, Path(address).name) for address in wanted}
        click.echo(f"Typesetting {', '.join(wanted)}. A long book takes a few minutes…", err=True)
        with ProcessPoolExecutor(min(len(wanted), os.cpu_count() or 1)) as pool:
            built = (draft, site.name, site.url, site.pages)
            for job in [pool.submit(_write, *built, *wanted[address], made[address]) for address in wanted]:
                job.result()
        run_mkdocs.build(site_dir, site_url, made)
    for address in made:
        click.echo(f"Wrote {site_dir / address}.")
