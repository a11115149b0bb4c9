"""A page's HTML as a tree that knows its offsets, so that it can be marked with no other byte changed.

lxml keeps no offsets, and `html.parser` takes several times as long over a large book.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape, unescape
from typing import NamedTuple

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = {
    *HEADINGS,
    *("p", "div", "section", "article", "aside", "blockquote", "details", "summary", "figure", "figcaption"),
    *("ul", "ol", "li", "dl", "dt", "dd", "pre", "hr", "center"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"),
}
_TOKEN = re.compile(
    r"<!--(?P<comment>.*?)(?:-->|\Z)"
    r"|<(?P<raw>script|style|textarea)\b.*?(?:</(?P=raw)\s*>|\Z)"
    r"""|<(?P<closes>/?)(?P<name>[a-z][^\s/<>]*+)(?P<attributes>(?:[^<>"']++|"[^"]*+"|'[^']*+')*+)>""",
    re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_IN_A_ROW = {"td", "th", "p"}
# HTML lets these end tags be left out.
_ENDED_BY = {"td": _IN_A_ROW, "th": _IN_A_ROW, "tr": {"tr", *_IN_A_ROW}, "li": {"li", "p"}, "p": {"p"}}
_ENDED_BY["tbody"] = {"thead", "tbody", *_ENDED_BY["tr"]}
_DEEPEST = 100
# The kit's own labels and controls, which are none of the author's words.
_NOT_WORDS = {"headerlink", "marks", "mark", "meaning", "footnote-ref", "note-on"}


class TextRun(NamedTuple):
    start: int
    html: str


class Edit(NamedTuple):
    start: int
    end: int
    html: str


class Element:
    """A comment is named `!`, and its text is its one attribute."""

    __slots__ = ("_attributes", "_typed", "children", "end", "name", "parent", "start", "tag_end")

    def __init__(self, name: str, attributes: str, start: int, end: int, parent: "Element | None") -> None:
        self.name, self.parent, self._typed = name, parent, attributes
        self.start, self.tag_end, self.end = start, end, end
        self.children: list[Element | TextRun] = []
        self._attributes = {"text": attributes} if name == "!" else None

    def get(self, attribute: str) -> str | None:
        if self._attributes is None:
            found = _ATTRIBUTE.findall(self._typed)
            self._attributes = {name.lower(): unescape("".join(value)) for name, *value in found}
        return self._attributes.get(attribute)

    @property
    def classes(self) -> set[str]:
        return set((self.get("class") or "").split()) if "class" in self._typed else set()

    @property
    def is_words(self) -> bool:
        is_a_control = self.name == "button" and "term" not in self.classes
        return not (is_a_control or self.name == "svg" or "-" in self.name or self.classes & _NOT_WORDS)

    @property
    def text(self) -> str:
        return " ".join(words_of(self).split())

    def elements(self, *names: str) -> list["Element"]:
        """Its children of those names."""
        return [child for child in self.children if isinstance(child, Element) and child.name in names]

    def descendants(self) -> Iterator["Element"]:
        waiting = self.children[::-1]
        while waiting:
            if isinstance(child := waiting.pop(), Element):
                yield child
                waiting += child.children[::-1]

    def ancestors(self) -> Iterator["Element"]:
        element = self
        while element.parent:
            yield (element := element.parent)

    def given(self, attributes: dict[str, str]) -> Edit:
        """The edit that adds those attributes."""
        place = self.start + len(f"<{self.name}")
        return Edit(place, place, written(attributes))


def written(attributes: dict[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())


def words_of(node: Element | TextRun, instead: Callable[[Element], str | None] = lambda _: None) -> str:
    """Its text, with a new line at each break. `instead` may give other words for an element."""
    if isinstance(node, TextRun):
        return unescape(node.html).replace("\n", " ")
    if (words := instead(node)) is not None:
        return words
    if node.name in ("br", "img"):
        return "\n" if node.name == "br" else node.get("alt") or ""
    words = "".join([words_of(child, instead) for child in node.children]) if node.is_words else ""
    return f"\n{words}\n" if node.name in BLOCKS else words


def parse(html: str) -> Element:
    opened, place = [Element("", "", 0, 0, None)], 0
    for token in _TOKEN.finditer(html):
        start, end = token.span()
        if start > place:
            opened[-1].children.append(TextRun(place, html[place:start]))
        place, name = end, (token["name"] or "").lower()
        if token["closes"]:
            for depth in range(len(opened) - 1, 0, -1):
                if opened[depth].name == name:
                    opened[depth].end = end
                    del opened[depth:]
                    break
        elif name:
            while opened[-1].name in _ENDED_BY.get(name, ()):
                opened.pop()
            element = Element(name, token["attributes"], start, end, opened[-1])
            opened[-1].children.append(element)
            if name not in _VOID and html[end - 2] != "/" and len(opened) < _DEEPEST:
                opened.append(element)
        elif token["comment"]:
            opened[-1].children.append(Element("!", token["comment"], start, end, opened[-1]))
    opened[-1].children.append(TextRun(place, html[place:]))
    return opened[0]


def edited(html: str, edits: Iterable[Edit]) -> str:
    pieces: list[str] = []
    place = 0
    for start, end, new in sorted(edits):
        pieces += html[place:start], new
        place = end
    return "".join(pieces) + html[place:]
