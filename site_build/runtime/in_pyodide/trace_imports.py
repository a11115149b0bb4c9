"""Run in Pyodide: print the file of each module that is loaded, and the stage that first loaded it.

Each line of `wanted.txt` is a stage's name, and then the modules to import. `x?` may be missing.
"""

import sys

with open("wanted.txt", encoding="utf-8") as wanted:  # noqa: PTH123 (pathlib would show up in the trace)
    stages = [line.split() for line in wanted]

missing, loaded = [], dict[str, str]()
for stage, *names in stages:
    for name in names:
        try:
            __import__(name.removesuffix("?"))
        except ImportError:
            missing += [] if name.endswith("?") else [name]
    for module in list(sys.modules.values()):
        # A frozen module has a `__file__` too, but comes in the wasm.
        path = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if ".zip/" in path:
            loaded.setdefault(path.partition(".zip/")[2], stage)

for file, stage in sorted(loaded.items()):
    print(file, stage)
if missing:
    print("MISSING", missing[0])
