"""Giving each inline SVG its colours, faces and words. WeasyPrint passes on none of the page's to one."""

from collections.abc import Mapping

from bs4 import Tag

from site_build.pdf.elements import element
from site_build.project import HERE

_GILT = "#f0cd72"
_FACES = {"sans": "Alegreya Sans", "text": "Alegreya", "display": "Display"}


def _pens(colours: Mapping[str, str]) -> str:
    css = (HERE / "web/styles/drawings.css").read_text(encoding="utf-8")
    for name, value in {**colours, **_FACES}.items():
        css = css.replace(f"var(--{name})", value)
    return css


def colour_pictures(leaf: Tag, colours: Mapping[str, str]) -> None:
    for picture in leaf.select("svg"):
        picture["font-family"] = _FACES["sans"]
    for emblem in leaf.select(".emblem"):
        emblem["color"] = _GILT if emblem.find_parent("h1") else colours["gold"]
    for drawing in leaf.select(".drawing"):
        drawing["color"] = colours["ink"]
        drawing.insert(0, element("style", _pens(colours)))


def describe_pictures(leaf: Tag) -> None:
    """WeasyPrint takes the words for a screen reader from a `<title>`."""
    for labelled in leaf.select('svg[aria-label], [role="img"][aria-label]'):
        picture = labelled if labelled.name == "svg" else labelled.select_one("svg")
        if picture:
            picture.insert(0, element("title", str(labelled["aria-label"])))
