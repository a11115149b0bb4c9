"""Run in Pyodide: import all that the browser may import by name, and write any failure to `failure.txt`."""

import sys
import traceback
from pathlib import Path

sys.path.append("/job/rules.zip")
__import__("browser_start")
for name in __import__("zip_index").MODULES:
    try:
        __import__(name)
    except Exception as error:
        own = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename.removesuffix(".py").partition("/")[0] == name.partition(".")[0]
        ]
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else name
        cause = f"this fails in the browser's Python, with {type(error).__name__}: {error}"
        Path("failure.txt").write_text(f"{place}: {cause}", encoding="utf-8")
        break
