"""What a field is rolled on, and the dice that a character keeps from it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rules_py.core import json_files
from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import say

if TYPE_CHECKING:
    from rules_py.core._throws import Throw
    from rules_py.core.random_tables import Tables

MOST_THROWS = 60


class OnTable(NamedTuple):
    """One of a book's random tables, by its id. `tables` also has any that it calls."""

    tables: "Tables"
    id: str


Source = str | Sequence[str] | OnTable
"""What a field is rolled on: dice notation, a list of equally likely rows, or a table."""


def in_one_line(cells: Iterable[str]) -> str:
    """A row's first cell, and after a colon any others."""
    first, *others = [*filter(None, cells)] or [""]
    return f"{first}: {' · '.join(others)}" if others else first


def rows_of(source: Source) -> Sequence[str]:
    """The rows of a list, or of a table for which one throw is enough."""
    if not isinstance(source, OnTable):
        return () if isinstance(source, str) else source
    table = source.tables[source.id]
    rows = table.columns[0].rows if len(table.columns) == 1 and not table.calls else ()
    return [in_one_line(cell.text for cell in row.cells) for row in rows]


class KeptThrow(NamedTuple):
    """A throw in notation, and its faces as they fell."""

    notation: str
    faces: tuple[int, ...]

    @classmethod
    def of(cls, notation: str, throws: Sequence["Throw"]) -> "KeptThrow":
        return cls(notation, tuple(face for throw in throws for face in throw.faces))

    def replayed(self) -> tuple[int, list["Throw"]]:
        """Its total, and its dice."""
        from rules_py.core._dice import Dice  # so that a game without dice does not load them
        from rules_py.core._typed import Places

        dice = Dice(typed=Places(self.faces))
        return dice.total(self.notation), dice.throws


class FieldRoll(NamedTuple):
    """What a field was given, by which to tell it from what the player has typed, and the dice for that.

    `brought` has the entries that its row put on a list, and `added` what it added to each number field.
    `swapped` names the score with which it has changed places.
    """

    gave: Any
    throws: tuple[KeptThrow, ...] = ()
    brought: tuple[str, ...] = ()
    added: tuple[tuple[str, int], ...] = ()
    swapped: str = ""

    @classmethod
    def read(cls, found: object, name: str, value: Any, read: Callable[[object, str], Any]) -> "FieldRoll":
        """A file leaves out what was given while the field still holds it."""
        keys = ("dice", "gave", "brought", "added", "swapped")
        given = json_files.fields(found, say("The roll for {key}", key=quoted(name)), keys)
        if len(throws := json_files.items(given.get("dice", []), quoted("dice"))) > MOST_THROWS:
            raise RuleError(
                say("A field keeps {most} throws at most, not {found}.", most=MOST_THROWS, found=len(throws))
            )
        brought = json_files.items(given.get("brought", []), quoted("brought"))
        added = json_files.pairs(given.get("added", json_files.EMPTY_OBJECT), quoted("added"))
        return cls(
            read(given["gave"], "gave") if "gave" in given else value,
            tuple(map(_read_throw, throws)),
            tuple(json_files.line(entry, json_files.each_of("brought")) for entry in brought),
            tuple((to, json_files.whole(amount, json_files.each_of("added"))) for to, amount in added),
            json_files.line(given.get("swapped", ""), quoted("swapped")),
        )

    def written(self, value: Any, write: Callable[[Any], object]) -> dict[str, Any]:
        parts = {
            "dice": [[each.notation, *each.faces] for each in self.throws],
            "brought": [*self.brought],
            "added": dict(self.added),
            "swapped": self.swapped,
        }
        changed = {} if self.gave == value else {"gave": write(self.gave)}
        return {key: part for key, part in parts.items() if part} | changed


def _read_throw(found: object) -> KeptThrow:
    notation, *faces = json_files.items(found, json_files.each_of("dice")) or [None]
    kept = KeptThrow(
        json_files.line(notation, say("A throw")),
        tuple(json_files.whole(face, say("A face", meaning="of a die")) for face in faces),
    )
    if KeptThrow.of(kept.notation, kept.replayed()[1]) != kept:
        raise RuleError(
            say("The faces in “dice” are not those of a throw of {dice}.", dice=quoted(kept.notation))
        )
    return kept
