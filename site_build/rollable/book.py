"""A book's tables and generators, which call one another across its pages."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, partial
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

from rules_py.core import quoted
from rules_py.core.random_tables import (
    Call,
    Cell,
    CellLink,
    Column,
    DiceInRow,
    Generator,
    Part,
    RandomTable,
    Row,
)
from site_build.errors import FileProblem
from site_build.plain.dice_calls import call_in
from site_build.plain.names import Names
from site_build.rollable import marks
from site_build.rollable.layouts import Entry, Listing
from site_build.rollable.markup import BLOCKS, Edit, Element, edited, words_of
from site_build.rollable.naming import heading_of
from site_build.rollable.numbering import totals_of
from site_build.rollable.outline import Block, Section
from site_build.rollable.page import TYPED_CALL, DicePage
from site_build.rollable.targets import ANY_CELL, Target

_PART = "\0"


class _Found(NamedTuple):
    """What a call names, or else why it names nothing."""

    target: Target | None
    call: Call
    fault: str = ""


class DiceBook:
    """It holds good for its pages as they are, so a new one is made after any edit."""

    def __init__(self, pages: Iterable[DicePage]) -> None:
        self._pages = {page.address: page for page in pages}
        self._by_file = {page.file: page for page in self._pages.values()}
        self._targets: dict[str, Target] = {}
        self._tables: dict[str, RandomTable] = {}

    def marked(self, address: str) -> tuple[str, dict[str, Any] | None]:
        """A page's HTML, and the data of all that can be rolled from it. That is None if nothing can."""
        page = self._pages[address]
        own = {block: Target(page, block) for block, found in page.random.items() if block is found.pieces[0]}
        own |= self._unnumbered.get(page, {})
        self._targets |= {target.id: target for target in own.values()}
        edits = [edit for target in own.values() for edit in marks.on_table(target)]
        generators = self._generators(
            page, {each.element for each in (*own, *page.random, *page.stocks)}, edits
        )
        wanted = [target.id for target in own.values()]
        wanted += (call.table for generator in generators for call in generator.calls)
        tables: dict[str, dict[str, Any]] = {}
        for id in wanted:  # which grows meanwhile
            if id not in tables:
                tables[id] = (table := self._table(id)).to_data()
                wanted += (call.table for call in table.calls)
        data = {"tables": tables, "generators": {each.id: each.to_data() for each in generators}}
        return edited(page.html, edits), data if tables or " data-roll=" in page.html else None

    def problems(self) -> list[FileProblem]:
        """Each gap, overlap and call to nothing, once. An embedded note has its own page for those."""
        found: set[FileProblem] = set()
        for page in self._pages.values():
            for table in page.recognised:
                for fault in () if _embedded_from(table.pieces[0].element) else table.faults:
                    found.add(FileProblem(page.file, page.line_of_block(table.pieces[0]), fault))
            for element in page.calls:
                if (fault := self._calls[element].fault) and not _embedded_from(element):
                    line = page.line_of(_typed(element)) or page.line_of(_typed(element).partition("|")[0])
                    found.add(FileProblem(page.file, line, fault))
        return sorted(found)

    @cached_property
    def _calls(self) -> dict[Element, _Found]:
        resolve = cache(partial(self._resolve, Names(self._by_file)))
        return {
            element: resolve(_typed(element), _embedded_from(element) or page.file)
            for page in self._pages.values()
            for element in page.calls
        }

    def _resolve(self, names: Names, code: str, file: str) -> _Found:
        typed = call_in(code)
        assert typed
        home = self._by_file.get(names.find(typed.page, file) or "")
        block = home and home.called(typed.place, is_block=typed.is_block)
        place = quoted(f"{'^' * typed.is_block}{typed.place}")
        if not home:
            fault = f"there is no page {quoted(typed.page or file)} with dice"
        elif not typed.place:
            fault = "it names a page, and no table or list in it"
        elif not block:
            fault = f"{home.file} has no table or list {place}"
        elif unread := next((each for each in (typed.times, typed.die) if each and not totals_of(each)), ""):
            fault = f"{quoted(unread)} is no throw"
        elif not (target := Target(home, block, typed.header, typed.die)).throws():
            fault = f"{place} has no {f'column {quoted(typed.header)}' if typed.header else 'rows'}"
        else:
            self._targets[target.id] = target
            return _Found(target, Call(target.name or typed.name, target.id, typed.times))
        return _Found(None, Call(typed.name, ""), f"`{code}` cannot be rolled, since {fault}.")

    @cached_property
    def _unnumbered(self) -> dict[DicePage, dict[Block, Target]]:
        """How to roll each table or list that has a button only because something calls it."""
        found: dict[DicePage, dict[Block, Target]] = {}
        for target in filter(None, (each.target for each in self._calls.values())):
            if target.block not in target.page.random:
                own = target if target.header == ANY_CELL else target._replace(header="")
                found.setdefault(target.page, {}).setdefault(target.block, own)
        return found

    def _generators(self, page: DicePage, random: set[Element], edits: list[Edit]) -> list[Generator]:
        """This also adds the edits that turn each of the page's calls into a link."""
        calls: dict[Section, list[Call]] = {}
        ids: dict[Section, str] = {}
        called = (each for each in page.calls if self._calls[each].target)
        sections = {page.outline.section_of(each) for each in called if random.isdisjoint(each.ancestors())}
        throws = [each for each in page.throws_as_code if page.outline.section_of(each) in sections]
        for element in sorted((*page.calls, *throws), key=lambda each: each.start):
            target, call, _ = self._calls.get(element) or _Found(None, self._call_for(element))
            if not call.table:
                edits.append(Edit(element.start, element.end, escape(call.text)))
                continue
            own = {}
            if random.isdisjoint(element.ancestors()):
                if (section := page.outline.section_of(element)) not in ids:
                    holder = section.heading or [*element.ancestors()][-2:][0]
                    ids[section] = f"{page.address}#{holder.get('id') or ''}"
                    edits += [holder.given({"data-generator": ids[section]})] * bool(holder.name)
                own = {"data-call": str(len(calls.setdefault(section, []))), "data-of": ids[section]}
                calls[section].append(call._replace(label=_label_before(element)))
            if target:
                edits.append(marks.as_link(element, call.text, target.address, page.address, own))
            else:
                edits.append(element.given(own))
        return [
            Generator(id, heading_of(it.heading) or page.title, tuple(calls[it])) for it, id in ids.items()
        ]

    def _call_for(self, throw: Element) -> Call:
        """A throw joins a generator as a call to a table of one row, which is on no page."""
        dice = _dice_in_row(throw)
        id, row = f"//{dice.text}/{dice.notation}/{dice.has_total}", Row("", (), (Cell("", (dice,)),))
        self._tables[id] = RandomTable(id, dice.text, (Column("", "", (row,)),))
        return Call(dice.text, id)

    def _table(self, id: str) -> RandomTable:
        if id not in self._tables:
            target = self._targets[id]
            columns = tuple(self._column(die, listing, target.page) for die, listing in target.throws())
            self._tables[id] = RandomTable(id, target.name or target.page.title, columns, target.modifier)
        return self._tables[id]

    def _column(self, die: str, listing: Listing, page: DicePage) -> Column:
        headings = dict(enumerate(listing.headings))

        def row(entry: Entry) -> Row:
            is_named = len(entry.cells) > 1 or sum(map(bool, listing.headings)) > 1
            cells = (
                Cell(headings.get(at, "") * is_named, self._parts(cell, page)) for at, cell in entry.cells
            )
            return Row(entry.label, entry.spans, tuple(cells))

        return Column(", ".join(filter(None, listing.headings)), die, tuple(map(row, listing.entries)))

    def _parts(self, cell: Element, page: DicePage) -> tuple[Part, ...]:
        found: list[Part] = []

        def set_aside(element: Element) -> str | None:
            if (part := self._part(element, page)) is None:
                return None
            found.append(part)
            return _PART

        words = " ".join("".join(words_of(child, set_aside) for child in cell.children).split())
        *texts, last = words.split(_PART, len(found))
        return tuple(
            filter(None, (*(each for pair in zip(texts, found, strict=True) for each in pair), last))
        )

    def _part(self, element: Element, page: DicePage) -> Part | None:
        if element.get("data-roll"):
            return _dice_in_row(element)
        if element in self._calls:
            target, call, _ = self._calls[element]
            return call if target else call.text
        href = element.get("href") if element.name == "a" and element.is_words and element.text else None
        return self._link(element.text, href, page) if href else None

    def _link(self, text: str, href: str, page: DicePage) -> Part:
        if re.match(r"(?i)\s*(?:[a-z][a-z0-9+.-]*:|//)", href):
            return CellLink(text, href) if re.match("(?i)https?://", href) else text
        url = urlsplit(urljoin(f"/{quote(page.address)}", href))
        address, anchor = unquote(url.path).lstrip("/"), unquote(url.fragment)
        home = self._pages.get(address)
        if home and (block := home.linked(anchor)):
            return CellLink(text, home.id_of(block), is_table=True)
        return CellLink(text, f"{address}#{anchor}" if anchor else address)


def _dice_in_row(throw: Element) -> DiceInRow:
    return DiceInRow(throw.text, throw.get("data-roll") or "", throw.get("data-no-total") is None)


def _typed(call: Element) -> str:
    return call.get(TYPED_CALL) or ""


def _embedded_from(element: Element) -> str:
    """The file of the note that it came in with, unless it is the page's own."""
    notes = (each.get("data-source") for each in element.ancestors() if "embed" in each.classes)
    return next(filter(None, notes), "")


def _label_before(call: Element) -> str:
    """The words and colon just before it on its line, or else the cell that comes before its own."""
    holder = next((each for each in call.ancestors() if each.name in BLOCKS), None)
    if not holder:
        return ""

    def parted(element: Element) -> str | None:
        return (
            _PART if element is call else "," if element.get(TYPED_CALL) or element.get("data-roll") else None
        )

    before = words_of(holder, parted).partition(_PART)[0]
    if found := re.search(r"[\n.,;]([^\n.,;:]{1,40}):\s*\Z", before):
        return " ".join(found[1].split())
    cells = holder.parent.elements("td", "th") if holder.parent and holder.name == "td" else []
    earlier = cells[: cells.index(holder)][-1:] if cells else []
    has_calls = any(each.get(TYPED_CALL) for cell in earlier for each in cell.descendants())
    return earlier[0].text.rstrip(":") if earlier and not has_calls else ""
