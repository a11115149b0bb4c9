"""`rulebook release`."""

import re
from pathlib import Path

import click

from site_build.cli.options import source_in
from site_build.project import own_book


def _is_an_edition(word: str) -> bool:
    return bool(re.fullmatch(r"[vV]?[0-9]+(\.[0-9]+)*", word.strip()))


def _folder_and_edition(words: tuple[str, ...]) -> tuple[Path | None, str]:
    """Either may come first. A folder may be named as an edition is, like 2400."""
    if words[2:]:
        raise click.UsageError("Give one folder and one edition, as in: rulebook release my-rulebook 1.0")
    if not words[1:]:
        if Path(words[0]).exists() and not _is_an_edition(words[0]):
            raise click.UsageError(f"Give an edition too, as in: rulebook release {words[0]} 1.0")
        return None, words[0]
    folder, edition = sorted(words, key=lambda word: (not Path(word).exists(), _is_an_edition(word)))
    return Path(folder), edition


@click.command()
@click.argument("words", metavar="[FOLDER] EDITION", nargs=-1, required=True)
def release(words: tuple[str, ...]) -> None:
    """Set the edition, and record its rules' text and figures for the errata."""
    from site_build import releasing

    folder, edition = _folder_and_edition(words)
    if source := source_in(folder):
        from site_build.folder.reading import Reading

        (reading := Reading(source)).read()
        path, pages = releasing.release_folder(reading, edition)
        count = f"{pages} page{'s' * (pages != 1)}"
        click.echo(f"Released edition {path.stem}, and recorded the text of {count} in {path}.")
        click.echo(
            "Keep that file with the pages, and build the book. It will list whatever you change from now on."
        )
        return
    path, rules, figures = releasing.release(own_book(), edition)
    click.echo(
        f"Released edition {path.stem}: {rules} rules and {figures} house rules are recorded in {path}."
    )
    click.echo("Commit that file with mkdocs.yml, and build the book.")
