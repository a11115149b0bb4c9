"""Numbering lists as a browser does. WeasyPrint would start each at 1."""

import re

from bs4 import Tag

_STYLES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}


def _number(given: object, otherwise: int) -> int:
    found = re.match(r"\s*-?[0-9]{1,9}", str(given))
    return int(found[0]) if found else otherwise


def number_lists(leaf: Tag) -> None:
    for numbered in leaf.select("ol:is([start], [type], [reversed], :has(> li[value]))"):
        items = [item for item in numbered.select("li") if item.find_parent(["ol", "ul"]) is numbered]
        step = -1 if numbered.has_attr("reversed") else 1
        number = _number(numbered.get("start"), len(items) if step < 0 else 1)
        style = _STYLES.get(str(numbered.get("type")), "decimal")
        for item in items:
            number = _number(item.get("value"), number)
            counter = f"counter-set: list-item {number}; counter-increment: list-item 0"
            item["style"] = f"{counter}; list-style-type: {style}; {item.get('style', '')}"
            number += step
