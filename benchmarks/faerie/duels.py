"""How long the strong computer player takes, with the shipped bytecode in a real browser."""

import json
from collections.abc import Iterator

from benchmarks.common import Row, profile, site
from site_build import node
from tools.host import Host

_PROGRAM = """
import json, sys, time
sys.path.append("/rules.zip")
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

_RUN = """async ([rules, program]) => {
  const pyodide = await (await import("/pyodide/pyodide.mjs")).loadPyodide();
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(await (await fetch(rules)).arrayBuffer()));
  return pyodide.runPython(program);
}"""


def run() -> Iterator[Row]:
    (rules,) = site().glob("assets/book/rules-*.zip")
    with Host({"/pyodide/": node.packages() / "pyodide", "/": site()}) as host, profile() as context:
        page = context.new_page()
        page.goto(host.origin + "/credits/")
        duel, move = json.loads(page.evaluate(_RUN, [f"/assets/book/{rules.name}", _PROGRAM]))
    yield Row("A whole duel at skill 3, in the browser", f"{duel:.1f} ms", "about 10 ms", duel <= 10)
    yield Row("The slowest move at skill 20, in the browser", f"{move:.0f} ms", "under 300 ms", move < 300)
