"""The ways in which books lay a random table out, each read into the same numbered entries."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product, zip_longest
from typing import NamedTuple

from site_build.rollable.dialect import Dialect
from site_build.rollable.markup import Element
from site_build.rollable.numbering import Spans, first_of, held, spans_in
from site_build.rollable.outline import said_in, with_throws_marked
from site_build.rollable.telling import is_a_die

_WIDEST_SPAN = 100


class Box(NamedTuple):
    """A place in a table's grid. A cell that spans several is in each of them."""

    element: Element | None = None
    text: str = ""
    dialect: Dialect = Dialect()

    @property
    def said(self) -> str:
        """Its words, with any dice in brackets."""
        words = said_in(self.element) if self.element else ""
        return words if "⟦" in words else with_throws_marked(words, self.dialect)


Grid = list[list[Box]]


class Entry(NamedTuple):
    """One result: its numbers, the cell that has them, and each of its cells with that cell's column."""

    label: str
    spans: Spans
    number: Element | None
    cells: list[tuple[int, Element]]


@dataclass
class Listing:
    """The entries that one throw chooses among."""

    corners: list[Box] = field(default_factory=list)
    """The cell above the numbers, in each block."""
    headings: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    @property
    def corner(self) -> Box:
        return self.corners[0] if self.corners else Box()

    def column(self, place: int) -> "Listing":
        """Itself, with only that column of results."""
        entries = [
            entry._replace(cells=[(0, cell) for column, cell in entry.cells if column == place])
            for entry in self.entries
        ]
        return Listing(
            self.corners, self.headings[place : place + 1], [each for each in entries if each.cells]
        )

    def columns(self) -> list["Listing"]:
        places = sorted({place for entry in self.entries for place, _ in entry.cells})
        return [self.column(place) for place in places]


def _span_of(cell: Element, attribute: str) -> int:
    typed = cell.get(attribute) or ""
    return max(1, min(int(typed), _WIDEST_SPAN)) if typed.isdecimal() and len(typed) < 5 else 1


def grid_of(table: Element, dialect: Dialect) -> Grid:
    """Its rows that are not blank, all of one length."""
    parts = (table, *table.elements("thead", "tbody", "tfoot"))
    rows = sorted((row for part in parts for row in part.elements("tr")), key=lambda row: row.start)
    places: list[dict[int, Box]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row.elements("th", "td"):
            while column in places[number]:
                column += 1
            box, width = Box(cell, cell.text, dialect), _span_of(cell, "colspan")
            for taken in places[number : number + _span_of(cell, "rowspan")]:
                taken.update(dict.fromkeys(range(column, column + width), box))
    width = max((column + 1 for row in places for column, box in row.items() if box.text), default=0)
    grid = ([row.get(column, Box()) for column in range(width)] for row in places)
    return [row for row in grid if any(box.text for box in row)]


def _cells(boxes: list[Box]) -> list[tuple[int, Element]]:
    first_places = {box.element: place for place, box in reversed(list(enumerate(boxes))) if box.text}
    return [(place, cell) for cell, place in sorted(first_places.items(), key=lambda it: it[1]) if cell]


def titles_in(table: Element, grid: Grid) -> list[str]:
    """Its caption, any row above its numbers that is one wide cell, and its header if the corner is blank."""
    titles = [said_in(caption) for caption in table.elements("caption")]
    for row in grid[:2]:
        if spans_in(row[0].text):
            break
        if len(cells := _cells(row)) == 1 and (len(row) > 1 and (not row[0].text or row[0] == row[1])):
            titles.append(said_in(cells[0][1]))
    return titles


def continues(grid: Grid, more: Grid) -> bool:
    """Whether a table goes on under the same header, from where another left off."""
    if len(grid) < 2 or len(more) < 2 or len(grid[0]) != len(more[0]):
        return False
    has_header = not spans_in(more[0][0].text)
    if has_header and [box.text for box in grid[0]] != [box.text for box in more[0]]:
        return False
    last, first = spans_in(grid[-1][0].text), spans_in(more[has_header][0].text)
    return bool(last and first) and first_of(last) < first_of(first)


def _stacked(grid: Grid) -> list[tuple[list[Box], Grid]]:
    """Each header with the rows beneath it. A new one repeats the last, or names a die."""
    parts: list[tuple[list[Box], Grid]] = [([Box()] * len(grid[0]), [])]
    for row in grid:
        header, rows = parts[-1]
        if spans_in(row[0].text):
            rows.append(row)
        elif not rows:
            parts[-1] = row, rows
        elif row[0].text and (row[0].text == header[0].text or is_a_die(row[0].said)):
            parts.append((row, []))
        else:
            rows.append(row)
    return parts


def _starts_a_block(header: list[Box], rows: Grid, place: int) -> bool:
    labels = [row[place].text for row in rows if row[place].text]
    numbers = {label for label in labels if spans_in(label)}
    is_a_corner = header[place].text in ("", header[0].text) or is_a_die(header[place].said)
    return is_a_corner and len(numbers) > 0.75 * len(labels)


def _listing(header: list[Box], rows: Grid) -> Listing | None:
    listing, strays = Listing(header[:1], [box.text for box in header[1:]]), 0
    for number, *boxes in rows:
        last = listing.entries[-1] if listing.entries else None
        cells = _cells([box if box.element is not number.element else Box() for box in boxes])
        is_blank = not number.text and not any(spans_in(box.text) for box in boxes[:1])
        if last and (is_blank or number.element is last.number):
            last.cells.extend(cell for cell in cells if cell not in last.cells)
        elif spans := spans_in(number.text):
            listing.entries.append(Entry(number.text, spans, number.element, cells))
        else:
            strays += bool(cells)
    return listing if 2 * strays < len(listing.entries) else None


def _goes_on(listing: Listing, more: Listing) -> bool:
    has_same_corner = more.corner.text.lower() in ("", listing.corner.text.lower())
    return has_same_corner and first_of(more.entries[0].spans) != first_of(listing.entries[0].spans)


def _listings(grid: Grid, *, is_side_by_side: bool) -> list[Listing]:
    listings: list[Listing] = []
    for header, rows in _stacked(grid):
        starts = [0]
        for place in range(2, len(header) - 1) if is_side_by_side else ():
            starts += [place] * (place > starts[-1] + 1 and _starts_a_block(header, rows, place))
        for start, end in pairwise([*starts, len(header)]):
            if not (listing := _listing(header[start:end], [row[start:end] for row in rows])):
                return []
            if listings and _goes_on(listings[-1], listing):
                listings[-1].entries += listing.entries
                listings[-1].corners += listing.corners
            else:
                listings.append(listing)
    return listings if all(len(each.entries) > 1 and each.columns() for each in listings) else []


def layouts_of(grid: Grid) -> Iterator[list[Listing]]:
    """Each way to read it: in blocks side by side, as one block, and then both of those sideways."""
    sideways = [list(column) for column in zip_longest(*grid)]
    for rows in (grid, sideways) if len(grid) > 1 else ():
        split, whole = (_listings(rows, is_side_by_side=each) for each in (True, False))
        yield from filter(None, [split, whole] if split != whole else [whole])


def with_dice_first(grid: Grid) -> Grid:
    """The same, if its numbers are in the one later column that is headed by dice. Otherwise nothing."""
    places = [place for place, box in enumerate(grid[0]) if is_a_die(box.said)] if grid else []
    if len(places) != 1 or not (at := places[0]):
        return []
    return [[row[at], *row[:at], *row[at + 1 :]] for row in grid]


def _faces(box: Box) -> list[int]:
    return held(spans_in(box.text.rstrip("0x_")), range(1, 7))


def as_two_dice(grid: Grid) -> Listing | None:
    """As d66, with the first die down the side, and the second along the top or in the next column."""
    if len(grid) < 3 or len(grid[0]) < 3 or not _faces(grid[1][0]):
        return None
    header, *rows = grid
    if all(map(_faces, header[1:])):
        listing = Listing(header[:1])
        pairs = [(row[0], top, [box]) for row in rows for top, box in zip(header[1:], row[1:], strict=True)]
    else:
        listing = Listing(header[:2], [box.text for box in header[2:]])
        firsts = [row[0] for row in rows]
        for place, box in enumerate(firsts):  # the first die may be printed only where it changes
            firsts[place] = box if box.text else firsts[place - 1]
        pairs = [(first, row[1], row[2:]) for first, row in zip(firsts, rows, strict=True)]
    for first, second, boxes in pairs:
        totals = [10 * tens + units for tens, units in product(_faces(first), _faces(second))]
        label, spans = ", ".join(map(str, totals)), tuple((total, total) for total in totals)
        listing.entries += [Entry(label, spans, None, _cells(boxes))] * bool(totals and _cells(boxes))
    return listing


def as_list(element: Element) -> Listing:
    """The items of a list, numbered as a browser would number them."""
    typed = element.get("start") or ""
    first = int(typed) if typed.isdecimal() and len(typed) < 5 else 1
    items = enumerate(element.elements("li"), first)
    return Listing(
        entries=[Entry(str(at), ((at, at),), None, [(0, item)]) for at, item in items if item.text]
    )


def unnumbered(element: Element) -> Listing:
    """The rows beneath a table's header, or the items of a list, as Obsidian rolls on them."""
    if element.name != "table":
        return Listing(entries=[entry._replace(label="", spans=()) for entry in as_list(element).entries])
    grid = grid_of(element, Dialect())
    has_header = bool(grid) and all(box.element.name == "th" for box in grid[0] if box.element)
    headings = [box.text for box in grid[0]] if has_header else []
    return Listing([], headings, [Entry("", (), None, _cells(row)) for row in grid[has_header:]])
