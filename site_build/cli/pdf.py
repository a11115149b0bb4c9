"""`rulebook pdf`."""

import tempfile
from pathlib import Path

import click

from site_build.cli.options import site_dir_option, site_url_option
from site_build.pdf import PAPERS, STEMS, address_of, typesetter, write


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
@click.option(
    "--game",
    "games",
    type=click.Choice(list(STEMS), case_sensitive=False),
    multiple=True,
    help="Only this game.",
)
@site_dir_option
@site_url_option("The published address, for the site and for the PDFs' links to it. Optional.")
def pdf(papers: tuple[str, ...], games: tuple[str, ...], site_dir: Path, site_url: str | None) -> None:
    """Write a PDF of each game, and the site with links to them."""
    from site_build.cli import run_mkdocs
    from site_build.finishing import output_folder

    typesetter()
    output_folder.check(site_dir)
    run_mkdocs.show_progress()
    with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
        draft = Path(scratch, "site")
        book, made = run_mkdocs.build(draft, site_url), {}
        for game in games or STEMS:
            for paper in papers:
                address = address_of(game, paper)
                click.echo(f"Typesetting {address}…", err=True)
                made[address] = Path(scratch, Path(address).name)
                write(draft, book.name, book.pages, game, paper, site_url, made[address])
        run_mkdocs.build(site_dir, site_url, made)
    for address in made:
        click.echo(f"Wrote {site_dir / address}.")
