"""Drawing single pages of a site that MkDocs has built whole."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation

from site_build import mistakes

# Any other plugin may gather from all the pages, so a book that has one is always built whole.
_PAGE_BY_PAGE = {"macros", "rulebook", "material/search", "glightbox", "redirects"}
_INCLUDES_A_FILE = re.compile(r"\{%[-+\s]*(include|import|from|extends)\b|-8<-")


class Redrawing:
    """A page is drawn from its Markdown, and then written in its theme. It is named by its HTML file."""

    env: Environment

    def __init__(self, config: MkDocsConfig, files: Files, nav: Navigation) -> None:
        """This must be made before any page is drawn."""
        self.config, self.files, self.nav = config, files, nav
        served = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        self.pages = {file.dest_uri: file for file in served}
        self.to_draw: set[str] = set()
        self.to_write: set[str] = set()
        self._by_path = {Path(file.abs_src_path): file for file in files if file.abs_src_path}
        self._undrawn = {name: dict(vars(file.page)) for name, file in self.pages.items() if file.page}
        self._including = set(filter(self._includes_a_file, self._undrawn))

    def _includes_a_file(self, name: str) -> bool:
        return bool(_INCLUDES_A_FILE.search(self.pages[name].content_string))

    def edits_among(self, changed: Iterable[Path]) -> set[Path]:
        """Less each file of an editor's own, which came and went."""
        docs = Path(self.config.docs_dir)
        return {
            path
            for path in changed
            if path in self._by_path
            or not path.is_relative_to(docs)
            or (path.exists() != any(each.is_relative_to(path) for each in self._by_path))
        }

    def can_follow(self, edits: Iterable[Path], code_folders: Collection[Path]) -> bool:
        """Whether each is to the book's code, or to what is in a file that the site already has."""

        def can_follow(path: Path) -> bool:
            return path.is_file() if path in self._by_path else any(map(path.is_relative_to, code_folders))

        return self.config.plugins.keys() <= _PAGE_BY_PAGE and all(map(can_follow, edits))

    def pages_among(self, edits: Iterable[Path]) -> list[str]:
        files = filter(None, map(self._by_path.get, edits))
        return sorted(file.dest_uri for file in files if file.dest_uri in self._undrawn)

    def outdate(self, edits: Collection[Path], *, is_all: bool) -> bool:
        """Note the pages that they touch. Returns whether that is all, as it is for any but a page's own."""
        for file in filter(None, map(self._by_path.get, edits)):
            if file.inclusion.is_in_serve() and not file.is_documentation_page():
                file.copy_file()
        edited = self.pages_among(edits)
        touches_all = is_all or len(edited) < len(edits)
        self.to_draw.update(self._undrawn if touches_all else (*edited, *self._including))
        return touches_all

    def draw(self, name: str) -> None:
        self.to_draw.discard(name)
        file = self.pages[name]
        mistakes.check_front_matter([file])
        self._including |= {name} if self._includes_a_file(name) else set()
        assert file.page
        vars(file.page).clear()
        vars(file.page).update(self._undrawn[name])
        _populate_page(file.page, self.config, self.files)
        self.to_write = set(self.pages)  # for its title, and the address of the script that knows its rules

    def write(self, name: str) -> None:
        self.to_write.discard(name)
        file, files = self.pages[name], list(self.pages.values())
        assert file.page
        _build_page(file.page, self.config, files, self.nav, self.env, excluded=file.inclusion.is_excluded())
