"""A table with 100,000 entries in its log, beside one with a few, in a real browser."""

import json
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.common import Row, book, live, profile, site, until
from benchmarks.presses import PRESS
from macros.features.book import page_of
from macros.features.builder.page_macros import character
from macros.kit.testing import Player
from tools.checkout import ROOT
from tools.host import Host

ENTRIES = 100_000
_PRESSES = 30
_READY = "rule-widget[data-state=ready]"


def _backup(entries: int) -> bytes:
    """Two draws and a change to a track, over and over."""
    page = page_of(book(), ROOT / "docs", str)
    first = next(iter(page.data(f"{page.game().folder}cast.yml")))
    table = Player(book(), "table").give(who=character(page, first).to_json()).press("try").press("try")
    track = next(tag["value"] for tag in table.page.select(".sitter [data-action=step]"))
    seated, *played = (text for key, text in table.press("step", str(track)).saved.items())
    texts = (seated, *(played[number % len(played)] for number in range(entries - 1)))
    return json.dumps(
        {"format": 1, "saved": {f"table/0V{n:014}": each for n, each in enumerate(texts)}}
    ).encode()


def _press(page: Page) -> float:
    widget = page.locator("rule-widget")
    return float(median(widget.evaluate(PRESS, ["[data-action=try]"]) for _ in range(_PRESSES)))


def run() -> Iterator[Row]:
    presses, homes = [], {name: book().home(name)[0] for name in ("backup", "table")}
    for entries in (20, ENTRIES):
        with Host({"/": site()}) as host, profile(service_workers="block") as context:
            page, file = live(context, host.url + homes["backup"]), _backup(entries)
            began = time.perf_counter()
            page.locator("input[type=file]").set_input_files(
                {"name": "backup.json", "mimeType": "text/plain", "buffer": file}, timeout=0
            )
            restoring, began = until(page, f"{_READY} [data-notice=info]", began), time.perf_counter()
            with page.expect_download(timeout=0):
                page.locator("[data-action=export]").click()
            backing_up, began = time.perf_counter() - began, time.perf_counter()
            page.goto(host.url + homes["table"])
            opening = until(page, f"{_READY} [data-entry]", began)
            presses.append(_press(page))
    times = f"{restoring:.0f} s, {backing_up:.0f} s and {opening:.0f} s, for {len(file) / 1e6:.0f} MB"
    yield Row("Restoring, backing up and opening a table of 100,000 entries", times)
    short, long = presses
    figure = f"{long:.0f} ms against {short:.0f} ms: {long / short:.1f}"
    yield Row("A draw at that table, against one of 20 entries", figure, "under 1.5", long < 1.5 * short)
