"""`rulebook pdf`."""

import tempfile
from pathlib import Path

import click

from site_build import mistakes
from site_build.cli.options import current_book, site_dir_option, site_url_option
from site_build.pdf import PAPERS, address_of, typesetter, write


def _known_games(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    ids = list(current_book().games)
    return [click.Choice(ids, case_sensitive=False).convert(id, option, context) for id in typed] or ids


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
        site, made = run_mkdocs.build(draft, site_url), {}
        for id in games:
            game = site.book.games[id]
            for paper in papers:
                address = address_of(game, paper)
                click.echo(f"Typesetting {address}…", err=True)
                made[address] = Path(scratch, Path(address).name)
                with mistakes.in_a_game(site.book.contents.games[id]):
                    write(site, game, paper, made[address])
        run_mkdocs.build(site_dir, site_url, made)
    for address in made:
        click.echo(f"Wrote {site_dir / address}.")
