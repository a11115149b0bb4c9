"""Following imports through the source, without running it. Only the build uses this."""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import NamedTuple


class Import(NamedTuple):
    """`from module import name as alias`, or with no name, `import module`."""

    module: str
    name: str = ""
    alias: str = ""
    place: str = ""


def _statements(tree: ast.AST) -> Iterator[ast.AST]:
    for part in ast.iter_child_nodes(tree):
        if not isinstance(part, ast.expr):
            yield part
            yield from _statements(part)


@lru_cache(maxsize=2048)  # a rebuild leaves most files as they were
def imports_in(path: str, source: bytes) -> list[Import]:
    found, package = [], path.rpartition("/")[0].replace("/", ".")
    for part in _statements(ast.parse(source, path)):
        if isinstance(part, ast.Import):
            found += [Import(each.name, place=f"{path}, line {part.lineno}") for each in part.names]
        elif isinstance(part, ast.ImportFrom):
            module = resolve_name("." * part.level + (part.module or ""), package)
            place = f"{path}, line {part.lineno}"
            found += [Import(module, each.name, each.asname or each.name, place) for each in part.names]
    return found


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Modules:
    """It reads each file once, so make a new one after an edit."""

    def __init__(self) -> None:
        self.spec, self.file = cache(self._spec), cache(self._file)

    def _spec(self, module: str) -> ModuleSpec | None:
        parent, _, name = module.rpartition(".")
        if not parent:
            return find_spec(name)
        # `find_spec` would import the parent.
        folders = (within := self.spec(parent)) and within.submodule_search_locations
        return PathFinder.find_spec(name, list(folders)) if folders else None

    def _file(self, module: str) -> tuple[str, bytes] | None:
        """Its path as a zip would have it, and its source."""
        if not ((spec := self.spec(module)) and spec.origin and spec.origin.endswith(".py")):
            return None
        ending = "/__init__.py" if spec.submodule_search_locations else ".py"
        return module.replace(".", "/") + ending, Path(spec.origin).read_bytes()

    def named_by(self, asked: Import) -> str:
        """`from x import y` asks for the module x.y if there is one, and otherwise for x."""
        within = f"{asked.module}.{asked.name}"
        return within if asked.name and self.spec(within) else asked.module

    def walk(self, starts: Iterable[Import], follow: Callable[[Import], Iterable[str]]) -> dict[str, bytes]:
        """Each source that is reached, by its path. `follow` gives the modules to which an import leads."""
        found, waiting = dict[str, bytes](), list(starts)
        while waiting:
            for path, source in filter(None, map(self.file, follow(waiting.pop()))):
                if path not in found:
                    found[path] = source
                    waiting += imports_in(path, source)
        return found
