"""From opening a chapter to its first live answer, beside the same page on stock Pyodide."""

import shutil
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from benchmarks.common import SCRATCH, Row, book, profile, site
from benchmarks.pages import CHAPTER, CHAPTER_WIDGET
from site_build import node
from site_build.finishing import assets, offline
from site_build.runtime import bytecode, python_zips
from site_build.runtime.shipped_code import shipped_code
from tools.host import Host, Line

RUNS = 5

_PHASES = ("the page", "fetching and compiling the wasm", "starting Python", "importing", "answering")
_MARKS = """[0, ...performance.getEntriesByType("mark").map((mark) => mark.startTime)]
  .map((time) => time + performance.timeOrigin)"""
_STOPWATCH = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("[data-widget=WIDGET][data-state=ready]")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
""".replace("WIDGET", CHAPTER_WIDGET)


@cache
def stock_site() -> Path:
    """The same site, with Pyodide's own library untouched, and our Python and Jinja as source."""
    folder = shutil.copytree(site(), Path(SCRATCH.name, "stock"), dirs_exist_ok=True)
    (library,), (rules,) = (folder.glob(f"assets/book/{name}-*.zip") for name in ("library", "rules"))
    shutil.copy(node.packages() / "pyodide" / "python_stdlib.zip", library)
    ours = shipped_code(book()).own | python_zips.template_modules(book())
    rules.write_bytes(bytecode.zipped(ours | python_zips.third_party_sources()))
    offline.write_worker(folder, assets.bundled(book())["service_worker.js"])
    return folder


class Visit(NamedTuple):
    """`sent` is the bytes by the time of the answer, and `phases` how long each of `_PHASES` took."""

    elapsed: float
    sent: int
    phases: list[float]


def first_answer(context: BrowserContext, host: Host) -> Visit:
    page = context.new_page()
    page.add_init_script(_STOPWATCH)
    host.sent.clear()
    page.goto(host.url + CHAPTER, wait_until="commit")
    elapsed: float = page.evaluate("firstAnswer")
    sent = sum(size for _, size in host.sent)
    (worker,) = (worker for worker in page.workers if "/worker-" in worker.url)
    began = page.evaluate("performance.timeOrigin")
    marks = [0, *(mark - began for mark in worker.evaluate(_MARKS)), elapsed]
    if not host.line:
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.wait_for_timeout(1500)  # for the browser to write its caches
    page.close()
    return Visit(elapsed, sent, [later - earlier for earlier, later in pairwise(marks)])


def visits(runs: int, times: int, line: Line | None = None) -> list[list[list[Visit]]]:
    """Ours and stock take turns. For each of them, and each visit to one new profile, a list of runs."""
    found: list[list[list[Visit]]] = [[[] for _ in range(times)] for _ in range(2)]
    with (
        Host({"/": site()}, compress=True, line=line) as ours,
        Host({"/": stock_site()}, compress=True, line=line) as stock,
    ):
        for _ in range(runs):
            for host, results in zip((ours, stock), found, strict=True):
                with profile() as context:
                    context.pages[0].wait_for_timeout(1500)  # the browser is still starting itself
                    for visit in results:
                        visit.append(first_answer(context, host))
    return found


def ratio(measure: str, ours: list[Visit], stock: list[Visit], target: float) -> Row:
    mine, theirs = (median(visit.elapsed for visit in runs) for runs in (ours, stock))
    return Row(
        measure,
        f"{mine:.0f} ms against {theirs:.0f} ms: {mine / theirs:.2f}",
        f"at most {target}",
        mine / theirs <= target,
    )


def run() -> Iterator[Row]:
    (cold, warm), (stock_cold, stock_warm) = visits(RUNS, times=2)
    yield ratio("First answer, cold", cold, stock_cold, 0.4)
    yield ratio("First answer, warm", warm, stock_warm, 0.4)
    (slow,), (stock_slow,) = visits(3, times=1, line=Line(bits_a_second=10e6, delay=0.04))
    yield ratio("First answer, cold, at 10 Mbit/s and 40 ms", slow, stock_slow, 0.7)
    mine, theirs = (median(visit.sent for visit in runs) / 1e6 for runs in (cold, stock_cold))
    yield Row(
        "Compressed bytes before that answer",
        f"{mine:.2f} MB against {theirs:.2f} MB",
        "no more",
        mine <= theirs,
    )
    for name, runs in (("cold", cold), ("cold, on stock Pyodide", stock_cold), ("on the slow line", slow)):
        times = (median(visit.phases[place] for visit in runs) for place in range(len(_PHASES)))
        yield Row(
            f"Where the time goes, {name}",
            ", ".join(f"{phase} {time:.0f}" for phase, time in zip(_PHASES, times, strict=True)),
        )
