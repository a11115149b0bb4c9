"""`rulebook notes`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click
from jinja2 import TemplateError

from macros.kit import Book
from rules_py.core import ENGLISH, RuleError, speak
from site_build.books import docs_dir_in
from site_build.cli.options import current_book, current_folder, read, site_url_option, source_in, write_out
from site_build.cli.terminal import PlainCommand, plain_lines
from site_build.project import book_folder, surrounding_book

if TYPE_CHECKING:
    from macros.features.notes import Feedback
    from site_build.folder.source import BookSource


def _book_of(source: "BookSource | None") -> tuple[Book, Mapping[str, str]]:
    """The book with all its rules, and the digest of each one's text."""
    if source:
        from site_build.folder.game import with_all_headings
        from site_build.folder.reading import Reading

        (reading := Reading(source)).read()
        speak(ENGLISH)
        book, texts = with_all_headings(reading.book, reading.folder, reading.titles)
        return book, texts | reading.declared.digests
    book = current_book()

    from macros.features.book import rule_texts_of

    try:
        return book, rule_texts_of(book, docs_dir_in(book_folder()))
    except (ValueError, TypeError, TemplateError) as error:
        raise click.ClickException(f"The book's text has a mistake: {error}") from error


def _folder_among(paths: tuple[Path, ...]) -> Path | None:
    """A folder may come anywhere, but a book of one file is first.

    A saved chat may be Markdown too, but has links to notes in it.
    """
    from macros.kit.for_features import links_in
    from site_build.folder.source import is_markdown, looks_like_a_book

    first = next((path for path in paths if path.is_dir()), paths[0])
    if paths[1:] and is_markdown(first) and not surrounding_book():
        return None if links_in(first.read_text("utf-8", "replace")) else first
    # Within a book with Python, a folder that is no book is one of the files, and is named as unreadable.
    return first if first.is_dir() and (not surrounding_book() or looks_like_a_book(first)) else None


def _gathered(
    book: Book, files: Sequence[Path], saved: Callable[[Path], bytes]
) -> tuple["Feedback", list[str], bool]:
    """What the files hold, a line for each thing that was not read, and whether a whole file was not."""
    from macros.features.notes import Feedback, feedback_in

    gathered, remarks = [], list[str]()
    for path in files:
        try:
            found, passed_over = feedback_in(book, saved(path))
            gathered.append(found)
            remarks += (f"{path}: passed over. {fault}" for fault in passed_over)
        except RuleError as error:
            remarks.append(f"{path}: cannot be read. {error}")
    return Feedback.joined(gathered), remarks, len(gathered) < len(files)


@click.command(cls=PlainCommand)
@click.argument(
    "paths",
    metavar="[FOLDER] FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
)
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV instead of Markdown.")
@click.option("--answers", is_flag=True, help="Write only the answers to invitations.")
@site_url_option("The published address, to put before each link.")
def notes(paths: tuple[Path, ...], as_csv: bool, answers: bool, site_url: str | None) -> None:
    """Gather playtesters' notes by rule, and their answers by question. A file holds those, or links to them.

    A file that cannot be read is named, the rest are read, and the exit status is 2.
    """
    from macros.features.invitations.tally import answers_csv, answers_markdown
    from macros.features.notes import LARGEST_FILE, Digest, exports

    folder = _folder_among(paths)
    if not (files := [path for path in paths if path is not folder]):
        raise click.UsageError("Name the files that hold the notes, after the folder.")
    start = Path.cwd()
    saved = cache(lambda path: read(path if str(path) == "-" else start / path, LARGEST_FILE))
    source = source_in(folder)
    book, texts = _book_of(source)
    feedback, remarks, failed = _gathered(book, files, saved)
    # Any folder may have a README, so one with no game.yml is the book only for notes on headings.
    if source and not (folder or current_folder() or any(note.heading for note in feedback.notes)):
        book, texts = _book_of(None)
        feedback, remarks, failed = _gathered(book, files, saved)
    for remark in remarks:
        click.echo(remark, err=True)
    digest = Digest(book, feedback, texts)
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
