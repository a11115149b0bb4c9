"""From opening a chapter to its first live answer, beside the same page on stock Pyodide."""

import json
import shutil
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from benchmarks.common import SCRATCH, Row, book, folder_site, profile, python_of, site
from benchmarks.pages import CHAPTER, CHAPTER_WIDGET
from site_build import node
from site_build.finishing import assets, offline
from site_build.runtime import bytecode, library, python_zips
from tools.host import Host, Line

RUNS = 5

_PHASES = ("the page", "fetching and compiling the wasm", "starting Python", "importing", "answering")
_MARKS = """[0, ...performance.getEntriesByType("mark").map((mark) => mark.startTime)]
  .map((time) => time + performance.timeOrigin)"""
_READY = f"[data-widget={CHAPTER_WIDGET}][data-state=ready]"
_STOPWATCH = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("SELECTOR")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
"""
_SETTLE = """async () => {
  await navigator.serviceWorker.ready;
  for (let waited = 0; waited < 100; waited++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
    if (name && (await (await caches.open(name)).keys()).length) return;
  }
}"""


@cache
def stock_site() -> Path:
    """The same site, with Pyodide's library and importer untouched, all Python as source, and no snapshot."""
    folder = shutil.copytree(site(), Path(SCRATCH.name, "stock"), dirs_exist_ok=True)
    (script,) = folder.glob("assets/book/book-*.js")
    start, _, rest = script.read_text(encoding="utf-8").partition("=")
    settings, end = json.JSONDecoder().raw_decode(rest)
    runtime = settings["runtime"]
    runtime["snapshot"] = None
    script.write_text(f"{start}={json.dumps(settings)}{rest[end:]}", encoding="utf-8")

    shutil.copy(node.packages() / "pyodide" / "python_stdlib.zip", folder / runtime["library"])
    ours = python_zips.sources_of(book()) | library.third_party_sources()
    ours["browser_start.py"] = ours["browser_start.py"].replace(b"zipimporter.get_filename =", b"_ =")
    (folder / runtime["rules"]).write_bytes(bytecode.zipped(ours))
    offline.write_worker(folder, assets.bundled(book())["service_worker.js"])
    return folder


class Visit(NamedTuple):
    """`sent` is the bytes by the time of the answer, and `phases` how long each of `_PHASES` took."""

    elapsed: float
    sent: int
    phases: list[float]


def first_answer(
    context: BrowserContext, host: Host, address: str = CHAPTER, selector: str = _READY
) -> tuple[Page, Visit]:
    page = context.new_page()
    page.add_init_script(_STOPWATCH.replace("SELECTOR", selector))
    host.sent.clear()
    page.goto(host.url + address, wait_until="commit")
    elapsed: float = page.evaluate("firstAnswer")
    sent = sum(size for _, size in host.sent)
    began = page.evaluate("performance.timeOrigin")
    marks = [0, *(mark - began for mark in python_of(page).evaluate(_MARKS)), elapsed]
    return page, Visit(elapsed, sent, [later - earlier for earlier, later in pairwise(marks)])


def wait_until_kept(page: Page) -> None:
    """For the offline copy, and then for a snapshot or for ten seconds."""
    page.evaluate(_SETTLE)
    page.wait_for_timeout(1500)  # for the browser to write its caches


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
                    for so_far in results:
                        page, visit = first_answer(context, host)
                        so_far.append(visit)
                        if so_far is not results[-1]:
                            wait_until_kept(page)
                        page.close()
    return found


def ratio(measure: str, ours: list[Visit], stock: list[Visit], target: float) -> Row:
    mine, theirs = (median(visit.elapsed for visit in runs) for runs in (ours, stock))
    return Row(
        measure,
        f"{mine:.0f} ms against {theirs:.0f} ms: {mine / theirs:.2f}",
        f"at most {target}",
        mine / theirs <= target,
    )


def _site_of(pages: int) -> Path:
    """A folder of Markdown, with five headings and a throw on each page."""
    text = "# Page {0}\n\nRoll 2d6.\n" + "".join(f"\n## Part {n} of {{0}}\n\nSome words.\n" for n in range(4))
    files = {f"part-{n // 50}/page-{n}.md": text.format(n) for n in range(pages)}
    return folder_site(f"folder-{pages}", files)


def bytes_before_first_roll(site: Path) -> float:
    """In megabytes, in a new profile."""
    # The offline copy begins as Python is ready, and would race the tap.
    with Host({"/": site}, compress=True) as host, profile(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url + "part-0/page-0/")
        page.locator("[data-roll]").click()
        page.locator("[data-rolled]").wait_for(timeout=60_000)
        return sum(size for _, size in host.sent) / 1e6


def run() -> Iterator[Row]:
    (cold, warm), (stock_cold, stock_warm) = visits(RUNS, times=2)
    yield ratio("First answer, cold", cold, stock_cold, 0.4)
    yield ratio("First answer, warm", warm, stock_warm, 0.22)
    (slow,), (stock_slow,) = visits(3, times=1, line=Line(bits_a_second=10e6, delay=0.04))
    yield ratio("First answer, cold, at 10 Mbit/s and 40 ms", slow, stock_slow, 0.65)
    mine, theirs = (median(visit.sent for visit in runs) / 1e6 for runs in (cold, stock_cold))
    yield Row(
        "Compressed bytes before that answer",
        f"{mine:.2f} MB against {theirs:.2f} MB",
        "under 5.9 MB",
        mine < 5.9,
    )
    short, long = (bytes_before_first_roll(_site_of(pages)) for pages in (10, 1000))
    figure = f"{short:.2f} MB and {long:.2f} MB"
    yield Row(
        "The same before a folder’s first roll, at 10 and 1,000 pages", figure, "under ours", long < mine
    )
    profiled = {"cold": cold, "cold, on stock Pyodide": stock_cold, "warm": warm, "on the slow line": slow}
    for name, runs in profiled.items():
        times = (median(visit.phases[place] for visit in runs) for place in range(len(_PHASES)))
        yield Row(
            f"Where the time goes, {name}",
            ", ".join(f"{phase} {time:.0f}" for phase, time in zip(_PHASES, times, strict=True)),
        )
