"""How soon an edit shows under `rulebook serve`, and how long the build after it takes."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from benchmarks.common import Row, checkout
from benchmarks.pages import EDITED, FIGURE_IN_NO_SIMULATION, FIGURE_IN_SIMULATIONS, SIMULATED_PAGE, Figure
from macros.kit.cache import cache_root
from tools.checkout import RULEBOOK, serving, set_figure

_EDITS = 5


def _with_a_cache_of_its_own(folder: Path) -> dict[str, str]:
    """So that no earlier run has simulated or compiled these very edits."""
    shutil.copytree(
        cache_root(), folder / "cache", symlinks=True, ignore=shutil.ignore_patterns("figures-*", "rules-*")
    )
    return os.environ | {"RULEBOOK_CACHE": str(folder / "cache")}


def _fetch(address: str) -> str:
    with urlopen(address) as response:
        return str(response.read().decode())


def _seconds_until(has_happened: Callable[[], bool]) -> float:
    began = time.perf_counter()
    while not has_happened():
        time.sleep(0.1)
    return time.perf_counter() - began


def _text_shows(folder: Path, address: str, edit: int) -> float:
    time.sleep(1)
    with (folder / f"docs/{EDITED.rstrip('/')}.md").open("a", encoding="utf-8") as page:
        page.write(f"\nEdit number {edit}.\n")
    return _seconds_until(lambda: f"Edit number {edit}." in _fetch(address + EDITED))


def _figure_shows(folder: Path, address: str, figure: Figure, value: int) -> float:
    time.sleep(1)
    set_figure(folder, figure.name, value)
    return _seconds_until(
        lambda: figure.words.format(value) in re.sub("<[^>]*>", "", _fetch(address + figure.page))
    )


def run() -> Iterator[Row]:
    folder = checkout("served")
    env, plain, simulated = _with_a_cache_of_its_own(folder), FIGURE_IN_NO_SIMULATION, FIGURE_IN_SIMULATIONS
    with serving(folder, env=env) as (address, _):
        text = median(_text_shows(folder, address, edit) for edit in range(_EDITS))
        yield Row(
            "Under `rulebook serve`, an edit to the text shows in", f"{text:.1f} s", "under 3 s", text < 3
        )
        for figure, kind in ((plain, "no simulation reads"), (simulated, "simulations read")):
            took = median(_figure_shows(folder, address, figure, value) for value in figure.values)
            yield Row(
                f"An edit to `{figure.name}`, which {kind}, shows in",
                f"{took:.1f} s",
                "within 5 s",
                took <= 5,
            )
        caught_up = _seconds_until(lambda: "data-stale" not in _fetch(address + SIMULATED_PAGE))
        yield Row("The simulated figures then catch up in", f"{caught_up:.1f} s")

    folder = checkout("built")
    for figure in (plain, simulated):
        set_figure(folder, figure.name, figure.values[0])
        began = time.perf_counter()
        subprocess.run([*RULEBOOK, "build"], cwd=folder, env=env, check=True, capture_output=True)
        yield Row(
            f"`rulebook build`, after an edit to `{figure.name}`", f"{time.perf_counter() - began:.1f} s"
        )
