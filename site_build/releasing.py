"""Releasing an edition: recording it, and naming it in `mkdocs.yml` if the book has one."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from rules_py.core import ENGLISH, speak, speaking, spoken
from site_build import books, mistakes, whole_files
from site_build.errors import BuildError
from site_build.project import PLUGIN

if TYPE_CHECKING:
    from macros.kit import Book
    from site_build.folder.reading import Reading


def _next_edition(book: "Book", edition: str) -> str:
    """The edition as it is recorded, if it may follow the book's."""
    from macros.features.errata.records import EDITION
    from macros.kit.for_features import numbers_of

    edition = edition.strip().lower().removeprefix("v")
    if not re.fullmatch(EDITION, edition):
        raise BuildError(
            f"An edition is up to three numbers with points between, like 0.2.0, not {edition[:40]!r}."
        )
    for earlier in book.editions.released:
        if numbers_of(earlier.name) == numbers_of(edition):
            raise BuildError(
                f"Edition {earlier.name} is already released, and links rely on it. Choose a higher one."
            )
    if numbers_of(edition) < numbers_of(book.edition):
        raise BuildError(f"The book is at edition {book.edition}, and cannot go back to {edition}.")
    return edition


def release_folder(reading: "Reading", edition: str) -> tuple[Path, int]:
    """Gives the record's path, which is all that is written, and how many pages it holds."""
    from macros.features.errata.records import FOLDER, LARGEST
    from site_build.folder.game import record_of_folder

    book, folder = reading.book, reading.folder
    record = record_of_folder(book, reading.declared, folder, reading.titles)
    record = record._replace(edition=_next_edition(book, edition))
    if len(file := record.file().encode()) > LARGEST:
        raise BuildError(f"The book's text is over {LARGEST // 1_000_000} MB, which is too much to record.")
    whole_files.write({(path := folder.root / FOLDER / f"{record.edition}.json"): file})
    return path, len(folder.pages)


def release(folder: Path, edition: str) -> tuple[Path, int, int]:
    """Gives the record's path, and how many rules and house rules it holds. A refusal changes nothing."""
    book, docs_dir = books.open_book_in(folder), books.docs_dir_in(folder)
    language = spoken()
    speak(ENGLISH)

    from macros.features.book import record_of_book
    from macros.features.errata.records import FOLDER, records_in

    edition = _next_edition(book, edition)
    config = folder / "mkdocs.yml"
    settings = _with_edition(config.read_bytes(), edition)
    with mistakes.in_a_game(""):
        last = records_in(docs_dir)[-1:]
        with speaking(language):
            record = record_of_book(book, docs_dir, edition, *last)
    path = docs_dir / FOLDER / f"{edition}.json"
    whole_files.write({path: record.file().encode(), config: settings})
    return path, len(record.rules), len(record.figures)


def _under(node: yaml.Node | None, key: str) -> yaml.Node | None:
    """The value of a key, in a mapping or in any mapping of a list."""
    if isinstance(node, yaml.SequenceNode):
        return next(filter(None, (_under(entry, key) for entry in node.value)), None)
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for name, value in pairs if name.value == key), None)


def _with_edition(saved: bytes, edition: str) -> bytes:
    """Only that value is replaced, so the author's comments, layout, line ends and encoding stay."""
    encoding = str(yaml.reader.Reader(saved).encoding)
    config = saved.decode(encoding)
    root = yaml.compose(config, yaml.BaseLoader)
    if not (found := _under(_under(_under(root, "plugins"), PLUGIN), "edition")):
        raise BuildError(f'mkdocs.yml: add the line `edition: "0.1.0"` under the plugin `{PLUGIN}` first.')
    start, end = found.start_mark.index, found.end_mark.index
    if anchor := re.match(r"&\S+\s+", config[start:end]):  # by which other settings name it
        start += anchor.end()
    return f'{config[:start]}"{edition}"{config[end:]}'.encode(encoding)
