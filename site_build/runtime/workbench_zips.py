"""The Python of the workbench's sandbox: the whole standard library, and the book's own code as source."""

from pathlib import Path
from typing import TYPE_CHECKING

from macros.kit.cache import cached
from rules_py.core import ENGLISH, spoken
from site_build.languages.for_browser import for_python
from site_build.runtime import bytecode, library, library_patches
from site_build.runtime.shipped_code import package_sources, shipped_code

if TYPE_CHECKING:
    from macros.kit import Book


def whole_library(compiled: Path) -> bytes:
    """Whatever is in the folder of the `compiled` library is taken from it, so that Python starts sooner."""

    def write(folder: Path) -> None:
        files = library.stock_library() | library.third_party_sources()
        for each in compiled.glob("*.zip"):
            for path, code in bytecode.unzipped(each).items():
                if (source := path.removesuffix("c")) not in library_patches.EDITS:
                    del files[source]
                    files[path] = code
        (folder / "library.zip").write_bytes(bytecode.zipped(files))

    key = compiled.parent.name
    return (cached("workbench", key, "Packing the workbench's Python", write) / "library.zip").read_bytes()


def own_code(book: "Book") -> bytes:
    """All that the widgets import, and the whole of each package of `rules_py` that they use."""
    shipped = shipped_code(book)
    used = {
        path.split("/")[1] for path in shipped.code if path.startswith("rules_py/") and path.count("/") > 1
    }
    has_a_game = used != {"core"}  # if so, `rules_py/__init__.py` goes too, which no widget imports
    rules = {
        path: source
        for path, source in package_sources("rules_py").items()
        if path.split("/")[1] in (*used, "workbench") or (has_a_game and path.count("/") == 1)
    }
    files = shipped.code | rules
    if spoken() != ENGLISH:
        files["rules_py/core/_language.py"] += f"\nspeak({for_python(spoken(), files, ())!r})\n".encode()
    return bytecode.packed(files)
