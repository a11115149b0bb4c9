"""A first build of a long book, beside bare Material's."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.common import SCRATCH, Row
from benchmarks.other_books import bare, lengthen
from tools.checkout import MKDOCS, ROOT, RULEBOOK

_RUNS = 3


def _seconds(program: list[str], book: Path) -> float:
    shutil.rmtree(book / "site", ignore_errors=True)
    began = time.perf_counter()
    subprocess.run([*program, "build"], cwd=book, check=True, capture_output=True)
    return time.perf_counter() - began


def run() -> Iterator[Row]:
    books = {
        pages: lengthen(shutil.copytree(ROOT / "site_build/starter", Path(SCRATCH.name, str(pages))), pages)
        for pages in (500, 1000)
    }
    builds = [(RULEBOOK, books[500]), (RULEBOOK, books[1000]), (MKDOCS, bare(books[1000]))]
    _seconds(*builds[0])  # which fills the cache with the starter's Python
    half, ours, theirs = map(
        median, zip(*([_seconds(*each) for each in builds] for _ in range(_RUNS)), strict=True)
    )
    figure = f"{ours:.1f} s against {theirs:.1f} s: {ours / theirs:.1f}"
    yield Row("A first build of 1,000 pages, against bare Material", figure, "at most 4", ours <= 4 * theirs)
    yield Row("The same, against 500 pages", f"{ours / half:.2f}", "at most 2", ours <= 2 * half)
