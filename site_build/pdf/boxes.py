"""Boxes, folds, tabs, footnotes and ticks, as they are on paper, where nothing can be opened or pressed."""

from bs4 import Tag

from rules_py.core import say
from site_build.pdf.elements import element, parsed

_TONES = {
    "good": {"tip", "hint", "success", "check", "done"},
    "bad": {"warning", "caution", "attention", "danger", "error", "failure", "fail", "missing", "bug"},
}
_TICK_BOX = '<rect x="1" y="1" width="10" height="10" rx="1.5" fill="none" stroke="#5d5566"/>'
_TICK = '<path d="M3 6l2.3 2.6L9.3 3.4" fill="none" stroke="#272130" stroke-width="1.5"/>'


def _open_box(box: Tag) -> None:
    """Its kind is no longer a class, since `example` and `hint` mean something else to the styles."""
    kinds = set(box.get_attribute_list("class"))
    box.name, box["class"] = "aside", "sidebar"
    box["data-tone"] = next((tone for tone, names in _TONES.items() if names & kinds), "plain")
    if title := box.select_one(":scope > :is(summary, .admonition-title)"):
        title.name, title["class"] = "p", "sidebar-title"


def _open_tabs(tabs: Tag) -> None:
    labels = tabs.select(":scope > .tabbed-labels > label, :scope > label")
    blocks = tabs.select(":scope > .tabbed-content > .tabbed-block") or tabs.select(
        ":scope > .tabbed-content"
    )
    switches = tabs.select(":scope > input")
    for switch, label, block in zip(switches, labels, blocks, strict=False):
        for link in label.select('a[href^="#"]'):
            link.unwrap()
        label.name, label.attrs = "p", {"class": "tab-title", "id": str(switch["id"])}
        block["class"] = "tab-text"
        block.insert(0, label)
        tabs.insert_before(block)
    tabs.extract()


def print_boxes(leaf: Tag) -> None:
    for box in leaf.select(".admonition, details:not(.origins, .fold, .written-out)"):
        _open_box(box)
    for tabs in leaf.select(".tabbed-set"):
        _open_tabs(tabs)
    for tick in leaf.select('input[type="checkbox"]'):
        is_done = tick.has_attr("checked")
        drawn = parsed(f'<svg class="tick" viewBox="0 0 12 12">{_TICK_BOX}{_TICK * is_done}</svg>')
        drawn["aria-label"] = say("Done", meaning="a ticked box") if is_done else say("Not done")
        tick.replace_with(drawn)
    # A note leads back to its mark by the number of that page, which stands in the arrow's place.
    for back in leaf.select(".footnote-backref"):
        back.clear()
    for again in leaf.select(".footnote-backref ~ .footnote-backref"):
        again.extract()
    for rule in leaf.select(".footnote > hr"):
        rule.replace_with(element("p", say("Notes", meaning="footnotes"), kind="notes-title"))
