"""The files that the site adds to MkDocs's, each with a digest of its contents in its address."""

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from macros.kit.cache import cached, digest, digest_of, read_tree, write_tree
from rules_py.core import ENGLISH, spoken
from site_build import looks, node
from site_build.languages.for_browser import for_python, for_scripts
from site_build.project import HERE
from site_build.runtime import bytecode, loader_check, python_zips, workbench_zips
from site_build.runtime.shipped_code import shipped_code
from site_build.search.language import script_files

if TYPE_CHECKING:
    from macros.kit import Book

FOLDER = "assets/book"

ZipsOf = Callable[["Book"], python_zips.Zips]


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, contents: bytes) -> str:
        stem, _, ending = name.rpartition(".")
        self.addresses[name] = address = f"{FOLDER}/{stem}-{digest(contents)}.{ending}"
        self.files[address] = contents
        return address

    def copy(self) -> "Assets":
        return Assets(dict(self.files), dict(self.addresses))


def bundled(book: "Book") -> dict[str, bytes]:
    sources = read_tree(HERE / "web") | looks.style_files(book) | script_files()
    bundler = (HERE / "node" / "bundle.js").read_bytes()
    key = digest(repr(node.pinned()), digest_of(sources), bundler)
    doing = "Bundling the scripts, styles and fonts"

    def bundle(out: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="rulebook-") as folder:
            write_tree(Path(folder), sources)
            node.script("bundle.js", folder, out, doing=doing)

    return read_tree(cached("web", key, doing, bundle))


@cache
def _pyodide() -> Assets:
    loader_check.check(folder := node.packages() / "pyodide")
    assets = Assets()
    assets.add("pyodide.wasm", (folder / "pyodide.asm.wasm").read_bytes())
    # Some servers give .mjs the wrong type, and none does so with .js.
    assets.add("pyodide.js", (folder / "pyodide.asm.mjs").read_bytes())
    return assets


def _goes_with_python(book: "Book") -> bool:
    """A declared game may hold a whole bestiary, which no page needs until Python starts."""
    return bool(book.contents.declarations and book.rules)


@lru_cache(maxsize=1)  # a book is opened afresh whenever its code or its language has changed
def _python(book: "Book", zips_of: ZipsOf) -> Assets:
    assets, zips = _pyodide().copy(), zips_of(book)
    # Some servers have the browser unpack a .gz on its way, and it then fails the service worker's check.
    assets.add("library.bin", zips.library)
    more = {"book.json": book.to_json().encode()} if _goes_with_python(book) else {}
    if spoken() != ENGLISH:
        language = for_python(spoken(), shipped_code(book).code, python_zips.templates_of(book).values())
        more["language.json"] = json.dumps(language, ensure_ascii=False, separators=(",", ":")).encode()
    assets.add("rules.bin", bytecode.with_files(zips.rules, more) if more else zips.rules)
    if "workbench" in book.contents.homes:
        assets.add("sandbox-library.zip", workbench_zips.whole_library(zips.compiled_library))
        assets.add("sandbox-rules.bin", workbench_zips.own_code(book))
    return assets


def _runtime(assets: Assets, book: "Book", worker: str) -> dict[str, object]:
    """What `settings.js` describes as a `Runtime`."""
    names = {"wasm": "pyodide.wasm", "loader": "pyodide.js", "library": "library.bin", "rules": "rules.bin"}
    files = {part: assets.addresses[name] for part, name in names.items()}
    snapshot = digest(*files.values(), worker, book.to_json())
    return {**files, "snapshot": snapshot, "info": bytecode.pyodide_info()}


def _add_workbench(assets: Assets, book: "Book", web: dict[str, bytes]) -> dict[str, object]:
    """Returns what `settings.js` describes as a `Workbench`. Only its own page fetches these."""
    from macros.features.workbench.programs import modules_of_rules

    return {
        "script": assets.add("workbench.js", web["workbench.js"]),
        "files": {
            "frame": assets.add("sandbox-frame.js", web["sandbox_frame.js"]),
            "worker": assets.add("sandbox-worker.js", web["sandbox_worker.js"]),
            "library": assets.addresses["sandbox-library.zip"],
            "rules": assets.addresses["sandbox-rules.bin"],
        },
        "modules": modules_of_rules(book),
    }


def gather(
    book: "Book",
    pages: list[str],
    rule_texts: dict[str, str],
    *,
    offline: bool,
    zips_of: ZipsOf = python_zips.python_zips,
) -> Assets:
    from macros.features.errata.versions import rule_versions

    assets, web = _python(book, zips_of).copy(), bundled(book)
    for name, font in web.items():
        if name.endswith(".woff2"):  # already named for its contents
            assets.addresses[name.rpartition("-")[0]] = f"{FOLDER}/{name}"
            assets.files[f"{FOLDER}/{name}"] = font
    assets.add("book.css", web["book.css"])

    worker = assets.add("worker.js", web["python_worker.js"])
    # The script names its runtime, so a page can only ever run the Python that it was built with.
    settings: dict[str, object] = {
        "worker": worker,
        "runtime": _runtime(assets, book, worker),
        "workbench": _add_workbench(assets, book, web) if "workbench" in book.contents.homes else None,
        "book": "" if _goes_with_python(book) else book.to_json(),
        "backup": book.home("backup")[0] if "backup" in book.contents.homes else None,
        "pages": pages,
        "ruleTexts": rule_texts,
        "versions": rule_versions(book, rule_texts),
        "offline": offline,
    }
    assets.files["rules.json"] = json.dumps(rule_texts, indent=2).encode()
    start = f"{for_scripts(spoken())}{{const SETTINGS={json.dumps(settings)};"
    assets.add("book.js", start.encode() + web["book.js"] + b"}")
    return assets
