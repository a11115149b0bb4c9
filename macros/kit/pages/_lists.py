"""Lists, and tables that touch other text, as GitHub reads them.

markdown-it says where each begins and ends. Python-Markdown still reads what is in them, so its extensions
work there.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.treeprocessors import Treeprocessor
from markdown_it import MarkdownIt

_BLOCKS_ONLY = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
_MARKER = re.compile(r" {0,3}(?:[-+*]|(\d{1,9})[.)])(?: {1,4}(?=\S)| |$)", re.MULTILINE)
_ITEM_OR_TABLE = re.compile(rf"^(?:{_MARKER.pattern}|[ :-]*\|[ |:-]*$)", re.MULTILINE)
_ENDS_IN_A_BOX = re.compile(r"""^(?:!!! ?\w|\?\?\?|===[!+]* +").*(?:\n(?: {4}.*)?)*\Z""", re.MULTILINE)
_CODE_INDENT = 4


class _Found(NamedTuple):
    """A list or a table, by the lines of a block. Only a list has items."""

    start: int
    end: int
    items: list[tuple[int, int]]


@lru_cache(maxsize=1)  # a processor is asked, and then run
def _first_in(block: str) -> _Found | None:
    found = None
    for token in _BLOCKS_ONLY.parse(block):
        start, end = token.map or (0, 0)
        if found and token.level == 0:
            break
        if token.level == 0 and token.type in ("bullet_list_open", "ordered_list_open", "table_open"):
            found = _Found(start, end, [])
        elif found and token.level == 1 and token.type == "list_item_open":
            found.items.append((start, end))
    return found


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


@dataclass
class _List:
    is_loose: bool = False
    marker: str = ""
    """That of its last item, with the spaces on either side."""
    indent: int | None = None
    """How far the rest of that item is indented, once that is known."""

    def unindented(self, lines: list[str]) -> list[str]:
        """An item may be indented further than its marker asks, and a box in it must still begin its line."""
        least = len(self.marker)
        if indents := [indent for indent in map(_indent_of, lines) if indent >= least]:
            first = min(indents) if min(indents) < least + _CODE_INDENT else least
            self.indent = first if self.indent is None else min(self.indent, *indents)
        return [line[min(_indent_of(line), self.indent or least) :] for line in lines]


_Lists = dict[Element, _List]


class _Begin(BlockProcessor):
    def __init__(self, parser: BlockParser, lists: _Lists) -> None:
        super().__init__(parser)
        self.lists = lists

    def test(self, parent: Element, block: str) -> bool:
        found = _ITEM_OR_TABLE.search(block) and _first_in(block)
        return bool(found and (found.items or found.start or found.end <= block.rstrip().count("\n")))

    def run(self, parent: Element, blocks: list[str]) -> None:
        found, lines = _first_in(blocks[0]), blocks.pop(0).split("\n")
        assert found
        if cut := found.start or (0 if found.items else found.end):
            blocks[:0] = ["\n".join(lines[:cut]), "\n".join(lines[cut:])]
            return
        number = self._marker_of(lines[0])[1]
        element = SubElement(parent, "ol" if number else "ul")
        if number and int(number) != 1:
            element.set("start", str(int(number)))
        self.lists[element] = _List()
        self.add_items(element, lines, found.items)
        blocks[:0] = ["\n".join(lines[found.end :])] if lines[found.end :] else []

    @staticmethod
    def _marker_of(line: str) -> re.Match[str]:
        marker = _MARKER.match(line)
        assert marker
        return marker

    def add_items(self, element: Element, lines: list[str], items: list[tuple[int, int]]) -> None:
        made = self.lists[element]
        for start, end in items:
            marker = self._marker_of(lines[start])[0]
            made.marker, made.indent = marker if marker.endswith(" ") else f"{marker} ", None
            text = [lines[start][len(marker) :], *made.unindented(lines[start + 1 : end])]
            self.fill(SubElement(element, "li"), text)

    def fill(self, item: Element, lines: list[str]) -> None:
        self.parser.state.set("item")  # so that its text is always in paragraphs, until `_Tighten`
        self.parser.parseChunk(item, "\n".join(lines))
        self.parser.state.reset()


class _GoOn(_Begin):
    """After a blank line. The block is read as if under the list's last marker."""

    def _under(self, element: Element, block: str) -> str:
        return f"{self.lists[element].marker}text\n\n{block}"

    def test(self, parent: Element, block: str) -> bool:
        if not (len(parent) and parent[-1] in self.lists and (block[:1] == " " or _MARKER.match(block))):
            return False
        found = _first_in(self._under(parent[-1], block))
        return bool(found and found.end > 2)

    def run(self, parent: Element, blocks: list[str]) -> None:
        element, text = parent[-1], self._under(parent[-1], blocks.pop(0))
        found, lines, made = _first_in(text), text.split("\n"), self.lists[element]
        assert found
        (_, end), *others = found.items
        if end > 2:
            before = len(element[-1])
            self.fill(element[-1], made.unindented(lines[2:end]))
            made.is_loose |= len(element[-1]) > before
        else:
            made.is_loose = True
        self.add_items(element, lines, others)
        blocks[:0] = ["\n".join(lines[found.end :])] if lines[found.end :] else []


class _JoinBox(BlockProcessor):
    """A box would be read a paragraph at a time, and would guess at the lists in it by fours of spaces."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_ENDS_IN_A_BOX.search(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        while (
            blocks[1:]
            and blocks[1].lstrip("\n").startswith(" " * _CODE_INDENT)
            and self.test(parent, blocks[0])
        ):
            blocks[:2] = ["\n\n".join(blocks[:2])]
        return False  # the box's own extension reads it


class _Tighten(Treeprocessor):
    """A list with no blank line in it has no paragraphs."""

    def __init__(self, lists: _Lists) -> None:
        self.lists = lists

    def run(self, root: Element) -> None:
        for item in (item for element, made in self.lists.items() if not made.is_loose for item in element):
            if item.text or len(paragraphs := item.findall("p")) != 1 or item[0] is not paragraphs[0]:
                continue
            item.text = paragraphs[0].text
            item.remove(paragraphs[0])
        self.lists.clear()


def read_lists_as_github_does(markdown: Markdown) -> None:
    lists: _Lists = {}
    markdown.parser.blockprocessors.register(_JoinBox(markdown.parser), "whole-box", 106)
    # Ahead of indented code; and behind it and formulas, but ahead of tables and headings.
    markdown.parser.blockprocessors.register(_GoOn(markdown.parser, lists), "list-goes-on", 91)
    markdown.parser.blockprocessors.register(_Begin(markdown.parser, lists), "list-begins", 76)
    # Once the footnotes have been read, and before task lists and inline marks are.
    markdown.treeprocessors.register(_Tighten(lists), "tight-lists", 30)
