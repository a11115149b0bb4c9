"""Giving each page and file an address of its own, even on a host that ignores letter case."""

import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain, count

from site_build.plain.names import folded, without_extension
from site_build.plain.sources import SourceFile

_KITS_FOLDERS = ("assets/book", "assets/javascripts", "assets/stylesheets")
_KITS_FILES = (
    *("404.html", "sw.js", "manifest.webmanifest", "notices.txt", "sitemap.xml", "sitemap.xml.gz"),
    *("rules.json", "character.schema.json", "search/index.html", "search/index.json"),
    *("assets/icon-192.png", "assets/icon-512.png", "assets/preview.png", "assets/screenshot.png"),
    *("assets/images/favicon.png", "assets/icon.svg"),
)


class _Site:
    """The files and folders of the built site."""

    def __init__(self) -> None:
        self._files = set(_KITS_FOLDERS)  # as files, so that nothing goes into them
        self._folders: set[str] = set()
        for file in _KITS_FILES:
            self.take(file)

    def is_free(self, file: str) -> bool:
        return folded(file) not in self._files and folded(file) not in self._folders

    def take(self, file: str) -> None:
        self._files.add(folded(file))
        while (file := posixpath.dirname(file)) and folded(file) not in self._folders:
            self._folders.add(folded(file))

    def folder_for(self, folder: str) -> str:
        """The folder with a slash after it, and a number after any part of it that is a file's name."""
        made = ""
        for part in filter(None, folder.split("/")):
            part = part + "-2" * (folded(part) == "index.html")
            made += next(each for each in _numbered(part) if folded(made + each) not in self._files) + "/"
        return made


def _numbered(name: str, extension: str = "") -> Iterable[str]:
    return chain([name + extension], (f"{name}-{number}{extension}" for number in count(2)))


def _wishes(path: str, source: SourceFile) -> list[tuple[int, str]]:
    """The addresses that a page would have, each with how strong its claim is. The lowest goes first."""
    own = without_extension(unicodedata.normalize("NFC", path))
    folder, name = posixpath.split(own)
    wishes = [(1, own)] if name.lower() != "index" else [(0, folder), (4, own)]
    if name.lower() in ("readme", "_index"):
        wishes = [(3, folder), (4, own)]
    if source.front_matter.get("permalink") in ("/", "/index.html") and own.lower() != "index":
        wishes = [(2, ""), *((4, address) for _, address in wishes)]
    return wishes


def addresses_of(pages: Mapping[str, SourceFile], files: Iterable[str]) -> dict[str, str]:
    """A page's address ends with a slash, unless it is the front page's, which is empty."""
    site, addresses = _Site(), dict[str, str]()
    wishes = sorted(
        ((claim, path, wish) for path, source in pages.items() for claim, wish in _wishes(path, source)),
        key=lambda each: each[:2],
    )

    def offer(path: str, wish: str) -> bool:
        address = site.folder_for(wish)
        if path not in addresses and site.is_free(f"{address}index.html"):
            site.take(f"{address}index.html")
            addresses[path] = address
        return path in addresses

    for _, path, wish in wishes:
        offer(path, wish)
    for _, path, wish in reversed(wishes):  # only now, so that no number takes another page's own address
        next(each for each in _numbered(wish) if offer(path, each))

    for path in sorted(files):
        folder, name = posixpath.split(unicodedata.normalize("NFC", path))
        folder = site.folder_for(folder)
        names = (each for each in _numbered(*posixpath.splitext(name)) if each.lower() != "index.html")
        addresses[path] = next(folder + each for each in names if site.is_free(folder + each))
        site.take(addresses[path])
    return addresses
