"""From a press to the frame that shows its answer."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.common import Row, live, percentile, profile, site
from benchmarks.pages import RULE, SEAT_A_PARTY, WIDGETS
from tools.host import Host

PRESSES = 60

_LEAVE_NOTES = """(margin, rule) => { for (let count = 0; count < 20; count++) {
  margin.send({ action: "write", value: rule });
  margin.send({ action: "keep" });
} }"""

PRESS = """async (widget, buttons) => {
  const button = buttons.map((selector) => widget.querySelector(selector)).find(Boolean);
  const began = performance.now();
  button.click();
  await new Promise((resolve) => new MutationObserver(() => widget.dataset.state === "ready" && resolve())
    .observe(widget, { attributeFilter: ["data-state"] }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""


def _prepare(name: str, page: Page) -> None:
    """Give a widget that starts empty something to do."""
    if name == "lab":
        page.locator("[name=of]").select_option("task")
    elif name == "table":
        page.get_by_role("link", name=SEAT_A_PARTY).click()
        page.locator("[data-action=seat-sent]").click()
    elif name == "notes":
        page.locator("#try-margin").evaluate(_LEAVE_NOTES, RULE)
    page.wait_for_selector(", ".join(WIDGETS[name][1]), state="attached")


def run() -> Iterator[Row]:
    with Host({"/": site()}) as host, profile(service_workers="block") as context:
        for name, (address, buttons) in WIDGETS.items():
            page = live(context, host.url + address)
            _prepare(name, page)
            widget = page.locator(f"[data-widget={name}]").first
            widget.scroll_into_view_if_needed()
            times = []
            for _ in range(PRESSES):
                page.wait_for_timeout(100)
                times.append(widget.evaluate(PRESS, buttons))
            slow = percentile(times, 0.95)
            yield Row(
                f"Press to paint, 95th percentile: `{name}`", f"{slow:.0f} ms", "under 100 ms", slow < 100
            )
            page.close()
