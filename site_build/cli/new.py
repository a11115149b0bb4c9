"""`rulebook new`."""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write a small, complete book, to turn into your own."""
    from site_build import new_book

    new_book.write(folder)
    go_there = "" if folder.resolve() == Path.cwd().resolve() else f"    cd {shlex.quote(str(folder))}\n"
    click.echo(f"Wrote a book to {folder}. To read it:\n\n{go_there}    rulebook serve\n")
    click.echo("Its README.md says what to change.")
