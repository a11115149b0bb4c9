"""The rows that a field chooses among, and how they are rolled."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rules_py.core import RuleError, in_one_line, parse_notation
from rules_py.core.random_tables import Cell, Column, RandomTable, Row
from rules_py.declared.sheet_names import as_name
from site_build.declaring.lines import bold_and_plain
from site_build.declaring.listings import Item
from site_build.declaring.references import Place
from site_build.rollable.numbering import fit, totals_of


class FieldRow(NamedTuple):
    """One row. It is printed at `place`, unless the file lists it, and may have an `own_place`."""

    item: Item
    headings: tuple[str, ...] = ()
    place: Place | None = None
    own_place: Place | None = None

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def lead(self) -> str:
        """The words in bold, if it has a whole sentence about them, as in `**Hunt** a target`."""
        runs = bold_and_plain(self.item.elements[0]) if self.item.elements else []
        return runs[1][0].strip(" :.") if runs[1:] and len(runs[0][1].split()) <= 2 else self.name

    @property
    def words(self) -> str:
        """As a field holds it once it is rolled."""
        return in_one_line(self.item.cells)

    @property
    def columns(self) -> dict[str, str]:
        return {
            heading: cell for heading, cell in zip(self.headings, self.item.cells, strict=False) if heading
        }


class FieldRows(NamedTuple):
    """`calls` has the data of a table whose rows call other tables, with all that it can reach."""

    rows: list[FieldRow]
    title: str = ""
    die: str = ""
    calls: Mapping[str, Any] = {}

    def without(self, names: Collection[str]) -> "FieldRows":
        """The names are as an expression has them. A throw that falls on such a row is made again."""
        rows = [row for row in self.rows if as_name(row.lead) not in names]
        if self.rows and not rows:
            raise RuleError("That leaves no row.")
        return self._replace(rows=rows)

    def on_die(self, die: str) -> "FieldRows":
        """Rows with no numbers are given one total each."""
        totals = totals_of(str(parse_notation(die)))
        spans = [row.item.spans for row in self.rows]
        if not all(spans) and len(totals) != len(spans):
            raise RuleError(f"{die} has {len(totals)} totals, and there are {len(spans)} rows.")
        spans = spans if all(spans) else [((total, total),) for total in totals]
        if not totals or (found := fit(spans, die)).share < 0.5:
            raise RuleError(f"The rows are not numbered for {die}.")
        rows = [
            row._replace(item=row.item._replace(spans=it))
            for row, it in zip(self.rows, found.rows, strict=True)
        ]
        return FieldRows(rows, self.title, die)

    def source(self, *, is_only_names: bool = False) -> Any:
        """What a field's `roll` is in a declaration. A list is rolled on one die with a face for each row."""
        faces = [((face, face),) for face in range(1, len(self.rows) + 1)]
        is_plain = (
            self.die.removeprefix("1") == f"d{len(faces)}" and [it.item.spans for it in self.rows] == faces
        )
        words = [row.name if is_only_names else row.words for row in self.rows]
        if self.calls and not is_only_names:
            return self.calls
        if is_plain or not self.die:
            return words
        rows = (
            Row("", row.item.spans, (Cell("", (text,)),)) for row, text in zip(self.rows, words, strict=True)
        )
        table = RandomTable("own", self.title, (Column("", self.die, tuple(rows)),))
        return {"id": table.id, "tables": {table.id: table.to_data()}}


def listed_rows(words: Sequence[object]) -> FieldRows:
    return FieldRows([FieldRow(Item((str(each),))) for each in words])
