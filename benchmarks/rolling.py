"""Loading a page of 500 throws, against the same text with its dice turned off, and a tap on one."""

from collections.abc import Iterator
from statistics import median

from benchmarks.common import Row, folder_site, percentile, profile
from tools.host import Host

RUNS, TAPS = 9, 40
_AS_FAST = 1.1

_TEXT = "# Beasts\n\n" + "".join(
    f"## Beast {each}\n\nIt has {1 + each % 9}d6 hit points, and comes with d4 others. Its bite does "
    f"d8 + {1 + each % 5} harm, and its tail 2d10. In its lair are 3d6 coins.\n\n"
    for each in range(100)
)
_PAGES = {"README.md": "# A bestiary\n", "throws.md": _TEXT, "none.md": f"---\ndice: false\n---\n{_TEXT}"}
_LOADED = """async () => {
  const paints = () => performance.getEntriesByName("first-contentful-paint");
  while (!paints().length || !customElements.get("rule-margin")) await new Promise(requestAnimationFrame);
  return [paints()[0].startTime, performance.getEntriesByType("navigation")[0].loadEventStart];
}"""
_TAP = """async (place) => {
  const began = performance.now();
  document.querySelectorAll("[data-roll]")[place].click();
  while (document.querySelector("[data-waiting]")) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}"""


def run() -> Iterator[Row]:
    loads: dict[str, list[list[float]]] = {"throws": [], "none": []}
    with Host({"/": folder_site("rolling", _PAGES)}, compress=True) as host:
        for name in [*loads] * RUNS:
            with profile() as context:
                (page := context.new_page()).goto(f"{host.url}{name}/")
                loads[name].append(page.evaluate(_LOADED))
                assert page.locator("[data-roll]").count() == (500 if name == "throws" else 0)
        with profile(service_workers="block") as context:
            (page := context.new_page()).goto(f"{host.url}throws/")
            page.wait_for_selector("rule-rolling[data-state=ready]", state="attached")
            taps = [page.evaluate(_TAP, 12 * each) for each in range(TAPS)]
    for place, moment in enumerate(("first paint", "load")):
        throws, none = (median(times[place] for times in each) for each in loads.values())
        yield Row(
            f"A page of 500 throws, against one with none: its {moment}",
            f"{throws:.0f} ms against {none:.0f} ms: {throws / none:.2f}",
            f"at most {_AS_FAST}",
            throws / none <= _AS_FAST,
        )
    slow = percentile(taps, 0.95)
    yield Row("A tap on one of them, to paint, 95th percentile", f"{slow:.0f} ms", "under 100 ms", slow < 100)
