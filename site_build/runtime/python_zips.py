"""The browser's Python, as bytecode: a library trimmed to what is imported, and the rules and widgets."""

from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import ModuleLoader

from macros.kit.cache import cached, digest, digest_of, read_tree
from site_build import mistakes, node
from site_build.errors import BuildError
from site_build.runtime import bytecode
from site_build.runtime.bytecode import Files
from site_build.runtime.shipped_code import KIT_NEEDS, package_sources, shipped_code

if TYPE_CHECKING:
    from macros.kit import Book

# Imported only when they are needed, where neither our source nor a trace shows them.
_LAZY = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "jinja2.debug",
    "traceback",
    "zipfile",
)


def _templates(book: "Book") -> dict[str, Path]:
    """Each by its name. Those under `pages/` are drawn at build time alone."""
    from macros.kit.for_features import templates_folder

    found = {}
    for prefix, package in book.contents.template_packages.items():
        folder = Path(templates_folder(package))
        for path in sorted(folder.rglob("*.html")):
            if not (name := path.relative_to(folder).as_posix()).startswith("pages/"):
                found[f"{prefix}/{name}"] = path
    return found


def template_modules(book: "Book") -> Files:
    """Each template as the module that Jinja makes of it."""
    from macros.kit.for_features import COMPILED_TEMPLATES

    modules = {}
    for name, path in _templates(book).items():
        with mistakes.in_a_game(book.contents.games.get(name.partition("/")[0], "")):
            source = path.read_text(encoding="utf-8")
            module = book.templates.compile(source, name, str(path), raw=True, defer_init=True)
        modules[f"{COMPILED_TEMPLATES}/{ModuleLoader.get_module_filename(name)}"] = module.encode()
    return modules


def third_party_sources() -> Files:
    return {name: source for package in KIT_NEEDS for name, source in package_sources(package).items()}


def stock_library() -> Files:
    return bytecode.unzipped(node.packages() / "pyodide" / "python_stdlib.zip")


def _tools() -> str:
    """A digest of all that does the compiling."""
    programs = digest_of(read_tree(bytecode.PROGRAMS, "*.py"))
    return digest(node.packages().parent.name, bytecode.compiler(), programs, Path(__file__).read_bytes())


def _library(outside: dict[str, str], tools: str) -> Path:
    packages, imports = third_party_sources(), sorted({*outside, *_LAZY})
    tools = digest(tools, digest_of(packages))

    def trace(folder: Path) -> None:
        (folder / "wanted.txt").write_text("\n".join(imports), encoding="utf-8")
        (folder / "packages.zip").write_bytes(bytecode.zipped(packages))
        loaded = node.in_pyodide(bytecode.PROGRAMS / "trace_imports.py", folder, "Tracing imports")
        if missing := loaded.partition("MISSING ")[2].strip():
            raise BuildError(f"{outside[missing]}: the browser's Python has no {missing}.")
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


def _try_importing(book: "Book", folder: Path) -> None:
    """A module may read a file, or import by a name that it works out, which only running it will show."""
    from macros.features.book import modules_for_browser

    (folder / "wanted.txt").write_text("\n".join(modules_for_browser(book)), encoding="utf-8")
    program, doing = bytecode.PROGRAMS / "import_all.py", "Trying the browser's Python"
    node.in_pyodide(program, folder, doing, folder / "library.zip")
    if (failure := folder / "failure.txt").exists():
        raise BuildError(" ".join(failure.read_text(encoding="utf-8").split()))


def python_zips(book: "Book") -> dict[str, Path]:
    """The library changes seldom, so it is compiled, and fetched, apart from the book's code."""
    shipped, tools = shipped_code(book), _tools()
    code = shipped.own | shipped.packages

    def compile_ours(folder: Path) -> None:
        sources = code | template_modules(book)
        library = _library(shipped.outside, tools)
        (folder / "library.zip").write_bytes(library.read_bytes())
        (folder / "rules.zip").write_bytes(bytecode.zipped(bytecode.compiled(sources, library)))
        _try_importing(book, folder)

    templates = {name: path.read_bytes() for name, path in _templates(book).items()}
    key = digest(tools, digest_of(code | templates | third_party_sources()))
    folder = cached("rules", key, f"Compiling the rules and widgets with {bytecode.compiler()}", compile_ours)
    return {name: folder / f"{name}.zip" for name in ("library", "rules")}
