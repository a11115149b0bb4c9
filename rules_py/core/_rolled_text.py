"""Rolling for a row or an entry in words, and for the dice in those words."""

import re
from collections.abc import Iterable, Iterator

from rules_py.core._chance import Chance
from rules_py.core._dice import Dice
from rules_py.core._errors import RuleError
from rules_py.core._field_rolls import MOST_THROWS, KeptThrow, OnTable, Source, in_one_line
from rules_py.core._language import say, spoken
from rules_py.core._notation import SIDES, parse_notation
from rules_py.core.random_tables import Pick, RolledCall, RolledCell, RolledTable

_TRIES = 20
_BRACKETS_OR_DICE = (
    r"(?i)\([^()]*\)|\[[^\[\]]*\]|(?<![\w.])(?P<sign>\+?)"
    r"(?P<dice>(?P<count>\d*)DIE\d+(?:k[hl]\d+)?(?: ?[-+−×x*] ?\d+(?!\d|DIE))*)"
    r"(?=(?P<word> ?[^\W\d_])|$)"
)


class Thrower:
    """It throws for one field, and keeps the dice. `scores` are the labels of the sheet's numbers."""

    def __init__(self, chance: Chance, scores: Iterable[str] = ()) -> None:
        self.chance, self.throws = chance, list[KeptThrow]()
        self._score = re.compile(rf"(?i) ?(?:{'|'.join(map(re.escape, scores)) or '(?!)'})(?!\w)")
        self.place = 0  # of the last row that came up, from 0

    def kept(self) -> tuple[KeptThrow, ...]:
        return tuple(self.throws[:MOST_THROWS])

    def total(self, notation: str) -> int:
        dice = Dice(self.chance)
        total = dice.total(notation)
        has_own_letter = spoken().die.lower() in notation.lower().replace("d", "")
        self.throws.append(
            KeptThrow.of(str(parse_notation(notation)) if has_own_letter else notation, dice.throws)
        )
        return total

    def row(self, source: Source) -> list[str]:
        """The words of each cell in the row that comes up. Their own dice are not yet rolled."""
        if isinstance(source, str):
            return [str(self.total(source))]
        if isinstance(source, OnTable):
            return self._row_of_table(source)
        # No one die has these sides: a d66 is two dice.
        has_die = SIDES.allows(rows := len(source)) and rows not in (66, 666)
        self.place = self.total(f"d{rows}") - 1 if has_die else self.chance.below(rows)
        return [source[self.place]]

    def words(self, source: Source, *, is_entry: bool = False) -> str:
        """A row in one line, with its dice rolled."""
        return in_one_line(self.with_dice(cell, is_entry=is_entry) for cell in self.row(source))

    def with_dice(self, text: str, *, is_entry: bool = False) -> str:
        """The text with its amounts rolled, as in "11 coins" or, after other words, "and 2d4 [5] rats".

        Dice in brackets belong to the thing, as in "Dagger (d6)", and are left. So is a die with no count or
        sign, as in "d8 damage", unless it opens an entry. So are dice for a score, as in "it cures 1d6 Grit",
        which are a rule for later.
        """

        def rolled(found: re.Match[str]) -> str:
            opens = found.start() == 0 and not found["sign"]
            is_amount = found["count"] or found["sign"] or (opens and is_entry)
            if not (found["dice"] and is_amount and (opens or found["word"])):
                return found[0]
            if not opens and self._score.match(text, found.end()):
                return found[0]
            try:
                notation = str(parse_notation(found["dice"]))
            except RuleError:  # it only looks like dice, as d1 does
                return found[0]
            return str(self.total(notation)) if opens else f"{found[0]} [{self.total(notation)}]"

        return re.sub(_BRACKETS_OR_DICE.replace("DIE", f"[d{spoken().die}]"), rolled, text)

    def _row_of_table(self, source: OnTable) -> list[str]:
        """A throw that falls in a gap between the rows is made again."""
        for _ in range(_TRIES):
            rolled = source.tables.roll(source.id, self.chance)
            if all(pick.row for pick in rolled.picks):
                self.place = rolled.picks[0].column.rows.index(rolled.picks[0].row)
                return list(self._cells(rolled)) or [""]
        raise RuleError(
            say("The dice keep missing every row of “{table}”. Choose one instead.", table=rolled.table.name)
        )

    def _cells(self, rolled: RolledTable) -> Iterator[str]:
        for pick in rolled.picks:
            self._keep(pick)
            yield from filter(None, map(self._cell, pick.cells))

    def _keep(self, pick: Pick) -> None:
        if pick.thrown:
            self.throws.append(KeptThrow.of(pick.thrown.notation, pick.thrown.throws))

    def _cell(self, cell: RolledCell) -> str:
        words = (
            ", ".join(" ".join(self._cells(each)) for each in part.rolls)
            if isinstance(part, RolledCall)
            else getattr(part, "text", part)
            for part in cell.parts
        )
        return " ".join("".join(map(str, words)).split())
