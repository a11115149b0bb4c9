"""All that one page has to roll, as far as that can be known without the others."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import escape

from site_build.plain.dice_calls import call_in, formula_in
from site_build.rollable import naming
from site_build.rollable.dialect import Dialect
from site_build.rollable.layouts import Listing
from site_build.rollable.markup import Edit, Element, TextRun, edited, parse, written
from site_build.rollable.outline import Block, Outline, Section, is_still
from site_build.rollable.prose import throws_in
from site_build.rollable.recognising import Recognised, is_refused, random_tables_in
from site_build.rollable.throws import with_throws

TYPED_CALL = "data-typed-call"
_MAY_CALL = re.compile(r"dice(?:[-+]|-mod)?\s*:", re.IGNORECASE)


def first_marked(html: str, dialect: Dialect) -> str:
    """The page with its throws marked, and plain words in place of each call, which is fit to be searched."""
    dialect = dialect.on_page(html)
    if _MAY_CALL.search(html):
        html = edited(html, _without_litter(parse(html), dialect))
    return with_throws(html, dialect)


def _without_litter(element: Element, dialect: Dialect) -> Iterator[Edit]:
    for child in element.children:
        if isinstance(child, TextRun):
            formula = formula_in(child.html) if element.name == "th" else None
            if formula and throws_in(formula, dialect):  # the header of a lookup table
                yield Edit(child.start, child.start + len(child.html), formula)
        elif child.name == "code" and child.end > child.tag_end and not is_still(child):
            formula = formula_in(code := child.text)
            if call := call_in(code):
                yield Edit(
                    child.start, child.end, f"<span{written({TYPED_CALL: code})}>{escape(call.name)}</span>"
                )
            elif formula and not throws_in(code, dialect, is_code=True) and throws_in(formula, dialect):
                yield Edit(
                    child.start, child.end, escape(formula)
                )  # such as a throw plus one of a note's fields
        elif not is_still(child):
            yield from _without_litter(child, dialect)


class DicePage:
    """It is given what `first_marked` made, and reads that only when it must."""

    def __init__(self, address: str, file: str, title: str, html: str, source: str, dialect: Dialect) -> None:
        self.address, self.file, self.title, self.html = address, file, title, html
        self._source, self.dialect = source, dialect.on_page(html)
        self.listings: dict[tuple[Block, str, str], list[tuple[str, Listing]]] = {}
        """What each `Target` here has read, which outlasts an edit to another page."""

    @cached_property
    def root(self) -> Element:
        return parse(self.html)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.root, self.dialect)

    @cached_property
    def _by_id(self) -> dict[str, Element]:
        return {id: each for each in reversed([*self.root.descendants()]) if (id := each.get("id"))}

    @cached_property
    def anchors(self) -> dict[Block, str]:
        """The random ones come first, so that no other list or table can take an anchor from them."""
        blocks = sorted(self.outline.blocks, key=lambda block: block not in self.random)
        return naming.anchors_of(blocks, self._by_id)

    @cached_property
    def calls(self) -> list[Element]:
        return (
            [each for each in self.root.descendants() if each.get(TYPED_CALL)]
            if TYPED_CALL in self.html
            else []
        )

    @cached_property
    def throws_as_code(self) -> list[Element]:
        """Those that may be a part of a generator, which needs a call as well."""
        throws = (each for each in self.root.descendants() if each.get("data-roll")) if self.calls else ()
        return [each for each in throws if each.name == "code" or each.elements("code")]

    @cached_property
    def recognised(self) -> list[Recognised]:
        may_have_any = "<!--" in self.html or re.search("(?i)<(?:table|ol)", self.html)
        return list(random_tables_in(self.outline, self.dialect)) if may_have_any else []

    @cached_property
    def random(self) -> dict[Block, Recognised]:
        """Each numbered table that can be rolled, by each of its pieces."""
        return {piece: each for each in self.recognised if each.throws for piece in each.pieces}

    @cached_property
    def stocks(self) -> list[Block]:
        """Each named table or list in which few rows have calls. It is there to be called."""
        holders = {holder for call in self.calls for holder in call.ancestors()}

        def has_few(block: Block) -> bool:
            rows = [each for each in block.element.descendants() if each.name in ("tr", "li")]
            return 2 * len(holders.intersection(rows)) < len(rows) - 1

        blocks = self.outline.blocks if holders else ()
        return [
            each for each in blocks if (each.element.get("id") or "").startswith("block-") and has_few(each)
        ]

    def id_of(self, block: Block) -> str:
        return f"{self.address}#{self.anchors[block]}"

    def name_of(self, block: Block, headings: list[str]) -> str:
        others = {self.first_piece(each) for each in block.section.blocks if each.section is block.section}
        is_alone = all(
            each is block or (each.element.name != "table" and each not in self.random) for each in others
        )
        return naming.name_of(block, headings, is_alone=is_alone)

    def first_piece(self, block: Block) -> Block:
        return self.random[block].pieces[0] if block in self.random else block

    @cached_property
    def _sections(self) -> dict[str, Section]:
        """By their headings' words and ids."""
        headed = [(each, each.heading) for each in reversed(self.outline.sections) if each.heading]
        by_words = {naming.plainly(heading.text): each for each, heading in headed}
        return by_words | {heading.get("id") or "": each for each, heading in headed}

    def _blocks_at(self, place: str) -> list[Block]:
        """The tables and lists that are in the element with that id, or under the heading of that name."""
        if not place:
            return self.outline.blocks
        if section := self._sections.get(place) or self._sections.get(naming.plainly(place)):
            return section.blocks
        element = self._by_id.get(place)
        return [
            block
            for block in self.outline.blocks
            if self.anchors[block] == place or (element and element.start < block.element.start < element.end)
        ]

    def called(self, place: str, *, is_block: bool) -> Block | None:
        """What a call names. Under a heading, that is the first random table, or else the first of any."""
        blocks = self._blocks_at(f"block-{place.lower()}") if is_block else []
        blocks = blocks or (
            self._blocks_at(place) if place and (not is_block or place in self._by_id) else []
        )
        block = next((each for each in blocks if each in self.random), next(iter(blocks), None))
        return self.first_piece(block) if block and not is_refused(block) else None

    def linked(self, anchor: str) -> Block | None:
        """The random table that a link to that anchor leads to, if it leads to only one."""
        blocks = (
            {self.first_piece(each) for each in self._blocks_at(anchor) if each in self.random}
            if self.random
            else set()
        )
        return blocks.pop() if len(blocks) == 1 else None

    def line_of(self, words: str) -> int:
        """The first line of the Markdown that has them, or else 0."""
        before, found, _ = self._source.partition(words) if words else ("", "", "")
        return before.count("\n") + 1 if found else 0

    def line_of_block(self, block: Block) -> int:
        """Python-Markdown keeps no lines, so there it is that of the first cell's words that can be found."""
        if (line := block.element.get("data-line") or "").isdecimal():
            return int(line)
        cells = (each.text for each in block.element.descendants() if each.name in ("td", "li"))
        unique = (text for text in cells if len(text) > 3 and self._source.count(text) == 1)
        return self.line_of(next(unique, ""))
