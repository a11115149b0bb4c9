"""How soon the search answers a key, in this book and in one ten times its size."""

import json
import re
import statistics
import zlib
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import BrowserContext

from benchmarks.common import Row, book, live, percentile, profile, site
from site_build.finishing import assets
from site_build.search import index
from tools.checkout import ROOT
from tools.host import Host
from tools.searching import cases_in

_TARGET_MS = 50
_OPENINGS = 7
_TO_THE_FIRST_KEY_MS = 300
"""About the least in which a finger gets from the button to a keyboard."""

# From the key going down until the frame with its results has been painted.
_TIME_KEYS = """window.keyTimes = [];
const painted = (since) =>
  requestAnimationFrame(() => setTimeout(() => keyTimes.push(performance.now() - since)));
let since = null;
addEventListener("keydown", (event) => (since ??= event.timeStamp), true);
new MutationObserver(() => {
  if (since === null || !document.querySelector("input[name=query]").value) return;
  painted(since);
  since = null;
}).observe(document.querySelector("dialog.search [role=status]"), { childList: true });"""


def _in_copy(text: str, copy: int) -> str:
    """A third of the longer words are new in each copy, since a larger book has a larger vocabulary."""
    ending = "bcdfghjklm"[copy] + "o" if copy else ""
    return re.sub(r"[a-z]{6,}", lambda word: word[0] + ending * (zlib.crc32(word[0].encode()) % 3 == 0), text)


def _ten_times(built: dict[str, Any]) -> bytes:
    places = [
        {
            "page": page,
            "anchor": anchor,
            "title": _in_copy(title, copy),
            "text": _in_copy(text, copy),
            "bold": "",
            "weight": weight,
            "other_words": _in_copy(names, copy).split("\n"),
        }
        for copy in range(10)
        for page, anchor, title, text, weight, names in built["places"]
    ]
    terms = [
        {"term": _in_copy(term, copy), "game": game, "other_words": [_in_copy(other, copy)]}
        for copy in range(10)
        for other, term, game in built["terms"]
        if not copy or _in_copy(other, copy) != other
    ]
    source = {"pages": built["pages"], "places": places, "terms": terms}
    return index.made_from(source, assets.bundled(book())["search_indexing.js"])


def _typing(context: BrowserContext, address: str, queries: list[str], pause_ms: int) -> list[float]:
    page = live(context, address)
    page.evaluate(_TIME_KEYS)
    page.click("[data-action=search]")
    page.wait_for_timeout(pause_ms)
    keys = 0
    for query in queries:
        page.evaluate("document.querySelector('input[name=query]').value = ''")
        for letter in query:
            page.keyboard.type(letter)
            keys += 1
            while page.evaluate("keyTimes.length") < keys:
                page.wait_for_timeout(5)
    times: list[float] = page.evaluate("keyTimes")
    page.close()
    return times


def _measure(name: str, contents: bytes) -> Iterator[Row]:
    cases = cases_in(ROOT / "tests/search/queries.yml")
    queries = [case.query for case in cases if case.query.isascii()][::6]
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        host.tamper = lambda path, reply: reply._replace(body=contents) if index.ADDRESS in path else reply
        times = _typing(context, host.url, queries, _TO_THE_FIRST_KEY_MS)
        slow, target = percentile(times, 0.95), f"under {_TARGET_MS} ms"
        figure = f"{statistics.median(times):.0f} ms; 95% within {slow:.0f} ms, of {len(times)} keys"
        yield Row(f"A key in the search, to its results painted, {name}", figure, target, slow < _TARGET_MS)

        def first_key(pause_ms: int) -> float:
            letters = (query[0] for query in queries[:_OPENINGS])
            return statistics.median(_typing(context, host.url, [each], pause_ms)[0] for each in letters)

        first = first_key(_TO_THE_FIRST_KEY_MS)
        measure = f"The first key, {_TO_THE_FIRST_KEY_MS} ms after opening, {name}"
        yield Row(measure, f"{first:.0f} ms", target, first < _TARGET_MS)
        yield Row(f"The first key, with no pause, {name}", f"{first_key(0):.0f} ms")
    yield Row(f"The search's index, compressed, {name}", f"{len(zlib.compress(contents)) / 1000:.0f} kB")


def run() -> Iterator[Row]:
    built = (site() / index.ADDRESS).read_bytes()
    yield from _measure("in this book", built)
    yield from _measure("in a book ten times the size", _ten_times(json.loads(built)))
