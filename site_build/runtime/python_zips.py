"""The browser's Python, as bytecode: a library trimmed to what is imported, and the rules and widgets."""

import ast
from importlib import import_module
from pathlib import Path

from macros._cache import cached, digest, digest_of, read_tree
from site_build import node
from site_build.runtime import bytecode
from site_build.runtime.bytecode import Files

_OURS = ("rules_py", "macros")
_BUILD_ONLY = ("macros/_book/", "macros/_cache.py", "macros/templates/book/")
_THIRD_PARTY = ("jinja2", "markupsafe")

# Imported only when they are needed, where neither our source nor a trace shows them.
_LAZY = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "jinja2.debug",
    "traceback",
    "zipfile",
)


def _package(name: str, pattern: str = "*.py") -> Files:
    folder = Path(import_module(name).__path__[0])
    return {f"{name}/{path}": source for path, source in read_tree(folder, pattern).items()}


def _shipped(files: Files) -> Files:
    return {name: source for name, source in files.items() if not name.startswith(_BUILD_ONLY)}


def _our_modules() -> Files:
    return _shipped({name: source for package in _OURS for name, source in _package(package).items()})


def _our_templates() -> Files:
    return _shipped(_package("macros", "*.html"))


def our_sources() -> Files:
    """Our modules, and each template as the module that Jinja makes of it."""
    from jinja2 import ModuleLoader

    from macros._render import environment

    sources = _our_modules()
    for path, source in _our_templates().items():
        name = path.removeprefix("macros/templates/")
        module = environment().compile(source.decode(), name, name, raw=True, defer_init=True)
        sources[f"macros/templates/{ModuleLoader.get_module_filename(name)}"] = module.encode()
    return sources


def third_party_sources() -> Files:
    return {name: source for package in _THIRD_PARTY for name, source in _package(package).items()}


def stock_library() -> Files:
    return bytecode.unzipped(node.packages() / "pyodide" / "python_stdlib.zip")


def _imports(modules: Files) -> list[str]:
    """Every outside module that our code names, even within a function. `x.y?` may not be a module."""
    names = set(_LAZY)
    for path, source in modules.items():
        for part in ast.walk(ast.parse(source, path)):
            if isinstance(part, ast.Import):
                names.update(alias.name for alias in part.names)
            elif isinstance(part, ast.ImportFrom) and part.module and not part.level:
                names.update([part.module, *(f"{part.module}.{alias.name}?" for alias in part.names)])
    return sorted(name for name in names if name.partition(".")[0] not in _OURS)


def _tools() -> str:
    """A digest of all that does the compiling."""
    programs = digest_of(read_tree(bytecode.PROGRAMS, "*.py"))
    return digest(node.packages().parent.name, bytecode.compiler(), programs, Path(__file__).read_bytes())


def _library(imports: list[str], tools: str) -> Path:
    packages = third_party_sources()
    tools = digest(tools, digest_of(packages))

    def trace(folder: Path) -> None:
        (folder / "wanted.txt").write_text("\n".join(imports), encoding="utf-8")
        (folder / "packages.zip").write_bytes(bytecode.zipped(packages))
        loaded = node.in_pyodide(bytecode.PROGRAMS / "trace_imports.py", folder, "Tracing imports")
        (folder / "loaded.txt").write_text("\n".join(sorted(set(loaded.split()))), encoding="utf-8")

    traced = cached("trace", digest(tools, *imports), "Finding what the browser's Python imports", trace)
    loaded = (traced / "loaded.txt").read_text(encoding="utf-8").split()

    def compile_library(folder: Path) -> None:
        everything = stock_library() | packages
        # Pyodide reads its own docstrings as it starts. Nothing else needs them.
        own = {name: everything[name] for name in loaded if name.startswith(("pyodide/", "_pyodide/"))}
        rest = {name: everything[name] for name in loaded if name not in own}
        (folder / "library.zip").write_bytes(
            bytecode.zipped(bytecode.compiled(own) | bytecode.compiled(rest, lean=True))
        )

    doing = f"Compiling {len(loaded)} library modules with {bytecode.compiler()}"
    return cached("library", digest(tools, *loaded), doing, compile_library) / "library.zip"


def python_zips() -> dict[str, Path]:
    """The library changes seldom, so it is compiled, and fetched, apart from our code."""
    modules, tools = _our_modules(), _tools()

    def compile_ours(folder: Path) -> None:
        library = _library(_imports(modules), tools)
        (folder / "library.zip").write_bytes(library.read_bytes())
        (folder / "rules.zip").write_bytes(bytecode.zipped(bytecode.compiled(our_sources(), library)))

    key = digest(tools, digest_of(modules | _our_templates() | third_party_sources()))
    folder = cached("rules", key, f"Compiling the rules and widgets with {bytecode.compiler()}", compile_ours)
    return {name: folder / f"{name}.zip" for name in ("library", "rules")}
