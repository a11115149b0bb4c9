"""What a finished page holds, whoever put it there: its author, the theme or another plugin."""

import re
from collections import Counter
from typing import NamedTuple

from lxml import etree

_IN_CSS = re.compile(r"""(@import\s+)?(?:url\(\s*["']?|(?<=@import )["'])((?:https?:)?//[^"')\s]+)""")
_IN_SRCSET = re.compile(r"(?:^|[\s,])((?:https?:)?//\S*[^\s,])")

# The kind of thing that each attribute loads, in the words of a content security policy.
_KINDS = {
    **dict.fromkeys(("img src", "video poster", "input src", "image href"), "img"),
    **dict.fromkeys(("audio src", "video src", "source src", "track src"), "media"),
    **dict.fromkeys(("object data", "embed src"), "object"),
    "iframe src": "frame",
    "script src": "script",
    "form action": "form",
}
_KINDS_OF_LINK = {"stylesheet": "style", "icon": "img"}

Loaded = set[tuple[str, str]]
"""The kind and the address of each thing."""


class Tags(NamedTuple):
    ids: Counter[str]
    addresses: set[str]
    loaded: Loaded
    scripts: list[str]
    """The text of each inline script that is run."""
    handlers: set[str]
    """That of each `onclick` and the like."""
    ends_with_inline_script: bool


def loaded_by_css(css: str) -> Loaded:
    return {
        (kind, address)
        for is_imported, address in _IN_CSS.findall(css)
        for kind in (("style",) if is_imported else ("img", "font"))
    }


def tags_in(html: str) -> Tags:
    tags, is_inline = Tags(Counter(), set(), set(), [], set(), False), False
    root = etree.fromstring(html.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    for element in root.iter(etree.Element):
        tag = str(element.tag)
        for name, value in element.items():
            if name != "class" and value:
                _note(tags, element, f"{tag} {name}", name, value)
        if tag == "style":
            tags.loaded.update(loaded_by_css(element.text or ""))
        elif tag == "script" and re.fullmatch(r"|module|importmap|.*javascript", element.get("type", "")):
            is_inline = element.get("src") is None
            tags.scripts.extend([element.text or ""] * is_inline)
    return tags._replace(ends_with_inline_script=is_inline)


def _note(tags: Tags, element: etree._Element, both: str, name: str, value: str) -> None:
    if name == "id" or (both == "a name" and value != element.get("id")):
        tags.ids[value] += 1
    elif name in ("href", "src"):
        tags.addresses.add(value)
    elif name == "style":
        tags.loaded.update(loaded_by_css(value))
    elif name == "srcset":
        tags.loaded.update(("img", address) for address in _IN_SRCSET.findall(value))
    elif name.startswith("on"):
        tags.handlers.add(value)
    if both in _KINDS:
        tags.loaded.add((_KINDS[both], value.strip()))
    elif both == "link href":
        kinds = filter(None, map(_KINDS_OF_LINK.get, element.get("rel", "").lower().split()))
        tags.loaded.update((kind, value.strip()) for kind in kinds)
