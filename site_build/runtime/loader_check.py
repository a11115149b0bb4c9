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

# The interface to snapshots is private. These are its parts that the patches use, in each file.
SNAPSHOTS_RELY_ON = {
    "pyodide.mjs": ("._loadSnapshot", ".restoreSnapshot("),
    "pyodide.asm.mjs": (
        ".config._makeSnapshot",
        "makeMemorySnapshot(",
        'Module["growMemory"]=growMemory',
        "Module.HEAP8.set(t)",
    ),
}


def _check(file: Path, texts: tuple[str, ...]) -> None:
    source = file.read_text(encoding="utf-8")
    for text in texts:
        if text not in source:
            raise BuildError(
                f"Pyodide's {file.name} no longer holds {text!r}, which "
                "site_build/web/scripts/pyodide_patches.js relies on. "
                "Mend that file, or pin an earlier pyodide."
            )


def check(loader: Path) -> None:
    """Stop the build if `pyodide.mjs` lacks anything that the patches rely on."""
    _check(loader, RELIED_ON)


def check_snapshots(pyodide: Path) -> None:
    for name, texts in SNAPSHOTS_RELY_ON.items():
        _check(pyodide / name, texts)
