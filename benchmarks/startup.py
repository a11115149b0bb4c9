"""From opening the spell page to its first live answer, beside the same page on stock Pyodide."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks.common import SCRATCH, Row, profile, site
from site_build import _bytecode, _node, _runtime
from tools.host import Host

RUNS = 7
PAGE = "faerie/magic/"

_STOPWATCH = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("[data-widget=spell][data-state=ready]")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
"""


def stock_site() -> Path:
    """The same site, with Pyodide's own library untouched, and our Python and Jinja as source."""
    folder = shutil.copytree(site(), Path(SCRATCH.name, "stock"), dirs_exist_ok=True)
    (library,), (rules,) = (folder.glob(f"assets/book/{name}-*.zip") for name in ("library", "rules"))
    shutil.copy(_node.packages() / "pyodide" / "python_stdlib.zip", library)
    rules.write_bytes(_bytecode.zipped(_runtime.our_sources() | _runtime.third_party_sources()))
    return folder


def first_answer(context: BrowserContext, host: Host) -> float:
    page = context.new_page()
    page.add_init_script(_STOPWATCH)
    page.goto(host.url + PAGE, wait_until="commit")
    elapsed: float = page.evaluate("firstAnswer")
    page.wait_for_timeout(2000)  # for the browser to write its caches
    page.close()
    return elapsed


def ratio(measure: str, ours: list[float], stock: list[float], target: float) -> Row:
    share = median(ours) / median(stock)
    figure = f"{median(ours):.0f} ms against {median(stock):.0f} ms: {share:.2f}"
    return Row(measure, figure, f"at most {target}", share <= target)


def run() -> Iterator[Row]:
    with Host({"/": site()}, compress=True) as ours, Host({"/": stock_site()}, compress=True) as stock:
        cold: dict[Host, list[float]] = {ours: [], stock: []}
        warm: dict[Host, list[float]] = {ours: [], stock: []}
        for _ in range(RUNS):
            for host in (ours, stock):
                with profile() as context:
                    context.pages[0].wait_for_timeout(1500)  # the browser is still starting itself
                    cold[host].append(first_answer(context, host))
                    warm[host].append(first_answer(context, host))
    yield ratio("First answer, cold", cold[ours], cold[stock], 0.55)
    yield ratio("First answer, warm", warm[ours], warm[stock], 0.45)
