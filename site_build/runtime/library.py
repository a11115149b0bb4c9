"""The standard library and Jinja, trimmed to what is imported, and compiled."""

import json
from pathlib import Path

from macros.kit.cache import cached, digest, digest_of
from site_build import node
from site_build.errors import BuildError
from site_build.runtime import bytecode, library_patches
from site_build.runtime.annotations import without_annotations
from site_build.runtime.bytecode import Files
from site_build.runtime.shipped_code import KIT_NEEDS, package_sources

# Imported by a computed name or after a failure, where neither our source nor a trace shows them.
_LAZY = (
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    *("email.parser", "email.message", "traceback", "jinja2.debug"),
)


def third_party_sources() -> Files:
    return {name: source for package in KIT_NEEDS for name, source in package_sources(package).items()}


def stock_library() -> Files:
    return bytecode.unzipped(node.packages() / "pyodide" / "python_stdlib.zip")


def trimmed(outside: dict[str, str], tools: str) -> Path:
    """A folder with the bytecode of `outside`, which is all that the book's code imports, and where.

    That is `library.zip`. `unedited.zip` has what else Python imports as it starts if it is not edited.
    """
    stages = {"library": [*_LAZY, *sorted(outside)], "unedited": library_patches.LEFT_OUT}
    tools = digest(tools, digest_of(third_party_sources()))

    def sources() -> Files:
        return library_patches.patched(stock_library() | third_party_sources())

    def trace(folder: Path) -> None:
        lines = (" ".join([name, *modules]) for name, modules in stages.items())
        (folder / "wanted.txt").write_text("\n".join(lines), encoding="utf-8")
        (everything := folder / "everything.zip").write_bytes(bytecode.zipped(sources(), stored=True))
        found = node.in_pyodide(bytecode.PROGRAMS / "trace_imports.py", folder, "Tracing imports", everything)
        everything.unlink()
        if missing := found.partition("MISSING ")[2].strip():
            raise BuildError(f"{outside[missing]}: the browser's Python has no {missing}.")
        loaded = dict(line.split() for line in found.splitlines() if ".py " in line)
        (folder / "loaded.json").write_text(json.dumps(loaded), encoding="utf-8")

    traced = cached("trace", digest(tools, repr(stages)), "Finding what the browser's Python imports", trace)
    zip_of: dict[str, str] = json.loads((traced / "loaded.json").read_bytes())

    def compile_library(folder: Path) -> None:
        wanted = {name: source for name, source in sources().items() if name in zip_of}
        # Pyodide's own modules read their annotations.
        wanted |= {
            name: without_annotations(wanted[name]) for name in third_party_sources() if name in wanted
        }
        code = bytecode.compiled(wanted, lean=True)
        for stage in stages:
            files = {path: code[path] for path in code if zip_of[path.removesuffix("c")] == stage}
            (folder / f"{stage}.zip").write_bytes(bytecode.zipped(files, stored=True))

    doing = f"Compiling {len(zip_of)} library modules with {bytecode.compiler()}"
    return cached("library", digest(tools, repr(zip_of)), doing, compile_library)
