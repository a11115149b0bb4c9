"""An edited file goes into the last compiled zip as source, which is much sooner than compiling it."""

from typing import TYPE_CHECKING, NamedTuple

from site_build.runtime import bytecode
from site_build.runtime.bytecode import Files
from site_build.runtime.python_zips import Zips, modules_of, python_zips, template_module, templates_of
from site_build.runtime.shipped_code import shipped_code

if TYPE_CHECKING:
    from macros.kit import Book


class _Compiled(NamedTuple):
    zips: Zips
    sources: Files
    outside: set[str]


class EditedZips:
    """All is compiled again only if the code asks the library for something new."""

    def __init__(self) -> None:
        self._last: _Compiled | None = None

    def of(self, book: "Book") -> Zips:
        modules, templates, outside = modules_of(book), templates_of(book), set(shipped_code(book).outside)
        sources = modules | {name: path.read_bytes() for name, path in templates.items()}
        if not (last := self._last) or outside - last.outside:
            self._last = _Compiled(python_zips(book), sources, outside)
            return self._last.zips
        if sources == last.sources:
            return last.zips
        files = bytecode.unpacked(last.zips.rules)
        for name in last.sources.keys() - sources.keys():
            files.pop(f"{name}c", None)
        for name in (name for name in sources if sources[name] != last.sources.get(name)):
            edited = (
                {name: modules[name]} if name in modules else template_module(book, name, templates[name])
            )
            for path, source in edited.items():
                files.pop(f"{path}c", None)
                files[path] = source
        return last.zips._replace(
            rules=bytecode.zipped(files, stored=True)
        )  # the browser takes it unpacked too
