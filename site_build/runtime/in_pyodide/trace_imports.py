"""Run in Pyodide: print the file of each module that is loaded, and the stage that first loaded it.

Each line of `wanted.txt` is a stage's name, and then the modules to import.
"""

import sys

with open("wanted.txt", encoding="utf-8") as wanted:  # noqa: PTH123 (pathlib would show up in the trace)
    stages = [line.split() for line in wanted]

missing, loaded = [], dict[str, str]()
for stage, *names in stages:
    for name in names:
        # `from x import y` asks for x.y, which is a module only sometimes.
        try:
            __import__(name.removesuffix("?"))
        except ImportError:
            missing += [] if name.endswith("?") else [name]
    for module in list(sys.modules.values()):
        path = getattr(module, "__file__", None)
        if isinstance(path, str) and ".zip/" in path:
            loaded.setdefault(path.partition(".zip/")[2], stage)

for file, stage in sorted(loaded.items()):
    print(file, stage)
if missing:
    print("MISSING", missing[0])
