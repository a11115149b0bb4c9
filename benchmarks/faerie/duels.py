"""How long the strong computer player takes, with the shipped bytecode in a real browser."""

import json
from collections.abc import Iterator

from benchmarks.common import Row, live, profile, python_of, site
from tools.host import Host

_PROGRAM = """
import json, time
from rules_py import faerie
from rules_py.faerie.duel import fought_out, planned

def start(skill, seed):
    return faerie.start_duel(faerie.Fencer("A", skill), faerie.Fencer("B", skill), seed)

slowest = 0
for seed in range(20):
    duel = start(20, seed)
    while duel.waiting:
        began = time.perf_counter()
        duel = faerie.play(duel, planned(duel.view(duel.waiting[0])))
        slowest = max(slowest, time.perf_counter() - began)
began = time.perf_counter()
for seed in range(500):
    fought_out(start(3, seed))
json.dumps([(time.perf_counter() - began) / 500 * 1000, slowest * 1000])
"""


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        python = python_of(live(context, host.url + "faerie/duel/"))
        duel, move = json.loads(python.evaluate("(program) => pyodide.runPython(program)", _PROGRAM))
    yield Row("A whole duel at skill 3, in the browser", f"{duel:.1f} ms", "about 10 ms", duel <= 10)
    yield Row("The slowest move at skill 20, in the browser", f"{move:.0f} ms", "under 300 ms", move < 300)
