"""Compiling Python sources to a zip of the browser's bytecode."""

import gzip
import io
import json
import os
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from site_build import node
from site_build.errors import BuildError

PROGRAMS = Path(__file__).with_name("in_pyodide")

Files = dict[str, bytes]


def zipped(files: Files, *, stored: bool = False) -> bytes:
    """The same files always give the same bytes, so an unchanged runtime keeps its address."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(
                ZipInfo(name), files[name], ZIP_STORED if stored else ZIP_DEFLATED, compresslevel=9
            )
    return buffer.getvalue()


def unzipped(path: Path | io.BytesIO) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def unpacked(packed: bytes) -> Files:
    """The files of a zip that has been gzipped whole."""
    return unzipped(io.BytesIO(gzip.decompress(packed)))


def pyodide_info() -> dict[str, str]:
    lock_file = node.packages() / "pyodide" / "pyodide-lock.json"
    info: dict[str, str] = json.loads(lock_file.read_bytes())["info"]
    return info


def compiler() -> str:
    """pyodide-build writes the host's bytecode, so it serves only if the host's Python is the browser's."""
    browsers = pyodide_info()["python"].split(".")[:2]
    usable = browsers == [str(part) for part in sys.version_info[:2]] and find_spec("pyodide_build")
    chosen = os.environ.get("RULEBOOK_COMPILER") or ("pyodide-build" if usable else "pyodide")
    if chosen != "pyodide" and not (chosen == "pyodide-build" and usable):
        raise BuildError(
            f"RULEBOOK_COMPILER is {chosen!r}. It may be 'pyodide', or 'pyodide-build' on Python "
            f"{'.'.join(browsers)} with that package installed."
        )
    return chosen


def compiled(sources: Files, library: Path | None = None, *, lean: bool = False) -> Files:
    """The browser's bytecode for each source.

    `library` is a compiled standard library, with which Pyodide starts sooner. `lean` leaves out docstrings
    and asserts.
    """
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "python.zip")
        archive.write_bytes(zipped(sources, stored=True))
        doing = "Compiling the browser's Python"
        if compiler() == "pyodide-build":
            node.run(
                [sys.executable, *["-OO"] * lean, "-m", "pyodide_cli", "py-compile", "--silent", archive],
                doing,
            )
        else:
            Path(folder, "optimize.txt").write_text("2" if lean else "0", encoding="utf-8")
            node.in_pyodide(PROGRAMS / "compile_zip.py", Path(folder), doing, library)
        # A header holds its source's date, which nothing reads and which would change the zip's digest.
        return {name: code[:4] + bytes(12) + code[16:] for name, code in unzipped(archive).items()}
