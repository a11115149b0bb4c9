"""What a place in the book lists: the rows of its tables, the items of its lists, or a run of names."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from site_build.declaring.book_words import own_words, with_latin_signs
from site_build.declaring.lines import bold_and_plain
from site_build.declaring.references import Place
from site_build.rollable import layouts
from site_build.rollable.layouts import Entry, Listing
from site_build.rollable.markup import Element, words_of
from site_build.rollable.naming import heading_of
from site_build.rollable.numbering import USUAL_DICE, Spans, fit
from site_build.rollable.outline import Block, Section
from site_build.rollable.targets import Target

_COMMA = re.compile(r"\s*[,;·•]\s*(?![^()]*\))")
_MOST_WORDS = 5
_MOST_WIDE_LETTERS = 12


class Item(NamedTuple):
    """A row or an item. It has `spans` if its table has a die, and a cell for each of the headings."""

    cells: tuple[str, ...]
    spans: Spans = ()
    elements: tuple[Element, ...] = ()

    @property
    def name(self) -> str:
        return next(filter(None, self.cells), "")


class Listed(NamedTuple):
    """A table or a list. The title is the heading above it, and `die` is empty if it has no numbers."""

    title: str
    die: str
    headings: tuple[str, ...]
    items: tuple[Item, ...]
    line: int
    section: Section
    block: Block | None = None


def listings_in(place: Place) -> list[Listed]:
    """Each table and list under it, and what its prose lists under any heading that has neither."""
    blocks = (each for each in place.section.blocks if place.page.first_piece(each) is each)
    outermost = (each for each in blocks if each.element.name == "table" or not _is_in_a_block(each.element))
    found = [listed for block in outermost for listed in _of_block(place, block) if listed.items]
    taken = {each.section for each in found}
    return found + [each for each in _in_prose(place) if each.section not in taken]


def _is_in_a_block(element: Element) -> bool:
    return any(each.name in ("li", "td") for each in element.ancestors())


def _of_block(place: Place, block: Block) -> Iterator[Listed]:
    page = place.page
    title = heading_of(block.section.heading) or place.title
    for die, listing in _throws(place, block):
        width = max((at + 1 for entry in listing.entries for at, _ in entry.cells), default=0)
        items = tuple(_item(entry, width) for entry in listing.entries if entry.cells)
        yield Listed(
            title, die, tuple(listing.headings), items, page.line_of_block(block), block.section, block
        )


def _throws(place: Place, block: Block) -> list[tuple[str, Listing]]:
    """To name a table is to say that it is rolled, so its numbers are enough to give its die."""
    page = place.page
    if block in page.random:
        return Target(page, block).throws()
    if block.element.name == "table":
        for listings in layouts.layouts_of(grid := layouts.grid_of(block.element, page.dialect)):
            rows = [entry.spans for entry in listings[0].entries]
            for die in (*USUAL_DICE, f"d{max(len(rows), 2)}"):
                if not ((it := fit(rows, die)).gaps or it.overlaps or it.spills):
                    return Target(page, block, die=die).throws()
            if listings[0].entries[0].number in (row[0].element for row in grid):
                return [("", each) for each in listings]
    return [("", layouts.unnumbered(block.element))]


def _item(entry: Entry, width: int) -> Item:
    cells = (" ".join(_own_words(cell) for at, cell in entry.cells if at == place) for place in range(width))
    return Item(tuple(cells), entry.spans, tuple(cell for _, cell in entry.cells))


def _own_words(cell: Element) -> str:
    """What follows an item's first line says more about it, and is no part of its name."""
    lines = filter(str.strip, words_of(cell).split("\n") if cell.name == "li" else ())
    return " ".join(next(lines, cell.text).split())


def names_in(words: str) -> list[str]:
    """What its commas part, but for those in brackets.

    Other languages put no comma before a list's last "and". English may mean `flint and steel`.
    """
    *names, last = _COMMA.split(with_latin_signs(words).strip(" ."))
    both = "|".join(map(re.escape, own_words("and"))) or "(?!)"
    joint = "|".join(map(re.escape, ("and", "or", *own_words("and"), *own_words("or"))))
    ends_a_list = names and not re.match(rf"(?:{joint}) ", last)
    after = r"(?<!-)" if ends_a_list else r"(?<=\))"
    names += re.split(rf"{after} (?:{both}) (?![^()]*\))", last, maxsplit=1)
    return list(filter(None, (re.sub(rf"^(?:{joint}) ", "", each) for each in names)))


def _is_short(name: str) -> bool:
    """Chinese and Japanese have no spaces by which to count words."""
    name = name.partition("(")[0]
    wide = sum(unicodedata.east_asian_width(each) == "W" for each in name)
    return len(name.split()) <= _MOST_WORDS and wide <= _MOST_WIDE_LETTERS


def _sections(place: Place) -> Iterator[Section]:
    return (each for each in place.page.outline.sections if place.section in each.lineage)


def _in_prose(place: Place) -> Iterator[Listed]:
    """Paragraphs that each define a term in bold, and paragraphs that are only names and commas."""
    terms: dict[Section, list[Item]] = {section: [] for section in _sections(place)}
    for paragraph in (each for each in place.page.root.descendants() if each.name == "p"):
        (_, before), *runs = bold_and_plain(paragraph)
        section = place.page.outline.section_of(paragraph)
        if (
            runs
            and runs[0][1]
            and len(before.split()) <= 2
            and section in terms
            and not _is_in_a_block(paragraph)
        ):
            term = runs[0][0].strip(" :.")
            about = paragraph.text if before else paragraph.text.partition(term)[2].lstrip(" :.-–—")
            terms[section].append(Item((term, about)))
    for section, items in terms.items():
        title = heading_of(section.heading) or place.title
        if len(items) > 2:
            yield Listed(title, "", (), tuple(items), place.line, section)
            continue
        for passage in map(with_latin_signs, section.passages):
            names = names_in(words := re.sub(r"[⟦⟧]|^[^,:]*:", "", passage))
            is_short = all(map(_is_short, names))
            if is_short and min(len(names), len(_COMMA.split(words))) > 1 + passage.endswith("."):
                yield Listed(title, "", (), tuple(Item((each,)) for each in names), place.line, section)
