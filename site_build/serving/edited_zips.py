"""An edited file goes into the last compiled zips as source, which is much sooner than compiling it."""

import gzip
from typing import TYPE_CHECKING

from site_build.runtime import bytecode
from site_build.runtime.bytecode import Files
from site_build.runtime.python_zips import Zips, python_zips, template_module, templates_of
from site_build.runtime.shipped_code import imports_in, shipped_code

if TYPE_CHECKING:
    from macros.kit import Book


def _imports(path: str, source: bytes) -> list[object]:
    return [[each[:2] for each in imports_in(path, source, at_once=at_once)] for at_once in (True, False)]


def _with_sources(packed: bytes, sources: Files) -> bytes:
    files = bytecode.unpacked(packed)
    if not (held := [path for path in sources if f"{path}c" in files]):
        return packed
    for path in held:
        del files[f"{path}c"]
        files[path] = sources[path]
    return gzip.compress(bytecode.zipped(files, stored=True), compresslevel=1, mtime=0)


class EditedZips:
    """All is compiled again if a file, an import or a widget comes or goes, as those decide the zips."""

    def __init__(self) -> None:
        self._compiled: tuple[object, Files, Zips] | None = None

    def of(self, book: "Book") -> Zips:
        from macros.features.book import modules_for_browser

        code, templates = shipped_code(book).code, templates_of(book)
        sources = code | {name: path.read_bytes() for name, path in templates.items()}
        # A widget may be given as a class, and each load of its game makes that anew.
        widgets = [
            (name, str(entry.widget)) for game in book.games.values() for name, entry in game.widgets.items()
        ]
        layout = (set(sources), modules_for_browser(book), widgets)
        if self._compiled and self._compiled[0] == layout:
            _, before, zips = self._compiled
            edited = {path: code[path] for path in code if code[path] != before[path]}
            if all(_imports(path, code[path]) == _imports(path, before[path]) for path in edited):
                for name, path in templates.items():
                    if sources[name] != before[name]:
                        edited |= template_module(book, name, path)
                packed = {
                    name: _with_sources(each, edited) if edited else each
                    for name, each in zips.packed.items()
                }
                return zips._replace(packed=packed)
        self._compiled = (layout, sources, python_zips(book))
        return self._compiled[2]
