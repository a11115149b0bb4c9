"""The Python files that `game.yml` names, and those that they import from the folder. No other is run."""

import ast
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import reduce
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from operator import getitem
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from macros.features.declared.parts import function_named
from macros.kit.cache import digest
from macros.kit.imports import Import, imports_in, module_name
from rules_py.core import RuleError, quoted
from rules_py.declared import did_you_mean
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.declaring.reached_code import reached_from
from site_build.errors import BuildError
from site_build.mistakes import cause_of, one_line
from site_build.project import KIT_PACKAGES
from site_build.runtime.shipped_code import KIT_NEEDS

_IN_THE_BROWSER = {*sys.stdlib_module_names, *KIT_PACKAGES, *KIT_NEEDS}
_TAKEN = {*_IN_THE_BROWSER, "site_build", "browser_start", "zip_index", "compiled_templates", "js", "pyodide"}


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Python's own would leave its bytecode in the author's folder."""
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class _Finder(MetaPathFinder):
    """The folder is never on the path, where any file in it could stand in for a library."""

    def __init__(self) -> None:
        self._paths: dict[str, Path] = {}

    def serve(self, root: Path, files: Sequence[str]) -> None:
        for module in self._paths:
            sys.modules.pop(module, None)
        folders = {each.as_posix() for file in files for each in Path(file).parents[:-1]}
        self._paths = {module_name(name): root / name for name in (*folders, *files)}
        if files and self not in sys.meta_path:
            sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: object = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (found := self._paths.get(name)):
            return None
        if found.suffix == ".py":
            return spec_from_file_location(name, found, loader=_Loader(name, str(found)))
        (spec := ModuleSpec(name, None)).submodule_search_locations = [str(found)]
        return spec


_FINDER = _Finder()


def functions_in(data: Any, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """The place and the text of each `python` setting."""
    items = data.items() if isinstance(data, Mapping) else enumerate(data) if isinstance(data, list) else ()
    for key, value in items:
        is_of_people = keys == ("attack",) or (keys[:1] == ("character",) and len(keys) == 3)
        if key == "python" and isinstance(value, str) and (len(keys) in (0, 2) or is_of_people):
            yield (*keys, key), value
        else:
            yield from functions_in(value, (*keys, key))


class OwnPython:
    """`sources` has each file by its path in the folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.sources: dict[str, bytes] = {}

    @property
    def modules(self) -> list[str]:
        return sorted(map(module_name, self.sources))

    def load(self, file: CheckedYaml) -> None:
        """Import them afresh. A mistake stops the build with one line."""
        named = list(functions_in(file.data))
        for keys, function in named:
            with file.errors_at(*keys):
                self._add(self._module_of(function))
        _FINDER.serve(self._root, list(self.sources))
        for keys, function in named:
            module, _, name = function.rpartition(".")
            try:
                __import__(module)
            except (Exception, SystemExit) as error:
                raise self.mistake_behind(error) or file.error_at(*keys, cause=error) from error
            offered = [key for key, each in vars(sys.modules[module]).items() if callable(each)]
            if name not in offered:
                own = (key for key in offered if function_named(f"{module}.{key}").__module__ == module)
                cause = f"{self._file_of(module)} has no function {quoted(name)}.{did_you_mean(name, own)}"
                raise file.error_at(*keys, cause=cause)

    def _module_of(self, function: str) -> str:
        module = function.rpartition(".")[0]
        if not module or "py" in function.split(".") or not all(map(str.isidentifier, function.split("."))):
            raise RuleError("Name a file and a function: `rules.action` is `def action` in rules.py.")
        if not self._file_of(module):
            advice = did_you_mean(module, (path.stem for path in sorted(self._root.glob("*.py"))))
            raise RuleError(f"The folder has no file {module.replace('.', '/')}.py.{advice}")
        return module

    def _file_of(self, module: str) -> str | None:
        stem = module.replace(".", "/")
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            path = self._root / name
            if path.is_file() and path.resolve().is_relative_to(self._root):
                return name
        return None

    def _add(self, module: str) -> None:
        """With the packages that hold it, and all that each imports from the folder."""
        parts = module.split(".")
        elsewhere = [each for each in sys.path if Path(each).resolve() != self._root]
        library = PathFinder.find_spec(parts[0], elsewhere)
        if parts[0] in _TAKEN or (library and library.origin):
            raise RuleError(f"Python already has a module called {parts[0]}. Give yours another name.")
        for path in (self._file_of(".".join(parts[:depth])) for depth in range(1, len(parts) + 1)):
            if path and path not in self.sources:
                self.sources[path] = (self._root / path).read_bytes()
                for asked in self._imports_in(path):
                    self._follow(asked)

    def _imports_in(self, path: str) -> list[Import]:
        try:
            return imports_in(path, self.sources[path])
        except (SyntaxError, ValueError) as error:
            raise BuildError(one_line(path, getattr(error, "lineno", None), cause_of(error))) from error
        except ImportError as error:
            cause = "Import a file that is beside this one by its name, with no dot before it."
            raise BuildError(one_line(path, None, cause)) from error

    def _follow(self, asked: Import) -> None:
        if asked.module.partition(".")[0] in _IN_THE_BROWSER:
            return
        own = [each for each in (asked.module, f"{asked.module}.{asked.name}") if self._file_of(each)]
        try:
            if not own:
                raise RuleError(
                    f"The folder has no file {asked.module.replace('.', '/')}.py, "
                    "and a reader's browser has only Python's own library and the kit."
                )
            self._add(own[-1])
        except RuleError as error:
            raise BuildError(f"{asked.place}: {error}") from error

    def files(self) -> dict[str, bytes]:
        """As they are now saved, with the templates and styles of any package among them."""
        packages = [(self._root / name).parent for name in self.sources if name.endswith("/__init__.py")]
        paths = [self._root / name for name in self.sources]
        paths += [
            path for each in packages for kind in ("*.html", "*.css") for path in sorted(each.rglob(kind))
        ]
        return {
            path.relative_to(self._root).as_posix(): path.read_bytes() for path in paths if path.is_file()
        }

    def with_versions(self, data: Any) -> Any:
        """The file's settings, with a digest beside each function's name of all the code that it reaches."""
        statements = [each for name in sorted(self.sources) for each in ast.parse(self.sources[name]).body]
        data = deepcopy(data)
        for keys, function in list(functions_in(data)):
            code = map(ast.unparse, reached_from(function.rpartition(".")[2], statements))
            reduce(getitem, keys[:-1], data)[keys[-1]] = f"{function} #{digest(*code)[:6]}"
        return data

    def mistake_behind(self, error: BaseException) -> BuildError | None:
        """If the error came from one of these files, its one line, with the innermost place in them."""
        names = {str(self._root / name): name for name in self.files()}
        if isinstance(error, SyntaxError) and error.filename in names:
            return BuildError(one_line(names[error.filename], error.lineno, cause_of(error)))
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in names:
                cause = cause_of(error) if isinstance(error, Exception) else "This ends the program."
                said = " ".join([*getattr(error, "__notes__", ()), cause])
                return BuildError(one_line(names[frame.filename], frame.lineno, said))
        return self.mistake_behind(error.__cause__) if error.__cause__ else None
