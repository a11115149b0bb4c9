"""Building a book ten times as long."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.common import Row, checkout
from tools.checkout import RULEBOOK

TIMES = 10
_PRINT_PEAK_MEMORY = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def _lengthen(folder: Path) -> None:
    """Every page gets copies beside it, but for what has one home: a rule's anchor, and the workbench."""
    docs, config = folder / "docs", yaml.safe_load((folder / "mkdocs.yml").read_bytes())
    pages = sorted(docs.rglob("*.md"))
    for copy in range(1, TIMES):
        for page in pages:
            text = re.sub(r'\{\{ rule\("([a-z-]+)"\) \}\}', r"## \1", page.read_text(encoding="utf-8"))
            text = re.sub(r"\{\{ workbench\(.*\) \}\}", "", text)
            page.with_stem(f"{page.stem}-{copy}").write_text(text, encoding="utf-8")
        config["nav"].append(
            {
                f"Copy {copy}": [
                    page.with_stem(f"{page.stem}-{copy}").relative_to(docs).as_posix() for page in pages
                ]
            }
        )
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), encoding="utf-8")


def _build(folder: Path) -> tuple[float, float]:
    """Seconds, and the most memory in use."""
    # A process's peak starts at its parent's size, so the build needs a small parent.
    began = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", _PRINT_PEAK_MEMORY, *RULEBOOK, "build"], cwd=folder)
    return time.perf_counter() - began, int(peak)


def run() -> Iterator[Row]:
    folder = checkout("long")
    short = _build(folder)
    _lengthen(folder)
    slower, larger = (long / usual for long, usual in zip(_build(folder), short, strict=True))
    figure = f"{slower:.1f} times the {short[0]:.1f} s, and {larger:.1f} times the memory"
    yield Row("Building ten times the pages", figure, f"at most {TIMES} times", max(slower, larger) <= TIMES)
