"""Reading a field's rows from the book: a table, a list, some headings, or some pages."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from rules_py.core import RuleError, quoted
from rules_py.declared import did_you_mean
from rules_py.declared.sheet_names import as_name
from rules_py.declared.stat_lines import StatReader
from site_build.declaring.field_rows import FieldRow, FieldRows, listed_rows
from site_build.declaring.lines import lines_in
from site_build.declaring.listings import Item, Listed, listings_in, names_in
from site_build.declaring.references import Place, References
from site_build.rollable.book import DiceBook
from site_build.rollable.markup import words_of
from site_build.rollable.markup import written as attributes
from site_build.rollable.naming import plainly
from site_build.rollable.page import TYPED_CALL, DicePage

MOST_ROWS = 1000


class Sources:
    """`wanted` has a field's `table`, `column` and `by`, which say what to read where a place has several."""

    def __init__(self, book: References, reader: StatReader) -> None:
        self._book, self._reader = book, reader

    def named(self, written: str, wanted: Mapping[str, Any], *, is_whole: bool = False) -> list[FieldRows]:
        """All that is listed there if it `is_whole`, and otherwise the one thing that is meant."""
        by, pages = wanted.get("by", ""), []
        if by == "pages" or not (by or wanted.keys() & {"table", "column"}):
            pages = self._book.pages_under(written)
        if pages and not by and (table := self._table_of_pages(written)):
            return [table]
        if pages:
            return [FieldRows([FieldRow(Item((page.title,)), own_place=page) for page in pages], written)]
        place = self._book.find(written)
        if by == "pages":
            raise RuleError(f"{place.path} has no pages under it.")
        return self.at(place, wanted, is_whole=is_whole)

    def _table_of_pages(self, written: str) -> FieldRows | None:
        """A table that is rolled, or whose rows are links, says more than the pages under it do."""
        with suppress(RuleError):
            for each in () if written.endswith("/") else listings_in(place := self._book.find(written)):
                if each.die or (each.headings and all(map(_link_in, each.items))):
                    return self._options(place, each)
        return None

    def at(self, place: Place, wanted: Mapping[str, Any], *, is_whole: bool = False) -> list[FieldRows]:
        found, top = listings_in(place), self._under_its_title(place)
        headings = self._headings(top)
        if "table" in wanted:
            found = _table_numbered(wanted["table"], found, place)
        elif wanted.get("by") != "rows" and "column" not in wanted:
            own = [each for each in found if each.section is top.section]
            tables = [
                each for each in found if each.die or (each.block and each.block.element.name == "table")
            ]
            is_a_catalogue = is_whole and tables and 2 * len(tables) >= len(headings)
            if wanted.get("by") or (
                headings and not is_a_catalogue and not any(it.block or it.items[0].cells[1:] for it in own)
            ):
                if not headings:
                    raise RuleError(f"{_said(place)} has no headings under it.")
                return [
                    FieldRows([FieldRow(Item((it.title,)), own_place=it) for it in headings], place.title)
                ]
            found = tables if is_a_catalogue else [each for each in own if each in tables] or own or found
        if "column" in wanted:
            found = _columns_headed(wanted["column"], found, place)
        if not found:
            raise RuleError(f"{_said(place)} has no table, list or headings to read.")
        return [self._options(place, each) for each in found[: None if is_whole else 1]]

    def _headings(self, place: Place) -> list[Place]:
        """Those of the next level."""
        return [it for it in self._book.headings(place) if it.section.parent is place.section and it.title]

    def _under_its_title(self, place: Place) -> Place:
        """A page's one top heading is its title."""
        return under[0] if not place.anchor and len(under := self._headings(place)) == 1 else place

    def _options(self, place: Place, listed: Listed) -> FieldRows:
        if len(listed.items) > MOST_ROWS:
            raise RuleError(
                f"A field may have {MOST_ROWS:,} rows, and {_said(place)} has {len(listed.items):,}."
            )
        width = max(len(list(filter(None, item.cells))) for item in listed.items)
        items = [it for it in listed.items if listed.die or width < 3 or not _is_a_title(it)]
        rows = [FieldRow(item, listed.headings, place) for item in items if item.name]
        return FieldRows(rows, listed.title, listed.die, self._calls(place, listed))

    def _calls(self, place: Place, listed: Listed) -> dict[str, Any]:
        elements = (it for item in listed.items for cell in item.elements for it in cell.descendants())
        if not listed.block or not any(each.get(TYPED_CALL) for each in elements):
            return {}
        # A page that only calls this table is given the data of it, and of all that it can reach.
        call = attributes({TYPED_CALL: f"dice: [[{place.path}#{place.page.anchors[listed.block]}]]"})
        caller = DicePage("\0", "", "", f"<p><span{call}></span></p>", "", self._book.dialect)
        pages = [self._book.page(path).page for path in self._book.folder.pages]
        tables = (DiceBook([*pages, caller]).marked(caller.address)[1] or {}).get("tables")
        return {"id": next(iter(tables)), "tables": tables} if tables else {}

    def own_place(self, row: FieldRow) -> Place | None:
        """Where the row links to, or else the heading or the page of its name."""
        if row.own_place:
            return row.own_place
        if row.place and (href := _link_in(row.item)):
            return self._book.linked(row.place, href)
        for written in (f"{row.place.path}#{row.name}" if row.place else row.name, row.name):
            with suppress(RuleError):
                return self._book.find(written)
        return None

    def of_row(
        self, row: FieldRow, heading: str, wanted: Mapping[str, Any], *, is_whole: bool = False
    ) -> list[FieldRows]:
        """What `{calling}#Gear` names for one row: its column, a heading of its own page, or a line there."""
        if heading and (cell := _called(heading, row.columns)) is not None:
            lines = next((words_of(it) for it in row.item.elements if it.text == cell), cell).split("\n")
            names = [name for line in lines for name in names_in(" ".join(line.split()))]
            return [listed_rows(names if cell.strip("-–— ") else [])]
        if not (place := self.own_place(row)):
            column = f"no column {quoted(heading)}, and " * bool(heading)
            advice = did_you_mean(heading, row.columns) * bool(heading)
            raise RuleError(f"The row {quoted(row.name)} has {column}no page or heading of its own.{advice}")
        try:
            under = self._book.within(place, heading)
        except RuleError:
            if (line := _called(heading, self._labelled_lines(place))) is None:
                raise
            return [listed_rows(names_in(re.sub(rf"^[^,]* {self._reader.words['among']}:? ", "", line)))]
        return self.at(under, wanted, is_whole=is_whole)

    def facts_of(self, row: FieldRow) -> dict[str, int | str]:
        """Each figure or throw with which one of its columns, or a line on its own page, begins."""
        place = self.own_place(row)
        found: dict[str, int | str] = {}
        for label, words in (*row.columns.items(), *(self._labelled_lines(place) if place else {}).items()):
            with suppress(RuleError):
                value = self._reader.amount_in(words) if words.strip("-–— ") else 0
                if value is not None and as_name(label):
                    found.setdefault(as_name(label), value)
        return found

    def _labelled_lines(self, place: Place) -> dict[str, str]:
        def pairs() -> Iterator[tuple[str, str]]:
            for line in lines_in(place, self._reader):
                label = line.bold or line.text.partition(":")[0]
                if words := line.text[len(label) :].lstrip(" :."):
                    yield label, words
            for key, value in () if place.anchor else self._book.folder.front_matter(place.path).items():
                yield str(key), ", ".join(map(str, value)) if isinstance(value, list) else str(value)

        return dict(reversed(list(pairs())))


def _is_a_title(item: Item) -> bool:
    """A row of one cell may head those below it. If it is set plainly, it is a thing with no figures."""
    if any(item.cells[1:]) or not item.elements:
        return False
    cell = item.elements[0]
    is_stressed = any(it.text == cell.text for it in cell.elements("strong", "b", "em", "i"))
    is_set_apart = cell.name == "th" or bool(cell.get("colspan"))
    return is_stressed or is_set_apart or item.name.isupper() or item.name.endswith(":")


def _link_in(item: Item) -> str:
    links = (it.get("href") for cell in item.elements[:1] for it in cell.descendants() if it.name == "a")
    return next(filter(None, links), "")


def _called(name: str, named: Mapping[str, str]) -> str | None:
    return next((value for key, value in named.items() if plainly(key) == plainly(name)), None)


def _said(place: Place) -> str:
    return f"{quoted(place.title)} in {place.path}" if place.anchor else place.path


def _table_numbered(number: int, found: list[Listed], place: Place) -> list[Listed]:
    tables = list(
        dict.fromkeys(it.block for it in found if it.block and (it.die or it.block.element.name == "table"))
    )
    if number > len(tables):
        raise RuleError(
            f"{_said(place)} has {len(tables) or 'no'} table{'s' * (len(tables) != 1)}, not {number}."
        )
    return [each for each in found if each.block is tables[number - 1]]


def _columns_headed(heading: str, found: list[Listed], place: Place) -> list[Listed]:
    columns = []
    for listed in found:
        for at in (at for at, each in enumerate(listed.headings) if plainly(each) == plainly(heading)):
            items = tuple(Item(item.cells[at : at + 1], item.spans) for item in listed.items)
            columns.append(listed._replace(title=heading, headings=(), items=items))
    if not columns:
        advice = did_you_mean(heading, (each for listed in found for each in listed.headings))
        raise RuleError(f"{_said(place)} has no column {quoted(heading)}.{advice}")
    return columns
