"""Copying a note, or a part of one, into another page."""

from copy import deepcopy
from itertools import chain, takewhile

from lxml.html import Element, HtmlElement

from site_build.plain.anchors import HEADINGS, Ids, words_of
from site_build.plain.names import folded

_HOLDS_BLOCKS = ("body", "div", "li", "td", "th", "dd", "blockquote", "details", "section", "aside", "figure")


def heading_level(heading: HtmlElement) -> int:
    return int(str(heading.tag)[1])


def copy_of(note: HtmlElement, id: str) -> HtmlElement:
    """A `<div>` with the whole note, or with the section or block that has the id, and its footnotes."""
    footnotes = next((each for each in note[-1:] if each.get("class") == "footnote"), None)
    box = Element("div")
    if not id:
        box.text = note.text
    box.extend(deepcopy(each) for each in (_part(note, id) if id else note) if each is not footnotes)
    if footnotes is not None and (
        used := {each.get("data-note") for each in box.iterfind(".//a[@data-note]")}
    ):
        box.append(deepcopy(footnotes))
        for item in box[-1].findall("ol/li"):
            if item.get("id") not in used:
                item.drop_tree()
    for block in box.iterfind(".//*[@data-line]"):  # which is a line of another file
        del block.attrib["data-line"]
    return box


def _part(note: HtmlElement, id: str) -> list[HtmlElement]:
    first = note.get_element_by_id(id)
    if first.tag in ("span", "a") and (parent := first.getparent()) is not None and parent is not note:
        first = parent
    if first.tag in HEADINGS:
        enders = HEADINGS[: heading_level(first)]
        return [first, *takewhile(lambda each: each.tag not in enders, first.itersiblings())]
    if first.tag == "li":
        (whole := Element("ul")).append(deepcopy(first))
        return [whole]
    comments = takewhile(lambda each: not isinstance(each.tag, str), first.itersiblings(preceding=True))
    return [*comments, first]


def give_new_ids(box: HtmlElement, ids: Ids) -> None:
    renamed: dict[str, str] = {}
    for element in box.iterfind(".//*[@id]"):
        old = element.attrib.pop("id")
        if element.tag in HEADINGS or old.startswith(("fn:", "fnref")):
            element.set("id", renamed.setdefault(old, ids.take(old)))
    for link in box.findall(".//a[@data-note]"):
        if link.attrib["data-note"] in renamed:
            link.set("data-note", renamed[link.attrib["data-note"]])
        else:
            link.drop_tree()


def heading_above(mark: HtmlElement) -> HtmlElement | None:
    """The heading that it is in or under, leaving aside those in boxes and in other embedded notes."""
    for outer in (mark, *mark.iterancestors()):
        for each in chain([outer], outer.itersiblings(*HEADINGS, preceding=True)):
            if each.tag in HEADINGS:
                return each
    return None


def put_beneath(box: HtmlElement, above: HtmlElement | None) -> None:
    """Make its headings lower than another. Its first goes if it only repeats that one."""
    level, title = (1, None) if above is None else (heading_level(above), folded(words_of(above).strip()))
    if len(box) and box[0].tag in HEADINGS and folded(words_of(box[0]).strip()) == title:
        box[0].drop_tree()
    headings = list(box.iter(*HEADINGS))
    lower_by = max(0, level + 1 - min(map(heading_level, headings), default=6))
    for heading in headings:
        heading.tag = f"h{min(6, heading_level(heading) + lower_by)}"


def put_in_place_of(mark: HtmlElement, box: HtmlElement) -> None:
    """A paragraph is parted round it. Where no block may be, as in a heading, it goes just after."""
    parent = mark.getparent()
    assert parent is not None
    if parent.tag == "p" and parent.get("class") != "admonition-title":
        rest = Element("p")
        rest.text, mark.tail = mark.tail, None
        rest.extend(list(mark.itersiblings()))
        parent.remove(mark)
        if len(rest) and rest[0].tag == "br" and not (rest.text or "").strip():
            rest[0].drop_tree()
        parent.addnext(box)
        box.addnext(rest)
        for part in (parent, rest):
            if not part.text_content().strip() and all(each.tag == "br" for each in part):
                box.attrib.update({"id": id} if (id := part.get("id")) else {})
                part.drop_tree()
        return
    block = next(each for each in (mark, *mark.iterancestors()) if _can_be_followed_by_a_block(each))
    box.tail, block.tail = block.tail, None
    block.addnext(box)
    mark.drop_tag()


def _can_be_followed_by_a_block(element: HtmlElement) -> bool:
    parent = element.getparent()
    return parent is not None and parent.tag in _HOLDS_BLOCKS
