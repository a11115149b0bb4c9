"""From tapping a shared link to seeing what it holds, in a new tab, on a slow processor."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.common import Row, profile, python_of, site
from benchmarks.pages import SHARED_LINK, SHARED_LINK_IS
from benchmarks.slow_processor import slowed
from benchmarks.startup import RUNS, first_answer, stock_site, wait_until_kept
from tools.host import Host

SLOWER = 4

_OPENED = "rule-widget[data-state=ready] [data-notice=info]"
_TIME_SOME_WORK = """() => {
  const began = performance.now();
  pyodide.runPython("sum(number * number for number in range(1_000_000))");
  return performance.now() - began;
}"""


def _measure(folder: Path) -> tuple[float, float]:
    """The time to open the link, and how many times as long the same Python takes in the worker meanwhile."""
    with Host({"/": folder}, compress=True) as host, profile() as context:
        page, _ = first_answer(context, host)
        wait_until_kept(page)
        plain = median(python_of(page).evaluate(_TIME_SOME_WORK) for _ in range(RUNS))
        times = []
        with slowed(context, SLOWER):
            slow = median(python_of(page).evaluate(_TIME_SOME_WORK) for _ in range(RUNS))
            for _ in range(RUNS):
                page.close()
                page, visit = first_answer(context, host, SHARED_LINK, _OPENED)
                times.append(visit.elapsed)
    return median(times), slow / plain


def run() -> Iterator[Row]:
    """`BESIDE` may name the folder of another built site, such as an earlier commit's."""
    sites = {"": site(), ", on stock Pyodide": stock_site()}
    if beside := os.environ.get("BESIDE"):
        sites[f", in {Path(beside).name}"] = Path(beside)
    for which, folder in sites.items():
        elapsed, slower = _measure(folder)
        yield Row(
            f"{SHARED_LINK_IS}, warm, with the processor slowed {SLOWER} times{which}",
            f"{elapsed:.0f} ms, with the worker {slower:.1f} times as slow",
        )
