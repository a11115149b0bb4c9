"""Lighthouse's scores for a phone."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from statistics import median

from benchmarks.common import Row, site
from benchmarks.pages import CHAPTER
from tools.browsers import chromium
from tools.host import Host

RUNS = 5
PAGES = {"the front page": "", "a chapter": CHAPTER}


def run() -> Iterator[Row]:
    command = [
        *(shutil.which("npx") or "npx", "--yes", "lighthouse@12.2.3", "--quiet", "--output=json"),
        "--only-categories=performance,accessibility",
        "--chrome-flags=--headless --no-sandbox",
        "--no-enable-error-reporting",
    ]
    with Host({"/": site()}, compress=True) as host:
        for name, address in PAGES.items():
            environment = os.environ | {"CHROME_PATH": chromium() or ""}
            reports = [
                json.loads(subprocess.check_output([*command, host.url + address], env=environment))
                for _ in range(RUNS)
            ]
            speed, access = (
                median(100 * report["categories"][category]["score"] for report in reports)
                for category in ("performance", "accessibility")
            )
            shift = max(report["audits"]["cumulative-layout-shift"]["numericValue"] for report in reports)
            figure = f"performance {speed:.0f}, accessibility {access:.0f}, layout shift {shift:.3g}"
            yield Row(
                f"Lighthouse: {name}", figure, "95, 100, 0", speed >= 95 and access == 100 and not shift
            )
