"""Which of the book's own Python goes to the browser: whatever its widgets import, and nothing else."""

import ast
import sys
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec, resolve_name
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from macros.kit.cache import read_tree
from site_build.errors import BuildError
from site_build.project import KIT_PACKAGES, packages_of
from site_build.runtime.bytecode import Files

if TYPE_CHECKING:
    from macros.kit import Book

KIT_NEEDS = ("jinja2", "markupsafe")

_BUILD_ONLY = ("macros.kit.pages", "macros.kit.cache", "macros.kit.testing", "macros.features.book")


class Import(NamedTuple):
    """`from x import y` asks for the module x, and perhaps for a module x.y."""

    module: str
    names: tuple[str, ...]
    place: str


class Shipped(NamedTuple):
    """`outside` gives each module that the code asks of the library, and where. `x.y?` may not be one."""

    own: Files
    packages: Files
    outside: dict[str, str]

    @property
    def code(self) -> Files:
        return self.own | self.packages


def _statements(tree: ast.AST, *, at_once: bool) -> Iterator[ast.AST]:
    for part in ast.iter_child_nodes(tree):
        is_for_types = isinstance(part, ast.If) and ast.unparse(part.test).endswith("TYPE_CHECKING")
        waits = is_for_types or isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef)
        if not (isinstance(part, ast.expr) or (at_once and waits)):
            yield part
            yield from _statements(part, at_once=at_once)


@lru_cache(maxsize=2048)  # a rebuild leaves most files as they were
def imports_in(path: str, source: bytes, *, at_once: bool = False) -> tuple[Import, ...]:
    return tuple(_imports(path, source, at_once))


def _imports(path: str, source: bytes, at_once: bool) -> Iterator[Import]:
    package = path.rpartition("/")[0].replace("/", ".")
    for part in _statements(ast.parse(source, path), at_once=at_once):
        if isinstance(part, ast.Import):
            yield from (Import(alias.name, (), f"{path}, line {part.lineno}") for alias in part.names)
        elif isinstance(part, ast.ImportFrom):
            module = resolve_name("." * part.level + (part.module or ""), package)
            yield Import(module, tuple(alias.name for alias in part.names), f"{path}, line {part.lineno}")


def package_sources(name: str) -> Files:
    """The modules of a package, or a lone module."""
    spec = find_spec(name)
    assert spec
    if not spec.submodule_search_locations:
        return {f"{name}.py": Path(str(spec.origin)).read_bytes()}
    folder = Path(spec.submodule_search_locations[0])
    return {f"{name}/{path}": source for path, source in read_tree(folder, "*.py").items()}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=1)  # a build asks several times, and has a new book whenever the code has changed
def shipped_code(book: "Book") -> Shipped:
    from macros.features.book import modules_for_browser

    ours = packages_of(list(book.contents.games.values()))
    needed = sorted({name for game in book.games.values() for name in game.packages} - {*ours, *KIT_NEEDS})
    everything = {path: source for name in ours for path, source in package_sources(name).items()}
    paths = {module_name(path): path for path in everything}
    shipped = Shipped({}, {path: code for name in needed for path, code in package_sources(name).items()}, {})

    waiting = [Import(module, (), "mkdocs.yml") for module in modules_for_browser(book)]
    while waiting:
        module, names, place = waiting.pop()
        top, parent = module.partition(".")[0], module.rpartition(".")[0]
        if module.startswith(_BUILD_ONLY):
            raise BuildError(
                f"{place}: {module} cannot go to the browser. Keep pages' macros in a module of their own, "
                'and give the Game its name, as page_macros="module:NAME".'
            )
        if top in (*sys.stdlib_module_names, *KIT_NEEDS) and top not in ours:
            shipped.outside.update(dict.fromkeys([module, *(f"{module}.{name}?" for name in names)], place))
        elif top not in (*ours, *needed):
            raise BuildError(f"{place}: the browser will not have {top}. Add it to the Game's `packages`.")
        elif module in paths:
            within = [f"{module}.{name}" for name in names if f"{module}.{name}" in paths]
            waiting += [
                Import(each, (), place) for each in (*within, parent) if each and each not in KIT_PACKAGES
            ]
            imports_only_submodules = module in KIT_PACKAGES and names and len(within) == len(names)
            if paths[module] not in shipped.own and not imports_only_submodules:
                shipped.own[paths[module]] = everything[paths[module]]
                waiting += imports_in(paths[module], everything[paths[module]])
    # These two name the build and other people's games, so they go empty unless something has asked for them.
    for package in KIT_PACKAGES:
        shipped.own.setdefault(f"{package}/__init__.py", b"")
    # A folder's modules may go in several zips, and Python follows that only for a regular package.
    for path in [*shipped.own, *shipped.packages]:
        for folder in PurePosixPath(path).parents[:-1]:
            if f"{folder}/__init__.py" not in shipped.packages:
                shipped.own.setdefault(f"{folder}/__init__.py", b"")

    # Another's package may import for other systems too, so none of its imports is insisted on.
    for path, source in shipped.packages.items():
        for module, names, place in imports_in(path, source):
            if module.partition(".")[0] in sys.stdlib_module_names:
                for name in (module, *(f"{module}.{name}" for name in names)):
                    shipped.outside.setdefault(f"{name}?", place)
    return shipped
