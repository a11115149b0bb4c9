"""A check that Pyodide's loader still works in the way that `web/scripts/pyodide_patches.js` expects."""

from pathlib import Path

from site_build.errors import BuildError

# The text that the patches need in each of Pyodide's files. Its interface to snapshots is private.
RELIED_ON = {
    "pyodide.mjs": (
        "WebAssembly.instantiateStreaming(",
        "{response:fetch(",
        '"python_stdlib.zip"',
        ".createPyodideModule",
        ".lockFileContents",
        "._loadSnapshot",
        ".restoreSnapshot(",
    ),
    "pyodide.asm.mjs": (
        ".config._makeSnapshot",
        "makeMemorySnapshot(",
        'Module["growMemory"]=growMemory',
        "Module.HEAP8.set(t)",
    ),
}


def check(pyodide: Path) -> None:
    """Stop the build if the Pyodide in this folder lacks anything that the patches rely on."""
    for name, texts in RELIED_ON.items():
        source = (pyodide / name).read_text(encoding="utf-8")
        for text in texts:
            if text not in source:
                raise BuildError(
                    f"Pyodide's {name} no longer holds {text!r}, which "
                    "site_build/web/scripts/pyodide_patches.js relies on. "
                    "Mend that file, or pin an earlier pyodide."
                )
