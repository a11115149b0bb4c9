"""`rulebook translate`."""

from pathlib import Path

import click

from site_build.cli.options import folder_argument, source_in
from site_build.project import own_book


@click.command()
@folder_argument
def translate(folder: Path | None) -> None:
    """List the kit's phrases in a file, for you to translate or change.

    The file is named for the book's language. One that is there already only gains the phrases that it lacks.

    FOLDER is a folder of Markdown. Without it, this is for the book that you are in.
    """
    from site_build import books, whole_files
    from site_build.declaring.game_file import read_game_file
    from site_build.languages.codes import without_country
    from site_build.languages.writing import for_an_author

    if source := source_in(folder):
        root, code = source.root, read_game_file(source.root).language or "en"
    else:
        code = books.language_in(root := own_book())
    path, contents, added = for_an_author(without_country(code), root)
    if added:
        whole_files.write({path: contents})
    done = (
        f"Added {added} phrase{'s' * (added > 1)} to {path}" if added else f"{path} has every phrase already"
    )
    click.echo(f"{done}. Fill in the `msgstr` of each that you want to change.")
