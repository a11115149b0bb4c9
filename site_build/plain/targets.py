"""Finding the page or file that a link means."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from urllib.parse import unquote

from site_build.plain.listing import Listing
from site_build.plain.names import Names, folded, is_markdown, without_extension
from site_build.plain.sources import words_in_setting

FRONT_PAGE = ""
"""What a link to the top of the site finds, if no file is the front page."""

_LINK_FROM_THE_ROOT = re.compile(r"""(?:\]\(|\]: |(?:href|src)=["'])/([^/\s)"'#?][^\s)"'#?]*)""")
_ENDING = re.compile(r"(?:(?:\A|/)index)?(?:\.html?|\.md|\.markdown)?\Z", re.IGNORECASE)


class BrokenLinkError(Exception):
    """A link leads nowhere. The argument says why."""


def _bare(path: str) -> str:
    """The same for each way of writing the path of one page."""
    return _ENDING.sub("", path.strip("/"), count=1)


def _joined(folder: str, path: str) -> str:
    joined = posixpath.normpath(posixpath.join(folder, path))
    return "" if joined == "." else joined


class Targets:
    """What is withheld is found too, so that a link to it is not taken for a link to its namesake."""

    def __init__(self, listing: Listing, addresses: Mapping[str, str]) -> None:
        self._listing, self._addresses = listing, addresses
        self.is_vault = listing.is_vault
        everything = [*listing.pages, *sorted(listing.files), *listing.withheld]
        self._paths = {path for path in everything if not path.endswith("/")}
        self._names = Names(self._paths)
        self._by_folded_path = {folded(path): path for path in reversed(everything)}
        self._by_bare_path: dict[str, str] = {}
        for name, path in self._bare_paths():
            self._by_bare_path.setdefault(name, path)
        self._by_folded_bare_path = {
            folded(name): path for name, path in reversed(self._by_bare_path.items())
        }
        self._aliases = {
            folded(alias.strip()): path
            for path, source in reversed(listing.pages.items())
            for name in ("aliases", "alias")
            for value in [source.front_matter.get(name)]
            for alias in (value.split(",") if isinstance(value, str) else words_in_setting(value))
        }

    def _bare_paths(self) -> Iterator[tuple[str, str]]:
        """Each path that leads to a page, the surest first."""
        pages = self._listing.pages
        yield from ((name, path) for path in pages for name in self._listed(path, "permalink"))
        yield from ((self._addresses[path].rstrip("/"), path) for path in pages)
        yield "", FRONT_PAGE
        markdown = [*pages, *filter(is_markdown, self._listing.withheld)]
        yield from ((name, path) for path in markdown for name in (without_extension(path), _bare(path)))
        yield from ((name, path) for path in pages for name in self._listed(path, "redirect_from"))
        for path in (path for path in pages if path.startswith("_") or "/_" in path):  # in a collection
            name = re.sub(r"(?:\A|(?<=/))_(?:posts/(\d+)-(\d+)-(\d+)-)?", _date_as_folders, _bare(path))
            yield name, path
        # GitHub lists a folder that has no page. Here its namesake or its first page stands for it.
        for path in sorted(pages, key=lambda path: (not _is_named_as_its_folder(path), path.count("/"))):
            folder = path
            while folder := posixpath.dirname(folder):
                yield folder, path

    def _listed(self, page: str, setting: str) -> list[str]:
        return [_bare(each) for each in words_in_setting(self._listing.pages[page].front_matter.get(setting))]

    def _at(self, path: str) -> str | None:
        """What is at a path from the top of the folder."""
        is_html = path.lower().endswith((".html", ".htm"))
        file = path if path in self._paths else self._by_folded_path.get(folded(path))
        if file and not is_html:
            return file
        page = self._by_bare_path.get(_bare(path), self._by_folded_bare_path.get(folded(_bare(path))))
        return file if page is None else page

    def by_address(self, written: str, page: str) -> str:
        """The target of an ordinary link on a page, given without its `#` and what follows."""
        if not written:
            return page
        without_query = written.partition("?")[0]
        spellings = dict.fromkeys([unquote(without_query), unquote(written), written])
        paths = [each.replace("\\", "/") for each in spellings if each]
        for tried in (each for path in paths for each in self._readings(path, page)):
            if (found := self._at(tried)) is not None:
                return self._published(found)
        if not without_query:
            return page
        # Obsidian writes only as much of a path as it must.
        is_a_name = not written.startswith(("/", "../")) and not self._listing.jekyll.is_used
        if is_a_name and (found := self._names.find(paths[0], page)):
            return self._published(found)
        raise BrokenLinkError(self._why_missing(_joined(posixpath.dirname(page), paths[0]).lstrip("/")))

    def _readings(self, path: str, page: str) -> Iterator[str]:
        """Each path from the top of the folder that a link may mean."""
        if path.startswith("/"):
            yield (whole := _joined("", path.lstrip("/")))
            for prefix in self._prefixes():
                if folded(f"{whole}/").startswith(folded(f"{prefix}/")):
                    yield whole[len(prefix) + 1 :]
            return
        # GitHub reads it from the file. In a site that Jekyll has built, it is read from the page's address.
        folders, permalink = [posixpath.dirname(page)], self._listed(page, "permalink")
        style = self._listing.pages[page].front_matter.get(
            "permalink", self._listing.jekyll.config.get("permalink")
        )
        is_from_address = not is_markdown(path) and str(style).endswith(("pretty", "/"))
        folders.insert(0 if is_from_address else 1, permalink[0] if permalink else _bare(page))
        for folder in (*folders, ""):
            yield (joined := _joined(folder, path))
            yield joined.removeprefix(f"../{self._listing.root.name}/")

    def _prefixes(self) -> Iterator[str]:
        """What may come before the folder's own paths, if it is only a part of its site."""
        yield from (each.strip("/") for each in words_in_setting(self._listing.jekyll.config.get("baseurl")))
        parts = self._listing.root.parts
        yield from ("/".join(parts[-count:]) for count in (1, 2, 3))
        yield from self._usual_prefix

    @cached_property
    def _usual_prefix(self) -> list[str]:
        """For a folder that has been renamed: that without which most links from the root lead somewhere."""
        bodies = (source.body for source in self._listing.pages.values())
        links = {unquote(link) for body in bodies for link in _LINK_FROM_THE_ROOT.findall(body)}
        mended = Counter(
            "/".join(parts[:count])
            for parts in (link.strip("/").split("/") for link in sorted(links) if self._at(link) is None)
            for count in range(1, min(len(parts), 4))
            if self._at("/".join(parts[count:]))
        )
        return [prefix for prefix, count in mended.most_common(1) if count > max(1, len(links) / 2)]

    def by_name(self, name: str, page: str) -> str:
        """The target of a wiki link on a page, given without its `#` and what follows."""
        found = self._names.find(name, page) or self._aliases.get(folded(name.strip()))
        if not found and "/" in name:  # the folder may be only a part of its vault
            found = next(filter(None, map(self._at, self._readings(f"/{name.strip()}", page))), None)
        if not found:
            raise BrokenLinkError(self._why_missing(_joined(posixpath.dirname(page), name)))
        return self._published(found)

    def _published(self, path: str) -> str:
        if why := self._listing.withheld.get(path):
            raise BrokenLinkError(f"that is not published, since {why}")
        return path

    def _why_missing(self, path: str) -> str:
        if path == ".." or path.startswith("../"):
            return "that is outside the folder"
        for folder, why in self._listing.withheld.items():
            if folder.endswith("/") and f"{path}/".startswith(folder):
                return f"{folder} is not published, since {why}"
        return "there is no such page or file"


def _date_as_folders(found: re.Match[str]) -> str:
    return "".join(f"{part}/" for part in found.groups() if part)


def _is_named_as_its_folder(path: str) -> bool:
    folder, name = posixpath.split(without_extension(path))
    return posixpath.basename(folder) == name
