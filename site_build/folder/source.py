"""What a command was pointed at: a folder of Markdown, one file of it, or a site of MkDocs's."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from mkdocs.utils import is_markdown_file
from pathspec import GitIgnoreSpec

from site_build import mistakes
from site_build.errors import BuildError
from site_build.folder.titles import as_text, readable
from site_build.plain import Folder

MKDOCS = "mkdocs.yml"
_SIGNS_OF_A_BOOK = (MKDOCS, "game.yml", "_config.yml", ".obsidian")


class BookSource(NamedTuple):
    given: Path
    """The folder or the file that was named. Nothing is written there."""
    root: Path
    """The folder of the pages."""
    mkdocs: Mapping[str, object] = {}
    """What a mkdocs.yml says that does not list our plugin. None of its plugins and hooks is run."""

    def open(self) -> Folder:
        if self.given.is_file():
            return Folder(self.root, only=self.given.name)
        lists = (self.mkdocs.get(key) for key in ("exclude_docs", "draft_docs"))
        lines = [line for each in lists if isinstance(each, str) for line in each.splitlines()]
        if not lines:
            return Folder(self.root)
        try:
            unpublished = GitIgnoreSpec.from_lines(lines)
        except ValueError as error:
            raise BuildError(mistakes.one_line(MKDOCS, None, error)) from error
        return Folder(self.root, leave_out=unpublished.match_file)

    @property
    def name(self) -> str:
        return readable(self.given.stem if self.given.is_file() else self.given.name)

    @property
    def order(self) -> Sequence[str]:
        """The pages that the `nav` of its mkdocs.yml lists."""
        return list(_paths_in(self.mkdocs.get("nav"), set()))


def _paths_in(nav: object, seen: set[int]) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list) and id(nav) not in seen:  # an alias may repeat it without end
        seen.add(id(nav))
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _paths_in(entry, seen)


def is_markdown(path: Path) -> bool:
    return is_markdown_file(path.name.lower()) and not path.name.startswith(".") and path.is_file()


def looks_like_a_book(folder: Path) -> bool:
    return any(path.name in _SIGNS_OF_A_BOOK or is_markdown(path) for path in folder.iterdir())


def _book_in(folder: Path) -> Path:
    """`rulebook new --no-code` puts the book in a folder of its own, so that its site can stand beside it."""
    is_only_a_holder = not (folder / "game.yml").exists() and (folder / "book/game.yml").is_file()
    pages = (path for path in folder.glob("*") if is_markdown(path) and path.stem.lower() != "readme")
    return folder / "book" if is_only_a_holder and not any(pages) else folder


def source_at(path: Path) -> BookSource:
    given = path.resolve()
    if not given.exists():
        raise BuildError(f"There is no folder {path}.")
    if not given.is_dir():
        if not is_markdown(given):
            raise BuildError(f"{path} is neither a folder nor a Markdown file.")
        return BookSource(given, given.parent)
    if not (given / MKDOCS).is_file():
        return BookSource(book := _book_in(given), book)
    try:
        # This loader takes any tag, such as !!python/name, and runs nothing.
        settings = yaml.load((given / MKDOCS).read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise mistakes.yaml_error(MKDOCS, error, "the file") from error
    settings = settings if isinstance(settings, dict) else {}
    docs = (given / (as_text(settings.get("docs_dir")) or "docs")).resolve()
    return BookSource(given, docs if docs.is_dir() and docs.is_relative_to(given) else given, settings)
