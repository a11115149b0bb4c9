"""A check that Pyodide's loader still works in the way that `web/scripts/pyodide_patches.js` expects."""

from pathlib import Path

from site_build.errors import BuildError

RELIED_ON = (
    "WebAssembly.instantiateStreaming(",
    "{response:fetch(",
    '"python_stdlib.zip"',
    ".createPyodideModule",
    ".lockFileContents",
)


def check(loader: Path) -> None:
    """Stop the build if `pyodide.mjs` lacks anything that the patches rely on."""
    source = loader.read_text(encoding="utf-8")
    for text in RELIED_ON:
        if text not in source:
            raise BuildError(
                f"Pyodide's {loader.name} no longer holds {text!r}, which "
                "site_build/web/scripts/pyodide_patches.js relies on. "
                "Mend that file, or pin an earlier pyodide."
            )
