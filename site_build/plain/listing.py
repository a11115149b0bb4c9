"""Which of a folder's files may be published."""

import json
import os
import posixpath
from collections import deque
from collections.abc import Callable, Container
from pathlib import Path
from unicodedata import normalize

from site_build.plain import sources
from site_build.plain.jekyll import Jekyll
from site_build.plain.names import is_markdown
from site_build.plain.sources import SourceFile

MOST_FILES_BESIDE_ONE_PAGE = 10_000

_NEVER_MISSED = {
    *(".git", ".github", ".obsidian", ".trash", ".venv", "node_modules", "__pycache__", "vendor/bundle"),
    *("_site", "_includes", "_layouts", "_sass", "_data", "_plugins"),
}
_MAY_HAVE_FRONT_MATTER = (".html", ".htm", ".mdx", ".mkd", ".mkdn", ".mdown")
Stamp = tuple[int, int]


class Listing:
    """The folder as it stands. A page that is as it was in an `earlier` listing is not read again."""

    def __init__(
        self,
        root: Path,
        only: str | None,
        leave_out: Callable[[str], bool],
        earlier: "Listing | None" = None,
        changed: Container[str] = (),
    ) -> None:
        self.root, self._only, self._leave_out = root, only, leave_out
        self.jekyll = Jekyll(root)
        vault = next((each for each in (root, *root.parents) if (each / ".obsidian").is_dir()), None)
        self.is_vault = vault is not None
        self.breaks_lines = vault is not None and not _setting_of(vault, "app.json", "strictLineBreaks")
        self._templates = _templates_of(vault) if vault else set()
        self.pages: dict[str, SourceFile] = {}
        self.files: set[str] = set()
        """Each is published only if a page uses it."""
        self.withheld: dict[str, str] = {}
        """Why each file or folder is not published. A folder's path ends with a slash."""
        self.missed: list[str] = []
        """Those of the withheld that an author might have expected in the book."""
        self._read: dict[str, tuple[Stamp, SourceFile]] = {}
        self._known = (
            {path: each for path, each in earlier._read.items() if path not in changed} if earlier else {}
        )
        if self.jekyll.may_exclude_anything and not only:
            why = "it is not valid YAML. It may exclude any page, so none is published until it is mended"
            self._withhold(self.jekyll.unreadable, why, is_missed=True)
        else:
            self._walk()
            if self.jekyll.unreadable:
                self._withhold(self.jekyll.unreadable, "it is not valid YAML", is_missed=True)
        self.pages = dict(sorted(self.pages.items()))

    def _walk(self) -> None:
        waiting, links = deque([("", "")]), []
        while waiting and not (self._only and len(self.files) > MOST_FILES_BESIDE_ONE_PAGE):
            folder, why_no_pages = waiting.popleft()
            try:
                with os.scandir(self.root / folder) as scan:
                    entries = sorted(scan, key=lambda entry: entry.name)
            except OSError as error:
                self._withhold(folder or "./", f"it cannot be read ({error.strerror})", is_missed=True)
                continue
            for entry in entries:
                path, is_folder = folder + entry.name, not entry.is_symlink() and entry.is_dir()
                if why := self._why_not(path, entry, is_folder):
                    self._withhold(path + "/" * is_folder, why, self._holds_pages(path, is_folder))
                elif entry.is_symlink():
                    links.append((path, why_no_pages))
                elif is_folder:
                    why = why_no_pages or self._why_no_pages(path)
                    if why and not why_no_pages and self._holds_pages(path, is_folder):
                        self._withhold(f"{path}/", why, is_missed=True)
                    waiting.append((f"{path}/", why))
                elif entry.is_file():
                    self._add(path, why_no_pages)
        for path, why_no_pages in links:
            self._follow(path, why_no_pages)

    def _why_not(self, path: str, entry: os.DirEntry[str], is_folder: bool) -> str:
        """Why neither pages nor pictures may come from there."""
        if path == self._only:
            return ""
        if entry.name.startswith("."):
            return "it is hidden"
        if not entry.name.isprintable() and any(each < " " or "\ud800" <= each <= "\udfff" for each in path):
            return "its name cannot be part of an address"
        if path.startswith("editions/") and path.endswith(".json"):
            return "it is the record of an edition"
        if path.lower() in ("game.yml", "game.yaml"):
            return "it holds the book's settings"
        if is_folder and (entry.name in _NEVER_MISSED or path in _NEVER_MISSED or _is_made(Path(entry))):
            return "it belongs to a program, and not to the book"
        if self.jekyll.excludes(path + "/" * is_folder) or self._leave_out(path + "/" * is_folder):
            return "the folder's settings exclude it"
        if entry.name.startswith("_") and (self.jekyll.is_used or entry.name.lower() == "_drafts"):
            return self._why_no_pages(path, is_folder)
        return ""

    def _why_no_pages(self, path: str, is_folder: bool = True) -> str:
        name = posixpath.basename(path)
        if name.lower() == "_drafts":
            return "it holds drafts"
        if self._templates and _folded(self.root / path) in self._templates:
            return "it holds the vault's templates"
        if (
            not name.startswith("_")
            or (self.is_vault and not self.jekyll.is_used)
            or self.jekyll.includes(path)
        ):
            return ""
        if is_folder and self.jekyll.is_collection(path):
            return ""
        if not self.jekyll.is_used:
            return "its name starts with an underscore"
        return "its name starts with an underscore, and it is no collection with `output: true`"

    def _holds_pages(self, path: str, is_folder: bool) -> bool:
        if not is_folder or self._only:
            return is_markdown(path)
        if path in _NEVER_MISSED or posixpath.basename(path) in _NEVER_MISSED or _is_made(self.root / path):
            return False
        return any(is_markdown(name) for *_, names in os.walk(self.root / path) for name in names)

    def _withhold(self, path: str, why: str, is_missed: bool) -> None:
        self.withheld[path] = why
        if is_missed and self._only in (None, path):
            self.missed.append(path)

    def _follow(self, path: str, why_no_pages: str) -> None:
        """A symbolic link is published only if what it leads to could be."""
        target = Path(os.path.realpath(self.root / path))
        inside = target.relative_to(self.root).as_posix() if target.is_relative_to(self.root) else None
        if inside in (self.pages if is_markdown(path) else self.files):
            self._add(path, why_no_pages)
        elif inside is None:
            self._withhold(path + "/" * target.is_dir(), "it is a link to outside the folder", is_missed=True)
        else:
            why = "it is a link to a folder, or to something that is not published"
            self._withhold(path + "/" * target.is_dir(), why, is_missed=True)

    def _add(self, path: str, why_no_pages: str) -> None:
        if not is_markdown(path):
            if path.lower().endswith(_MAY_HAVE_FRONT_MATTER) and _starts_with_front_matter(self.root / path):
                self._withhold(path, "only Markdown's pages are drawn", path.lower() != "404.html")
            else:
                self.files.add(path)
        elif why_no_pages or self._only not in (None, path):
            self._withhold(path, why_no_pages or f"the book is only {self._only}", is_missed=False)
        elif (source := self._source(path)).why_not:
            self._withhold(path, source.why_not, is_missed=True)
        else:
            self.pages[path] = source

    def _source(self, path: str) -> SourceFile:
        file = self.root / path
        try:
            status = file.stat()
        except OSError as error:
            return SourceFile(why_not=f"it cannot be read ({error.strerror})")
        stamp, known = (status.st_mtime_ns, status.st_size), self._known.get(path)
        source = known[1] if known and known[0] == stamp else sources.read(file, path)
        self._read[path] = stamp, source
        if source.why_not or not (defaults := self.jekyll.defaults_for(path)):
            return source
        front_matter = defaults | dict(source.front_matter)
        if any(sources.marks_a_draft(name, value) for name, value in front_matter.items()):
            return SourceFile(why_not="it is a draft")
        return source._replace(front_matter=front_matter)


def _is_made(folder: Path) -> bool:
    """Whether it is a built site, or Python's environment."""
    return any(os.path.lexists(folder / name) for name in (".rulebook-build", "sitemap.xml.gz", "pyvenv.cfg"))


def _starts_with_front_matter(file: Path) -> bool:
    try:
        with file.open("rb") as opened:
            return opened.read(64).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"---")
    except OSError:
        return False


def _setting_of(vault: Path, file: str, name: str) -> object:
    try:
        return json.loads((vault / ".obsidian" / file).read_bytes())[name]
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _templates_of(vault: Path) -> set[str]:
    """The folders that Obsidian and its plugin Templater take them from, as whole paths in small letters."""
    settings = (("templates.json", "folder"), ("plugins/templater-obsidian/data.json", "templates_folder"))
    folders = (_setting_of(vault, *each) for each in settings)
    return {_folded(vault / each.strip("/ ")) for each in folders if isinstance(each, str)}


def _folded(path: Path) -> str:
    return normalize("NFC", path.as_posix().casefold())
