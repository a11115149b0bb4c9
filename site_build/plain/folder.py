"""A folder of Markdown, which is only ever read."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from site_build.errors import FileProblem
from site_build.plain.addresses import addresses_of
from site_build.plain.drawing import Drawing
from site_build.plain.listing import Listing
from site_build.plain.parsed import Parsed, parse
from site_build.plain.reading import Flavour
from site_build.plain.records import Drawn
from site_build.plain.targets import Targets

_NAMES_OF_A_PAGE = ("permalink", "redirect_from", "aliases", "alias")


class Folder:
    """Every path is relative to the root, with forward slashes.

    With `only`, that one file is the book and its front page. `leave_out` is asked of each file, and of
    each folder with a slash after it.
    """

    def __init__(
        self, root: Path | str, only: str | None = None, leave_out: Callable[[str], bool] = lambda path: False
    ) -> None:
        self.root, self._only, self._leave_out = Path(root).resolve(), only, leave_out
        self._parsed: dict[str, Parsed] = {}
        self._drawn: dict[str, tuple[Drawn, set[str]]] = {}
        self._listing = Listing(self.root, only, leave_out)
        self._index()

    def _index(self) -> None:
        self._addresses = addresses_of(self._listing.pages, self._listing.files)
        if self._only in self._addresses:
            self._addresses[str(self._only)] = ""
        self._targets = Targets(self._listing, self._addresses)

    @property
    def pages(self) -> list[str]:
        """The Markdown files that are published, sorted."""
        return list(self._listing.pages)

    @property
    def config(self) -> Mapping[str, Any]:
        """The settings in `_config.yml`, if there is one."""
        return self._listing.jekyll.config

    @property
    def left_out(self) -> list[FileProblem]:
        """Each page, or folder of pages, that is not published and that its author might miss."""
        why = self._listing.withheld
        return [
            FileProblem(path, None, f"Left out, since {why[path]}.") for path in sorted(self._listing.missed)
        ]

    def unused_files(self) -> list[str]:
        """The other files that would be published if a page used them. This draws every page."""
        return sorted(self._listing.files.difference(*(self.drawn(page).files for page in self.pages)))

    def text(self, path: str) -> str:
        """A page's source, with its front matter and its comments."""
        return self._listing.pages[path].text

    def front_matter(self, path: str) -> dict[str, Any]:
        return dict(self._listing.pages[path].front_matter)

    def address_of(self, path: str) -> str:
        """Of a page, such as `a/b/`, or of a file that a page uses. It is not escaped."""
        return self._addresses[path]

    def drawn(self, path: str) -> Drawn:
        if path not in self._drawn:
            drawing = Drawing(path, self._targets, self._addresses, self._parse)
            self._drawn[path] = drawing.drawn, drawing.consulted
        return self._drawn[path][0]

    def _parse(self, path: str) -> Parsed:
        if path not in self._parsed:
            listing = self._listing
            self._parsed[path] = parse(path, listing.pages[path], _dialect_of(listing), self.config)
        return self._parsed[path]

    def refresh(self, changed_paths: Iterable[Path | str] = ()) -> list[str]:
        """Look at the folder again, and give the pages that are new, edited, or now drawn differently.

        The paths may be absolute or relative, of files or folders. Only a change that left a file's size
        and time as they were has to be among them.
        """
        paths = (self.root / path for path in changed_paths)
        changed = {path.relative_to(self.root).as_posix() for path in paths if path.is_relative_to(self.root)}
        old, old_addresses = self._listing, self._addresses
        new = self._listing = Listing(self.root, self._only, self._leave_out, old, changed)
        is_same_dialect = (_dialect_of(old), old.jekyll.config) == (_dialect_of(new), new.jekyll.config)
        edited = {
            path
            for path in old.pages | new.pages
            if not is_same_dialect or old.pages.get(path) != new.pages.get(path)
        }
        self._parsed = {path: parsed for path, parsed in self._parsed.items() if path not in edited}
        is_rearranged = not is_same_dialect or _arrangement_of(old) != _arrangement_of(new)
        if is_rearranged:
            self._index()

        doubtful = {path: each for path, each in self._drawn.items() if is_rearranged or each[1] & edited}
        self._drawn = {path: each for path, each in self._drawn.items() if path not in doubtful}
        return [
            path
            for path in new.pages
            if path in edited
            or old_addresses[path] != self._addresses[path]
            or (path in doubtful and self.drawn(path) != doubtful[path][0])
        ]


def _dialect_of(listing: Listing) -> Flavour:
    return Flavour(listing.jekyll.is_used, listing.is_vault, listing.breaks_lines)


def _arrangement_of(listing: Listing) -> object:
    """All that decides where a link leads."""
    names = {
        path: [source.front_matter.get(name) for name in _NAMES_OF_A_PAGE]
        for path, source in listing.pages.items()
    }
    return names, listing.files, listing.withheld
