"""Rolling on a book's random tables, with the dice in each row and the tables that it calls."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rules_py.core._chance import Chance
from rules_py.core._dice import Dice
from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import say
from rules_py.core._table_data import (
    Call,
    Cell,
    CellLink,
    Column,
    DiceInRow,
    Generator,
    Part,
    RandomTable,
    Row,
    Span,
)
from rules_py.core._throws import Throw

__all__ = [
    "Call",
    "Cell",
    "CellLink",
    "Column",
    "DiceInRow",
    "Generator",
    "Part",
    "Pick",
    "RandomTable",
    "RolledCall",
    "RolledCell",
    "RolledTable",
    "RolledThrow",
    "Row",
    "Span",
    "Tables",
    "Thrown",
    "row_key",
    "titled",
]

_DEEPEST = 10
_MOST_ROLLS = 200


def row_key(column: int, row: int) -> str:
    """What marks a row in its page."""
    return f"{column}-{row}"


class Thrown(NamedTuple):
    notation: str
    total: int
    throws: tuple[Throw, ...]


class RolledThrow(NamedTuple):
    text: str
    thrown: Thrown
    has_total: bool

    @property
    def result(self) -> str:
        """The total, or each die where the book has not said that they add up."""
        faces = (str(face) for throw in self.thrown.throws for face in throw.faces)
        return str(self.thrown.total) if self.has_total else ", ".join(faces)


class RolledCall(NamedTuple):
    text: str
    rolls: tuple["RolledTable", ...]

    @property
    def result(self) -> str:
        return ", ".join(rolled.text for rolled in self.rolls)


RolledPart = str | CellLink | RolledThrow | RolledCall


def _words(part: RolledPart) -> str:
    if isinstance(part, RolledThrow):
        return f"{part.text} [{part.result}]"
    return part if isinstance(part, str) else part.text if isinstance(part, CellLink) else part.result


def titled(name: str, result: str) -> str:
    return say("{label}: {value}", label=name, value=result) if name else result


class RolledCell(NamedTuple):
    heading: str
    parts: tuple[RolledPart, ...]

    @property
    def text(self) -> str:
        return "".join(map(_words, self.parts))


class Pick(NamedTuple):
    """What came up in one column. In a gap it has no row, key or cells. With no die, nothing is thrown."""

    key: str
    column: Column
    thrown: Thrown | None
    total: int
    row: Row | None
    cells: tuple[RolledCell, ...]

    @property
    def text(self) -> str:
        return " · ".join(titled(cell.heading, cell.text) for cell in self.cells)


class RolledTable(NamedTuple):
    table: RandomTable
    picks: tuple[Pick, ...]

    @property
    def text(self) -> str:
        """The whole result in plain words, with a dash for a gap."""
        named = len(self.picks) > 1
        return " · ".join(titled(pick.column.name * named, pick.text or "—") for pick in self.picks)

    @property
    def links(self) -> tuple[CellLink, ...]:
        """Each link in the result that leads on to a table."""
        found: list[CellLink] = []
        for part in (part for pick in self.picks for cell in pick.cells for part in cell.parts):
            if isinstance(part, RolledCall):
                found += (link for rolled in part.rolls for link in rolled.links)
            elif isinstance(part, CellLink) and part.is_table:
                found.append(part)
        return tuple(dict.fromkeys(found))


class Tables(Mapping[str, RandomTable]):
    """Tables that may call one another, by their ids. Each is read from its data only when it is wanted."""

    def __init__(self, data: Mapping[str, dict[str, Any]]) -> None:
        self._data = data
        self._read: dict[str, RandomTable] = {}

    def __getitem__(self, id: str) -> RandomTable:
        if id not in self._read:
            self._read[id] = RandomTable.from_data(self._data[id])
        return self._read[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def roll(self, id: str, seed: int | Chance, modifier: int = 0) -> RolledTable:
        return _Roller(self, seed).roll(self[id], modifier, depth=1)

    def call(self, call: Call, seed: int | Chance) -> RolledCall:
        return _Roller(self, seed).call(call, depth=1)

    def digest(self, of: str | Generator) -> str:
        """It changes with any edit to a table or a generator, or to a table that it can reach."""
        calls = of.calls if isinstance(of, Generator) else (Call("", of),)
        facts: list[object] = [call.times for call in calls]
        # A table is known by the order in which it is met, so that moving a called one is no edit.
        met = list(dict.fromkeys(call.table for call in calls))
        facts += (met.index(call.table) for call in calls)
        for table in map(self.__getitem__, met):  # which grows meanwhile
            met += dict.fromkeys(call.table for call in table.calls if call.table not in met)
            for column in table.columns:
                facts += (column.die, [(row.spans, row.text) for row in column.rows])
            facts += ((met.index(call.table), call.times) for call in table.calls)
        return f"{zlib.crc32(ascii(facts).encode()):08x}"


class _Roller:
    """One press, which must come to an end. Links store seeds, so the order of its throws must not change."""

    def __init__(self, tables: Tables, seed: int | Chance) -> None:
        self._tables, self._rolls = tables, 0
        self._chance = seed if isinstance(seed, Chance) else Chance(seed)

    def _throw(self, notation: str) -> Thrown:
        dice = Dice(self._chance)
        return Thrown(notation, dice.total(notation), tuple(dice.throws))

    def roll(self, table: RandomTable, modifier: int, depth: int) -> RolledTable:
        self._rolls += 1
        if depth > _DEEPEST:
            raise RuleError(
                say(
                    "Tables may call one another {most} deep at most, and {table} went deeper.",
                    most=_DEEPEST,
                    table=quoted(table.name),
                )
            )
        if self._rolls > _MOST_ROLLS:
            raise RuleError(
                say("One result may roll on tables {most} times at most. This needed more.", most=_MOST_ROLLS)
            )
        return RolledTable(
            table, tuple(self._pick(*each, modifier, depth) for each in enumerate(table.columns))
        )

    def _pick(self, number: int, column: Column, modifier: int, depth: int) -> Pick:
        thrown = self._throw(column.die) if column.die else None
        total = thrown.total + modifier if thrown else 1 + self._chance.below(len(column.rows))
        if (place := column.place_of(total) if thrown else total - 1) is None:
            return Pick("", column, thrown, total, None, ())
        row = column.rows[place]
        cells = tuple(
            RolledCell(cell.heading, tuple(self._part(part, depth) for part in cell.parts))
            for cell in row.cells
        )
        return Pick(row_key(number, place), column, thrown, total, row, cells)

    def _part(self, part: Part, depth: int) -> RolledPart:
        if isinstance(part, DiceInRow):
            return RolledThrow(part.text, self._throw(part.notation), part.has_total)
        return self.call(part, depth + 1) if isinstance(part, Call) else part

    def call(self, call: Call, depth: int) -> RolledCall:
        times = range(self._throw(call.times).total)
        return RolledCall(call.text, tuple(self.roll(self._tables[call.table], 0, depth) for _ in times))
