"""What the benchmarks share."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Page, Worker, expect, sync_playwright

from macros.kit import Book
from macros.kit.cache import write_tree
from site_build.books import open_book_in
from tools.browsers import chromium
from tools.checkout import ROOT, RULEBOOK, copy_checkout

SCRATCH = tempfile.TemporaryDirectory(prefix="rulebook-bench-")


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool = True


@cache
def book() -> Book:
    return open_book_in(ROOT)


@cache
def site() -> Path:
    folder = Path(SCRATCH.name, "site")
    subprocess.run([*RULEBOOK, "build", "--site-dir", folder], cwd=ROOT, check=True, capture_output=True)
    return folder


def folder_site(name: str, pages: dict[str, str]) -> Path:
    """The site of a folder of Markdown that has these pages."""
    folder = Path(SCRATCH.name, name)
    write_tree(folder / "book", {path: text.encode() for path, text in pages.items()})
    subprocess.run([*RULEBOOK, "build", "book"], cwd=folder, check=True, capture_output=True)
    return folder / "site"


def checkout(name: str) -> Path:
    site()  # so that the cache is warm
    return copy_checkout(Path(SCRATCH.name, name))


@contextmanager
def profile(**options: Any) -> Iterator[BrowserContext]:
    """A new browser with an empty cache on disk, at a phone's size."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium(), viewport={"width": 360, "height": 740}, **options
        )
        yield context
        context.close()


def live(context: BrowserContext, address: str) -> Page:
    """A new tab at that address, once all its widgets are ready."""
    page = context.new_page()
    page.goto(address)
    expect(page.locator("rule-widget:not([data-state=ready])")).to_have_count(0, timeout=60_000)
    return page


def python_of(page: Page) -> Worker:
    """The worker that answers, which is the first. A later one takes the snapshot."""
    return next(worker for worker in page.workers if "/worker-" in worker.url)


def percentile(figures: list[float], share: float) -> float:
    return sorted(figures)[min(len(figures) - 1, int(share * len(figures)))]


def until(page: Page, selector: str, began: float) -> float:
    """The seconds from `began` until the page has such an element."""
    page.evaluate(
        """async (selector) => { while (!document.querySelector(selector)) await new
        Promise(requestAnimationFrame) }""",
        selector,
    )
    return time.perf_counter() - began
