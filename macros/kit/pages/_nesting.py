"""A macro that is called inside a list, a box or a quotation.

Markdown sees a block of HTML only at the very start of a line. So what the macro gives is put aside, and is
read by itself when Markdown comes to its place.
"""

import re
from xml.etree.ElementTree import Element

from jinja2 import nodes
from jinja2.visitor import NodeTransformer
from markdown.blockprocessors import BlockProcessor

from macros.kit.cache import digest

_WITHIN = re.compile(r"\n((?:[ \t>]|[-+*:][ \t]|\d+[.)][ \t])+)\Z")
_PLACE = re.compile(r"NESTED[0-9a-f]{12}")

_PUT_ASIDE: dict[str, str] = {}


def nested(given: object) -> object:
    if not (isinstance(given, str) and "\n" in given):
        return given
    _PUT_ASIDE[place := f"NESTED{digest(given)}"] = given
    return place


def unnested(markdown: str) -> str:
    return _PLACE.sub(lambda place: f"\n\n{unnested(_PUT_ASIDE[place[0]])}\n\n", markdown)


class NestCalls(NodeTransformer):
    """Passes through the filter `_nested` each macro that has only indentation or markers before it."""

    def __init__(self) -> None:
        self._text = "\n"
        self._margins: list[re.Pattern[str]] = []

    def _indentation(self) -> str:
        """Of the lines beneath the one that the last text left open."""
        within, self._text = _WITHIN.search(self._text), ""
        return re.sub(r"[^ \t>]", " ", within[1]) if within else ""

    def visit_Output(self, node: nodes.Output) -> nodes.Output:  # noqa: N802
        for place, piece in enumerate(node.nodes):
            if isinstance(piece, nodes.TemplateData):
                for margin in self._margins:
                    piece.data = margin.sub("\n", piece.data)
                self._text += piece.data
            elif self._indentation() and not isinstance(piece, nodes.Concat):
                node.nodes[place] = _nested(piece, piece.lineno)
        return node

    def visit_CallBlock(self, node: nodes.CallBlock) -> nodes.Node:  # noqa: N802
        indentation = self._indentation()
        self._margins.append(re.compile(rf"\n(?:{indentation}|{indentation.rstrip()}(?=\n))"))
        self.generic_visit(node)
        self._margins.pop()
        self._text = ""
        return (
            nodes.FilterBlock([node], _nested(None, node.lineno), lineno=node.lineno) if indentation else node
        )


def _nested(given: nodes.Expr | None, line: int) -> nodes.Filter:
    return nodes.Filter(given, "_nested", [], [], None, None, lineno=line)


class ReadNested(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_PLACE.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        place = _PLACE.search(block)
        assert place
        lines = _PUT_ASIDE[place[0]].split("\n")
        for preprocessor in self.parser.md.preprocessors:
            lines = preprocessor.run(lines)
        self.parser.parseBlocks(parent, [block[: place.start()]])
        self.parser.state.set("nested")  # a short definition would otherwise take away its paragraphs
        self.parser.parseChunk(parent, "\n".join(lines))
        self.parser.state.reset()
        blocks.insert(0, block[place.end() :].lstrip())
