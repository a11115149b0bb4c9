"""The lab's rate, and ten thousand notes, in a real browser."""

import json
import random
import string
import time
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.common import Row, live, profile, site
from macros._notes import KINDS
from macros._rules import RULES
from tools.host import Host

NOTES = 10_000


def _until(page: Page, selector: str, began: float) -> float:
    page.evaluate(
        """async (selector) => { while (!document.querySelector(selector)) await new
        Promise(requestAnimationFrame) }""",
        selector,
    )
    return time.perf_counter() - began


def _notes() -> bytes:
    chance = random.Random(0)
    notes = [
        {
            "id": str(number),
            "writer": f"Writer {number % 50}",
            "rule": chance.choice(list(RULES)),
            "kind": chance.choice(KINDS),
            "text": " ".join(chance.choices(list(RULES), k=8)),
            "edition": "0.1.0",
            "house_rules": {"wound_cap": "off"},
            "link": "faerie/duel/#play1WduelZ" + "".join(chance.choices(string.ascii_letters, k=200)),
        }
        for number in range(NOTES)
    ]
    return json.dumps({"format": 1, "notes": notes}).encode()


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        page = live(context, host.url + "playtest/lab/")
        page.locator("#try-lab_rules-fold > summary").click()
        page.locator("[name=wound_cap]").select_option("off")
        began = time.perf_counter()
        page.locator("[data-action=run]").click()
        first, whole = (_until(page, part, began) for part in ("[data-measure]", "[data-done='1000']"))
        yield Row("The lab’s first figures", f"{first:.1f} s", "within 1 s", first <= 1)
        figure = f"{whole:.1f} s: {2000 / whole:.0f} duels a second"
        yield Row("The lab: 1,000 duels each of A and B, at skill 3", figure, "within 10 s", whole <= 10)

        page, file = live(context, host.url + "playtest/notes/"), _notes()
        began = time.perf_counter()
        page.locator("input[type=file]").set_input_files(
            {"name": "notes.json", "mimeType": "text/plain", "buffer": file}
        )
        yield Row("Gathering 10,000 notes", f"{_until(page, '[data-count]', began):.1f} s")
        page.wait_for_selector("[data-widget=notes][data-state=ready]")
        began = time.perf_counter()
        page.locator("[data-action=unfold]").first.click()
        yield Row(
            "Opening one rule’s notes among them",
            f"{1000 * _until(page, '[data-note]', began):.0f} ms",
        )
