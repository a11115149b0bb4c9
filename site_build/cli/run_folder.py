"""Building and serving a folder of Markdown."""

import os
import tempfile
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path

import click

from macros.kit import Book
from macros.kit.cache import log
from site_build.books import BuiltSite
from site_build.cli import run_mkdocs
from site_build.cli.terminal import plain
from site_build.declaring import schema
from site_build.errors import BuildError, FileProblem
from site_build.finishing import assets, offline, output_folder
from site_build.folder import preview
from site_build.folder.reading import Reading
from site_build.folder.report import about_unused, lines_about
from site_build.folder.site import Site
from site_build.folder.source import MKDOCS, BookSource, source_at
from site_build.languages.catalogues import is_catalogue
from site_build.project import PLUGIN

_LONGEST_LINE = 200  # an address may hold a whole picture


def _say(line: str) -> None:
    click.echo(plain(line), err=True)


def _tell(problems: Collection[FileProblem]) -> None:
    for line in lines_about(problems):
        _say(line)


def _tell_of_unused(reading: Reading) -> None:
    if reading.source.given.is_dir():
        used = {*reading.declared.files, schema.FILE}
        unused = [name for name in reading.folder.unused_files() if name not in used]
        if names := [name for name in unused if not (is_catalogue(name) or name.startswith("editions/"))]:
            _say(about_unused(names))


@cache
def _read(given: Path) -> Reading:
    source = source_at(given)
    if source.mkdocs:
        log.info("%s lacks the plugin `%s`, so the pages are read as plain Markdown.", MKDOCS, PLUGIN)
    reading = Reading(source)
    if (count := len(reading.folder.pages)) > 1:
        log.info("Reading %d pages…", count)
    reading.read()
    return reading


def book_at(given: Path) -> Book:
    return _read(given).book


def check(given: Path) -> None:
    """Say what a build would say of the folder's game, and build nothing."""
    reading = _read(given)
    _tell([*reading.declared.declaration.problems, *reading.language_problems()])
    if reading.declared.file.data:
        click.echo(f"{reading.declared.file.name} has no mistake.")
    else:
        click.echo(plain(f"{given} declares no game, so there is nothing to check."))


def _check_site_dir(site_dir: Path, given: Path) -> None:
    site = site_dir.resolve()
    if given.is_relative_to(site):
        raise BuildError(f"{site_dir} holds the book itself. Choose another folder with --site-dir.")
    if site.is_relative_to(given):
        beside = os.path.relpath(given.with_name("site" if given.name != "site" else "built"))
        raise BuildError(
            f"{site_dir} is inside the book's own folder, where a build writes nothing. "
            f"Choose another, as with --site-dir {beside}"
        )
    output_folder.check(site_dir, given)


def build(
    source: BookSource,
    site_dir: Path,
    site_url: str | None,
    pdfs: Sequence[str] = (),
    typeset: Callable[[BuiltSite], None] | None = None,
) -> None:
    """Build to one side first, so that a failure leaves the last build as it was."""
    _check_site_dir(site_dir, source.given)
    with tempfile.TemporaryDirectory(prefix="rulebook-") as name:
        draft = Path(name)
        site = Site(_read(source.given), draft, site_url)
        site.pdfs += pdfs
        site.update()
        for write in site.writers.values():
            write()
        _tell_of_unused(site.reading)
        _tell(site.problems())
        if others := list(site.from_other_sites()):
            _say("These come from other sites, so they are missing offline:")
            for line in others:
                _say(f"  {line[:_LONGEST_LINE]}{'…' * (len(line) > _LONGEST_LINE)}")
        if typeset:
            for address in pdfs:
                (draft / address).parent.mkdir(exist_ok=True)
            typeset(site.built())
        offline.write_worker(draft, assets.bundled(site.reading.book)["service_worker.js"])
        run_mkdocs.publish(site_dir, draft, source.given)


def serve(source: BookSource, host: str, port: int) -> None:
    _tell_of_unused(reading := _read(source.given))
    preview.serve(reading, host, port, _tell)
