"""The words under a heading as lines, whether the book sets them as prose, lists, tables or statblocks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules_py.declared.stat_lines import StatReader
from site_build.declaring.references import Place
from site_build.rollable import layouts
from site_build.rollable.markup import BLOCKS, HEADINGS, Element, TextRun, parse, words_of
from site_build.rollable.numbering import spans_in
from site_build.rollable.outline import Section

_BOLD, _END = "\x01", "\x02"


class Line(NamedTuple):
    """`bold` has any words in bold that it begins with. One that `is_a_name` begins a statblock or a row."""

    section: Section
    text: str
    bold: str = ""
    is_a_name: bool = False
    is_a_bullet: bool = False


def marked_words(node: Element | TextRun) -> str:
    """With a control code on each side of what is in bold, and a new line where the author began one so."""

    def instead(element: Element) -> str | None:
        if element.name not in ("strong", "b"):
            return None
        siblings = element.parent.children if element.parent else [element]
        before = siblings[siblings.index(element) - 1] if siblings[0] is not element else None
        is_first = isinstance(before, TextRun) and before.html.endswith("\n")
        return "\n" * is_first + f"{_BOLD}{element.text}{_END}"

    return words_of(node, instead)


def bold_and_plain(node: Element) -> list[tuple[str, str]]:
    """Each run of words in bold, with the words that follow it. The first has none in bold."""
    first, *rest = " ".join(marked_words(node).split()).split(_BOLD)
    return [("", first), *((bold, after) for bold, _, after in (each.partition(_END) for each in rest))]


def lines_in(place: Place, reader: StatReader) -> list[Line]:
    outline = place.page.outline
    sections = {each.heading: each for each in outline.sections}
    found: list[Line] = []
    section = outline.sections[0]

    def read(holder: Element) -> None:
        nonlocal section
        run: list[Element | TextRun] = []
        for child in (*holder.children, None):
            if isinstance(child, TextRun) or (child and child.name not in BLOCKS):
                run.append(child)
                continue
            is_a_name = "statblock-name" in holder.classes
            is_a_bullet = "li" in (holder.name, holder.parent and holder.parent.name)
            for line in _lines(section, "".join(map(marked_words, run)), is_a_name):
                if found and found[-1].text.endswith(":") and reader.name_of(found[-1].text):
                    joined = f"{found[-1].text} {line.text}"  # a label, with its figure on the next line
                    if reader.figures_in(joined) and not reader.figures_in(line.text):
                        line = found.pop()._replace(text=joined)
                found.append(line._replace(is_a_bullet=is_a_bullet))
            run = []
            if child and child.name in HEADINGS:
                section = sections.get(child, section)
            elif child and child.name == "table":
                found.extend(_rows(section, child, place, reader))
            elif child and child.name == "pre":
                typed = place.page.html[child.start : child.end].replace("\n", "<br>")
                found.extend(_lines(section, words_of(parse(typed))))
            elif child and child.is_words:
                read(child)

    read(place.page.root)
    return [line for line in found if place.section in line.section.lineage]


def _lines(section: Section, words: str, is_a_name: bool = False) -> Iterator[Line]:
    for line in (each.strip() for each in words.split("\n")):
        bold = line[1:].partition(_END)[0] if line.startswith(_BOLD) else ""
        text = " ".join(line.replace(_BOLD, "").replace(_END, " ").split())
        if text:
            yield Line(section, re.sub(" ([:.,;])", r"\1", text), bold.strip(" :."), is_a_name)


def _rows(section: Section, table: Element, place: Place, reader: StatReader) -> Iterator[Line]:
    """A table may have a row for each foe, one row of figures, or a row for each figure."""
    grid = [[box.text for box in row] for row in layouts.grid_of(table, place.page.dialect)]
    header, rows = grid[0] if grid else [], grid[1:]
    labelled = [bool(reader.name_of(each)) for each in header]
    if not any(labelled) or not rows or reader.figures_in(" ".join(header[:2])):
        for row in grid:
            first, *rest = filter(None, row[1:] if spans_in(row[0]) and any(row[1:]) else row)
            if reader.figures_in(first) or not rest:
                yield Line(section, ", ".join((first, *rest)))
            else:
                yield Line(section, f"{first}: {', '.join(rest)}", "" if reader.name_of(first) else first)
        return
    for row in rows:
        named = (at for at, cell in enumerate(row[: labelled.index(True)]) if cell and not spans_in(cell))
        if (at := next(named, None)) is not None:
            yield Line(section, row[at], row[at], is_a_name=True)
        cells = [
            f"{heading}: {cell}" if heading else cell
            for place_of, (heading, cell) in enumerate(zip(header, row, strict=True))
            if place_of != at and cell.strip("-–— ")
        ]
        yield Line(section, ", ".join(sorted(cells, key=lambda cell: not reader.figures_in(cell))))
