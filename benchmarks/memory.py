"""Whether the worker holds on to anything as it goes."""

from collections.abc import Iterator

from benchmarks.common import Row, live, profile, python_of, site
from benchmarks.pages import CHAPTER, CHAPTER_WIDGET
from tools.host import Host

DRAWS = 1000
_WARM_UP = 200

_DRAW = """async (widget, draws) => { for (let draw = 0; draw < draws; draw++) {
  widget.querySelector("[data-action=draw]").click();
  await new Promise((resolve) => new MutationObserver((_, observer) => {
    if (widget.dataset.state === "ready") resolve(observer.disconnect());
  }).observe(widget, { attributeFilter: ["data-state"] }));
} }"""
_WEIGH = (
    """[pyodide._module.HEAPU8.length, pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())")]"""
)


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block", reduced_motion="reduce") as context:
        page, weights = live(context, host.url + CHAPTER), []
        for draws in (_WARM_UP, DRAWS):
            page.locator(f"[data-widget={CHAPTER_WIDGET}]").evaluate(_DRAW, draws)
            weights.append(python_of(page).evaluate(_WEIGH))
    (heap, objects), (later_heap, later_objects) = weights
    figure = (
        f"{heap / 1e6:.1f} MB, then {later_heap / 1e6:.1f} MB; {objects:,} objects, then {later_objects:,}"
    )
    yield Row(
        "The worker’s memory, over 1,000 draws",
        figure,
        "no growth",
        later_heap <= heap and later_objects <= objects,
    )
