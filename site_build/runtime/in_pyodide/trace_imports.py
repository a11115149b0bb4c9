"""Run in Pyodide: import the modules that `wanted.txt` lists, and print the file of each that was loaded."""

import sys

sys.path.append("packages.zip")
with open("wanted.txt", encoding="utf-8") as wanted:  # noqa: PTH123 (pathlib would show up in the trace)
    for name in wanted.read().split():
        # `from x import y` asks for x.y, which is a module only sometimes.
        try:
            __import__(name.removesuffix("?"))
        except ModuleNotFoundError:
            if not name.endswith("?"):
                sys.exit(f"The rules or the widgets import {name}, which the browser's Python does not have.")

for module in list(sys.modules.values()):
    path = getattr(module, "__file__", None)
    if isinstance(path, str) and ".zip/" in path:
        print(path.partition(".zip/")[2])
