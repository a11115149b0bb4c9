"""Run in Pyodide: compile the sources in `python.zip`, in place, as `pyodide py-compile` does."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

optimize = int(Path("optimize.txt").read_text(encoding="utf-8"))
with ZipFile("python.zip") as archive:
    sources = {name: archive.read(name) for name in archive.namelist()}

with ZipFile("python.zip", "w") as archive:
    for name, source in sources.items():
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        archive.writestr(name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
