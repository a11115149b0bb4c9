"""Run in Pyodide: import the modules that `wanted.txt` lists, and print the file of each that was loaded."""

import sys

sys.path.append("packages.zip")
with open("wanted.txt", encoding="utf-8") as wanted:  # noqa: PTH123 (pathlib would show up in the trace)
    names = wanted.read().split()

missing = []
for name in names:
    # `from x import y` asks for x.y, which is a module only sometimes.
    try:
        __import__(name.removesuffix("?"))
    except ImportError:
        missing += [] if name.endswith("?") else [name]

for module in list(sys.modules.values()):
    path = getattr(module, "__file__", None)
    if isinstance(path, str) and ".zip/" in path:
        print(path.partition(".zip/")[2])
if missing:
    print("MISSING", missing[0])
