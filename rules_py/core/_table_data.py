"""A book's random tables and generators as frozen values, which pass to the browser as plain data."""

from fractions import Fraction
from typing import Any, NamedTuple

from rules_py.core._notation_odds import total_odds

# The lowest and highest totals that give a row. None is no bound, as in "12+".
Span = tuple[int | None, int | None]


class CellLink(NamedTuple):
    """Its address is from the root of the book, unless it leads to another site."""

    text: str
    address: str
    is_table: bool = False


class DiceInRow(NamedTuple):
    text: str
    notation: str
    has_total: bool = True


class Call(NamedTuple):
    """A result from another table, which is rolled so many `times`. A generator's call may have a label."""

    text: str
    table: str
    times: str = "1"
    label: str = ""


Part = str | CellLink | DiceInRow | Call
_KINDS: dict[str, type[CellLink | DiceInRow | Call]] = {"link": CellLink, "dice": DiceInRow, "call": Call}
_NAMES = {kind: name for name, kind in _KINDS.items()}


class Cell(NamedTuple):
    heading: str
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)

    def to_data(self) -> list[Any]:
        parts = (part if isinstance(part, str) else [_NAMES[type(part)], *part] for part in self.parts)
        return [self.heading, *parts]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Cell":
        parts = (part if isinstance(part, str) else _KINDS[part[0]](*part[1:]) for part in data[1:])
        return cls(data[0], tuple(parts))


class Row(NamedTuple):
    """Its `label` is its numbers as the book prints them."""

    label: str
    spans: tuple[Span, ...]
    cells: tuple[Cell, ...]

    @property
    def text(self) -> str:
        """It is the same in any language, since a link holds a digest of it."""
        return " · ".join(
            f"{cell.heading}: {cell.text}" if cell.heading else cell.text for cell in self.cells
        )

    def holds(self, total: int) -> bool:
        return any(
            (low is None or low <= total) and (high is None or total <= high) for low, high in self.spans
        )


class Column(NamedTuple):
    """The rows that one throw chooses among. With no `die`, they have no numbers and are equally likely."""

    name: str
    die: str
    rows: tuple[Row, ...]

    def place_of(self, total: int) -> int | None:
        """The place, from 0, of the first row that holds the total. None is a gap."""
        return next((place for place, row in enumerate(self.rows) if row.holds(total)), None)

    def chances(self, modifier: int = 0) -> tuple[Fraction, ...]:
        """The chance of each row. What they lack of 1 is the chance of a gap."""
        if not self.die:
            return (Fraction(1, len(self.rows)),) * len(self.rows)
        chances = [Fraction(0)] * len(self.rows)
        for total, chance in total_odds(self.die).items():
            if (place := self.place_of(total + modifier)) is not None:
                chances[place] += chance
        return tuple(chances)

    def to_data(self) -> list[Any]:
        rows = ([row.label, list(map(list, row.spans)), *map(Cell.to_data, row.cells)] for row in self.rows)
        return [self.name, self.die, *rows]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Column":
        rows = (
            Row(label, tuple(map(tuple, spans)), tuple(map(Cell.from_data, cells)))
            for label, spans, *cells in data[2:]
        )
        return cls(data[0], data[1], tuple(rows))


class RandomTable(NamedTuple):
    """A table that is read across has one column, however many are printed.

    `modifier` names what the book adds to the throw and only the reader knows, such as "level".
    """

    id: str
    name: str
    columns: tuple[Column, ...]
    modifier: str = ""

    @property
    def calls(self) -> tuple[Call, ...]:
        cells = (cell for column in self.columns for row in column.rows for cell in row.cells)
        return tuple(part for cell in cells for part in cell.parts if isinstance(part, Call))

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"columns": [column.to_data() for column in self.columns]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "RandomTable":
        return cls(**data)._replace(columns=tuple(map(Column.from_data, data["columns"])))


class Generator(NamedTuple):
    """The calls under one heading, which are all made at one press."""

    id: str
    name: str
    calls: tuple[Call, ...]

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"calls": list(map(list, self.calls))}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Generator":
        return cls(**data)._replace(calls=tuple(Call(*call) for call in data["calls"]))
