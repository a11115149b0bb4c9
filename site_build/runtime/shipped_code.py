"""Which of the book's own Python goes to the browser: whatever its widgets import, and nothing else."""

import sys
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from macros.kit.cache import read_tree
from macros.kit.imports import Import, Modules, imports_in
from rules_py.core import spoken
from site_build.errors import BuildError
from site_build.project import KIT_PACKAGES, packages_of
from site_build.runtime.bytecode import Files
from site_build.runtime.lazy_core import CORE, homes_in_core, lazy_core

if TYPE_CHECKING:
    from macros.kit import Book

KIT_NEEDS = ("jinja2", "markupsafe")

_FOR_A_TRANSLATION = "rules_py.core._card_spellings"
_BUILD_ONLY = (
    *(f"macros.kit.{name}" for name in ("pages", "cache", "imports", "testing")),
    "macros.features.book",
)


class Shipped(NamedTuple):
    """`outside` gives each module that the code asks of the library, and where. `x?` may be missing."""

    code: Files
    outside: dict[str, str]


def package_sources(name: str) -> Files:
    """The modules of a package, or a lone module."""
    spec = find_spec(name)
    assert spec
    if not spec.submodule_search_locations:
        return {f"{name}.py": Path(str(spec.origin)).read_bytes()}
    folder = Path(spec.submodule_search_locations[0])
    return {f"{name}/{path}": source for path, source in read_tree(folder, "*.py").items()}


@lru_cache(maxsize=1)  # a build asks several times, and has a new book when its code or language changes
def shipped_code(book: "Book") -> Shipped:
    from macros.features.book import modules_for_browser

    ours = packages_of(modules_for_browser(book))
    needed = sorted({name for game in book.games.values() for name in game.packages} - {*ours, *KIT_NEEDS})
    modules, outside = Modules(), dict[str, str]()
    homes = homes_in_core(modules)

    def follow(asked: Import) -> list[str]:
        top, named, place = asked.module.partition(".")[0], modules.named_by(asked), asked.place
        if named == CORE:
            return [homes[asked.name]] if asked.name in homes else [*homes.values()]
        if named == _FOR_A_TRANSLATION and not spoken().messages:
            return []
        if top in ours:
            if named.startswith(_BUILD_ONLY):
                raise BuildError(
                    f"{place}: {named} cannot go to the browser. Keep pages' macros in a module of their "
                    'own, and give the Game its name, as page_macros="module:NAME".'
                )
            # The kit's two packages name the build and other people's games, so they go only if asked for.
            parents = (named.rsplit(".", depth + 1)[0] for depth in range(named.count(".")))
            return [named, *(parent for parent in parents if parent not in (*KIT_PACKAGES, CORE))]
        if top in sys.stdlib_module_names or top in KIT_NEEDS:
            outside[named] = place
        elif top not in needed:
            raise BuildError(f"{place}: the browser will not have {top}. Add it to the Game's `packages`.")
        return []

    # Another's package is not followed, so it may use any of the core.
    starts = [*modules_for_browser(book), *([CORE] if needed else [])]
    code = modules.walk((Import(module, place="mkdocs.yml") for module in starts), follow)
    code["rules_py/core/__init__.py"], outside["importlib"] = lazy_core(homes), CORE
    # Another's package may import for other systems too, so none of its imports is insisted on.
    for package in needed:
        code |= (sources := package_sources(package))
        for asked in (each for file in sources.items() for each in imports_in(*file)):
            if asked.module.partition(".")[0] in sys.stdlib_module_names:
                outside[f"{modules.named_by(asked)}?"] = asked.place
    # The templates arrive compiled, so Jinja's compiler goes only with code that could compile another.
    for path, source in code.items():
        if not path.startswith("macros/kit/") and (b"jinja2" in source or b".templates" in source):
            outside["jinja2.compiler"] = outside["jinja2.parser"] = path
    # Our zips list no folders, so Python finds only a regular package in them.
    for folder in {folder for path in code for folder in PurePosixPath(path).parents[:-1]}:
        code.setdefault(f"{folder}/__init__.py", b"")
    return Shipped(code, outside)
