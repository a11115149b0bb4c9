"""How fast the lab fights duels, in a real browser."""

import time
from collections.abc import Iterator

from benchmarks.common import Row, live, profile, site, until
from tools.host import Host


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        page = live(context, host.url + "playtest/lab/")
        page.locator("#try-lab_rules-fold > summary").click()
        page.locator("[name=wound_cap]").select_option("off")
        began = time.perf_counter()
        page.locator("[data-action=run]").click()
        first, whole = (until(page, part, began) for part in ("[data-measure]", "[data-done='1000']"))
        yield Row("The lab’s first figures", f"{first:.1f} s", "within 1 s", first <= 1)
        figure = f"{whole:.1f} s: {2000 / whole:.0f} duels a second"
        yield Row("The lab: 1,000 duels each of A and B, at skill 3", figure, "within 10 s", whole <= 10)
