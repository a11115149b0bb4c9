"""The browser's Python, as zips of bytecode."""

import gzip
import json
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import ModuleLoader

from macros.kit.cache import cached, digest, digest_of, read_tree
from site_build import mistakes, node
from site_build.errors import BuildError
from site_build.runtime import bytecode, library, zip_layout
from site_build.runtime.bytecode import Files
from site_build.runtime.shipped_code import Shipped, module_name, shipped_code

if TYPE_CHECKING:
    from macros.kit import Book


class Zips(NamedTuple):
    """`packed` has each zip by its name, gzipped. `of_widgets` names those that each widget needs."""

    packed: Files
    of_widgets: dict[str, list[str]]


def templates_of(book: "Book") -> dict[str, Path]:
    """The browser's templates, by name. Those under `pages/` are left out, as only the build draws them."""
    from macros.kit.for_features import templates_folder

    found = {}
    for prefix, package in book.contents.template_packages.items():
        folder = Path(templates_folder(package))
        for path in sorted(folder.rglob("*.html")):
            if not (name := path.relative_to(folder).as_posix()).startswith("pages/"):
                found[f"{prefix}/{name}"] = path
    return found


def template_module(book: "Book", name: str, path: Path) -> Files:
    """The module that Jinja makes of a template."""
    from macros.kit.for_features import COMPILED_TEMPLATES

    with mistakes.in_a_game(book.contents.games.get(name.partition("/")[0], "")):
        source = path.read_text(encoding="utf-8")
        module = book.templates.compile(source, name, str(path), raw=True, defer_init=True)
    return {f"{COMPILED_TEMPLATES}/{ModuleLoader.get_module_filename(name)}": module.encode()}


def template_modules(book: "Book") -> Files:
    from macros.kit.for_features import COMPILED_TEMPLATES

    modules = {f"{COMPILED_TEMPLATES}/__init__.py": b""}
    for name, path in templates_of(book).items():
        modules |= template_module(book, name, path)
    return modules


def mounting_modules(book: "Book", needed: dict[str, tuple[str, ...]]) -> Files:
    from macros.features.book import modules_for_browser

    index = {"ZIPS_OF": needed, "MODULES": modules_for_browser(book), "TEMPLATES": list(templates_of(book))}
    return {
        "mounted_zips.py": (bytecode.PROGRAMS / "mounted_zips.py").read_bytes(),
        "zip_index.py": "".join(f"{name} = {value!r}\n" for name, value in index.items()).encode(),
    }


def _tools() -> str:
    """A digest of all that does the compiling."""
    programs = digest_of(read_tree(Path(__file__).parent, "*.py"))
    return digest(node.packages().parent.name, bytecode.compiler(), programs)


def _try_importing(book: "Book", folder: Path) -> None:
    """Import every module in Pyodide, since only that shows one that reads a file or computes an import."""
    from macros.features.book import modules_for_browser

    (folder / "wanted.txt").write_text("\n".join(modules_for_browser(book)), encoding="utf-8")
    program, doing = bytecode.PROGRAMS / "import_all.py", "Trying the browser's Python"
    node.in_pyodide(program, folder, doing, folder / "library.zip")
    if (failure := folder / "failure.txt").exists():
        raise BuildError(" ".join(failure.read_text(encoding="utf-8").split()))


def _write_zips(book: "Book", shipped: Shipped, tools: str, folder: Path) -> None:
    from macros.kit.for_features import COMPILED_TEMPLATES

    code, templates = shipped.code, template_modules(book)
    zip_of = zip_layout.zips_of_code(book, code)
    of_the_kit = {
        path: code[path] for path in code if zip_of[module_name(path)].startswith(("rules", "feature-"))
    }
    imported = zip_layout.import_graph(of_the_kit | mounting_modules(book, {}), at_once=False).values()
    trimmed = library.trimmed(shipped.outside, set().union(*imported), tools)

    zip_of |= {module_name(path): name for path, name in trimmed.zip_of.items()}
    for name in templates_of(book):
        module = f"{COMPILED_TEMPLATES}.{ModuleLoader.get_template_key(name)}"
        zip_of[module] = zip_layout.zip_of_template(book, name)
    needed = zip_layout.zips_needed(code, zip_of)
    compiled = bytecode.compiled(code | templates | mounting_modules(book, needed), trimmed.whole)

    zips: dict[str, Files] = {}
    for path, contents in (bytecode.unzipped(trimmed.whole) | compiled).items():
        zips.setdefault(zip_of.get(module_name(path.removesuffix("c")), "rules"), {})[path] = contents
    for name, files in zips.items():
        (folder / f"{name}.zip").write_bytes(bytecode.zipped(files, stored=True))
    _try_importing(book, folder)
    # Packed whole, they are smaller than packed a file at a time, and the browser unpacks sooner than Python.
    for file in list(folder.glob("*.zip")):
        file.with_suffix(".gz").write_bytes(gzip.compress(file.read_bytes(), compresslevel=7, mtime=0))
        file.unlink()
    (folder / "widgets.json").write_text(
        json.dumps(zip_layout.zips_of_widgets(book, needed)), encoding="utf-8"
    )


def python_zips(book: "Book") -> Zips:
    shipped, tools = shipped_code(book), _tools()
    templates = {name: path.read_bytes() for name, path in templates_of(book).items()}
    sources = shipped.code | templates | library.third_party_sources()
    key = digest(tools, digest_of(sources), *book.contents.games.values())
    doing = f"Compiling the rules and widgets with {bytecode.compiler()}"
    folder = cached("rules", key, doing, lambda folder: _write_zips(book, shipped, tools, folder))
    packed = {name.removesuffix(".gz"): contents for name, contents in read_tree(folder, "*.gz").items()}
    return Zips(packed, json.loads((folder / "widgets.json").read_bytes()))
