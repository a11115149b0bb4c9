"""`rulebook notes`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from jinja2 import TemplateError

from rules_py.core import RuleError
from site_build.cli.options import current_book, read, site_url_option, write_out
from site_build.cli.terminal import PlainCommand, plain, plain_lines
from site_build.project import book_folder

if TYPE_CHECKING:
    from macros.features.notes import Note


def _plain_note(note: "Note") -> "Note":
    """Done before the digest escapes it, since a control code could hide the = that starts a formula."""
    parts: dict[str, Any] = {
        name: plain_lines(part).strip() for name, part in note._asdict().items() if isinstance(part, str)
    }
    rules = {plain(name).strip(): plain(value) for name, value in note.house_rules.items()}
    return note._replace(**parts, house_rules=rules)


@click.command(cls=PlainCommand)
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path)
)
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV instead of Markdown.")
@site_url_option("The published address, to put before each link.")
def notes(files: tuple[Path, ...], as_csv: bool, site_url: str | None) -> None:
    """Gather playtesters' notes by rule. A file holds notes, or links to them.

    A file that cannot be read is named, the rest are read, and the exit status is 2.
    """
    from macros.features.book import rule_texts_of
    from macros.features.notes import LARGEST_FILE, Digest, Note, notes_in

    book = current_book()
    gathered: list[Note] = []
    failed = False
    for path in files:
        try:
            found, passed_over = notes_in(book, read(path, LARGEST_FILE))
            gathered += found
            for fault in passed_over:
                click.echo(f"{path}: passed over. {fault}", err=True)
        except RuleError as error:
            click.echo(f"{path}: cannot be read. {error}", err=True)
            failed = True
    try:
        digest = Digest(book, map(_plain_note, gathered), rule_texts_of(book, book_folder() / "docs"))
    except (ValueError, TypeError, TemplateError) as error:
        raise click.ClickException(f"The book's text has a mistake: {error}") from error
    write_out(plain_lines((digest.csv if as_csv else digest.markdown)(site_url or "")))
    raise SystemExit(2 if failed else 0)
