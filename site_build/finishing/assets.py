"""The files that the site adds to MkDocs's, each with a digest of its contents in its address."""

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from macros.kit.cache import cached, digest, digest_of, read_tree, write_tree
from site_build import looks, node
from site_build.project import HERE
from site_build.runtime import bytecode, loader_check, python_zips, workbench_zips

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


def bundled(book: "Book") -> dict[str, bytes]:
    sources = read_tree(HERE / "web") | looks.style_files(book)
    bundler = (HERE / "node" / "bundle.js").read_bytes()
    key = digest(node.packages().parent.name, digest_of(sources), bundler)
    doing = "Bundling the scripts, styles and fonts"

    def bundle(out: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="rulebook-") as folder:
            write_tree(Path(folder), sources)
            node.script("bundle.js", folder, out, doing=doing)

    return read_tree(cached("web", key, doing, bundle))


def _add_runtime(assets: Assets, book: "Book", worker: str, zips: python_zips.Zips) -> dict[str, object]:
    """Returns what `settings.js` describes as a `Runtime`."""
    pyodide = node.packages() / "pyodide"
    files = {
        "wasm": assets.add("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        # Some servers give .mjs the wrong type, and none does so with .js.
        "loader": assets.add("pyodide.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        # Some have the browser unpack a .gz on its way, and it then fails the service worker's check.
        "zips": {name: assets.add(f"{name}.bin", packed) for name, packed in zips.packed.items()},
    }
    return {
        **files,
        "zipsOfWidgets": zips.of_widgets,
        "snapshot": digest(json.dumps(files), worker, book.to_json()),
        "info": bytecode.pyodide_info(),
    }


def _add_workbench(
    assets: Assets, book: "Book", web: dict[str, bytes], zips: python_zips.Zips
) -> dict[str, object]:
    """Returns what `settings.js` describes as a `Workbench`. Only its own page fetches these."""
    from macros.features.workbench.programs import modules_of_rules

    return {
        "page": book.home("workbench")[0],
        "script": assets.add("workbench.js", web["workbench.js"]),
        "files": {
            "frame": assets.add("sandbox-frame.js", web["sandbox_frame.js"]),
            "worker": assets.add("sandbox-worker.js", web["sandbox_worker.js"]),
            "library": assets.add("sandbox-library.zip", workbench_zips.whole_library(zips.packed)),
            "rules": assets.add("sandbox-rules.zip", workbench_zips.own_code(book)),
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

    loader_check.check(node.packages() / "pyodide")
    assets, web, zips = Assets(), bundled(book), zips_of(book)
    for name, font in web.items():
        if name.endswith(".woff2"):  # already named for its contents
            assets.addresses[name.rpartition("-")[0]] = f"{FOLDER}/{name}"
            assets.files[f"{FOLDER}/{name}"] = font
    assets.add("book.css", web["book.css"])

    worker = assets.add("worker.js", web["python_worker.js"])
    # The script names its runtime, so a page can only ever run the Python that it was built with.
    settings: dict[str, object] = {
        "worker": worker,
        "runtime": _add_runtime(assets, book, worker, zips),
        "workbench": _add_workbench(assets, book, web, zips) if "workbench" in book.contents.homes else None,
        "book": book.to_json(),
        "backup": book.home("backup")[0] if "backup" in book.contents.homes else None,
        "pages": pages,
        "ruleTexts": rule_texts,
        "versions": rule_versions(book, rule_texts),
        "offline": offline,
    }
    assets.files["rules.json"] = json.dumps(rule_texts, indent=2).encode()
    assets.add("book.js", f"{{const SETTINGS={json.dumps(settings)};".encode() + web["book.js"] + b"}")
    return assets
