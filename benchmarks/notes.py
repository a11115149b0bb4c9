"""Ten thousand notes, in a real browser."""

import json
import random
import string
import time
from collections.abc import Iterator

from benchmarks.common import Row, book, live, profile, site, until
from benchmarks.pages import HOUSE_RULES, START_OF_A_LINK
from macros.features.notes import KINDS
from tools.host import Host

NOTES = 10_000


def _notes() -> bytes:
    chance = random.Random(0)
    notes = [
        {
            "id": str(number),
            "writer": f"Writer {number % 50}",
            "rule": chance.choice(list(book().rules)),
            "kind": chance.choice(KINDS),
            "text": " ".join(chance.choices(list(book().rules), k=8)),
            "edition": "0.1.0",
            "house_rules": HOUSE_RULES,
            "link": START_OF_A_LINK + "".join(chance.choices(string.ascii_letters, k=200)),
        }
        for number in range(NOTES)
    ]
    return json.dumps({"format": 1, "notes": notes}).encode()


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        page, file = live(context, host.url + "playtest/notes/"), _notes()
        began = time.perf_counter()
        page.locator("input[type=file]").set_input_files(
            {"name": "notes.json", "mimeType": "text/plain", "buffer": file}
        )
        yield Row("Gathering 10,000 notes", f"{until(page, '[data-count]', began):.1f} s")
        page.wait_for_selector("[data-widget=notes][data-state=ready]")
        began = time.perf_counter()
        page.locator("[data-action=unfold]").first.click()
        yield Row(
            "Opening one rule’s notes among them",
            f"{1000 * until(page, '[data-note]', began):.0f} ms",
        )
