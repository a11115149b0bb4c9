"""`rulebook notes`."""

from pathlib import Path

import click
from jinja2 import TemplateError

from rules_py.core import RuleError
from site_build.books import docs_dir_in
from site_build.cli.options import current_book, files_argument, read, site_url_option, write_out
from site_build.cli.terminal import PlainCommand, plain_lines
from site_build.project import book_folder


@click.command(cls=PlainCommand)
@files_argument
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV instead of Markdown.")
@click.option("--answers", is_flag=True, help="Write only the answers to invitations.")
@site_url_option("The published address, to put before each link.")
def notes(files: tuple[Path, ...], as_csv: bool, answers: bool, site_url: str | None) -> None:
    """Gather playtesters' notes by rule, and their answers by question. A file holds those, or links to them.

    A file that cannot be read is named, the rest are read, and the exit status is 2.
    """
    from macros.features.book import rule_texts_of
    from macros.features.invitations.tally import answers_csv, answers_markdown
    from macros.features.notes import LARGEST_FILE, Digest, Feedback, exports, feedback_in

    book = current_book()
    gathered: list[Feedback] = []
    failed = False
    for path in files:
        try:
            found, passed_over = feedback_in(book, read(path, LARGEST_FILE))
            gathered.append(found)
            for fault in passed_over:
                click.echo(f"{path}: passed over. {fault}", err=True)
        except RuleError as error:
            click.echo(f"{path}: cannot be read. {error}", err=True)
            failed = True
    try:
        digest = Digest(book, Feedback.joined(gathered), rule_texts_of(book, docs_dir_in(book_folder())))
    except (ValueError, TypeError, TemplateError) as error:
        raise click.ClickException(f"The book's text has a mistake: {error}") from error
    if answers:
        text = answers_csv(digest.rounds) if as_csv else answers_markdown(digest.rounds) or "No answers.\n"
    elif as_csv:
        text = exports.notes_csv(digest, digest.groups(), site_url or "")
        if digest.rounds:
            click.echo("There are answers too. Add --answers for those.", err=True)
    else:
        text = exports.whole_markdown(digest, site_url or "")
    write_out(plain_lines(text))
    raise SystemExit(2 if failed else 0)
