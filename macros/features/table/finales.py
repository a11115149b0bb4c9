"""Ending an adventure, and awarding its points at the table and on the shelf."""

from dataclasses import replace
from typing import Any

from macros.features.builder.shelf import CHARACTERS
from macros.features.table.clocks import Clocks
from macros.features.table.entries import Entry, Member
from macros.features.table.foes import Foes
from macros.features.table.open_log import LogPart
from macros.features.table.rests import after_rests
from macros.features.table.shelf_links import shelf_key_of
from macros.features.table.wording import as_sentence
from rules_py.core import Character, RuleError, say


class Finales(LogPart):
    def __init__(self, foes: Foes, clocks: Clocks) -> None:
        super().__init__(foes.open_log)
        self._foes, self._clocks = foes, clocks

    @property
    def ending(self) -> Entry | None:
        """The end of an adventure, if nothing but new sheets has followed it."""
        entries = (entry for _, entry in self.open_log.log.latest_first())
        last = next((entry for entry in entries if entry.is_foe or not entry.joins), None)
        return last if last and last.does == "end" else None

    @property
    def has_earned_nothing(self) -> bool:
        """Of an adventure that has just ended, in a game where another ending has an award."""
        finales = self.open_log.game_table().finales
        unpaid = [id for id, each in finales.items() if not each.award]
        return len(unpaid) < len(finales) and bool(self.ending and self.ending.fact in unpaid)

    def on_end(self, id: str) -> None:
        open_log, table = self.open_log, self.open_log.game_table()
        if not (finale := table.finales.get(id)):
            return
        if self.ending:
            raise RuleError(say("It has only just ended. To end it another way, undo that first."))
        for member in open_log.log.party().players:
            if finale.award and (sheet := finale.award(member.character)) != member.character:
                self._award(member._replace(source=shelf_key_of(self.visit, member)), sheet)
        self._foes.on_dismiss("")
        rests = [self.visit.book.characters[open_log.game].rests[each] for each in finale.rests]
        sets = after_rests(open_log.members.values(), rests, table)
        clocks = self._clocks.after_rests(finale.rests)
        open_log.record(
            Entry(open_log.game, as_sentence(finale.words), sets=sets, does="end", clocks=clocks, fact=id)
        )
        self.visit.effects.reveal = "latest"

    def _award(self, member: Member[Any], sheet: Character) -> None:
        open_log, after = self.open_log, member._replace(character=sheet, set_figures={})
        if points := open_log.game_table().to_spend(after):
            said = say("{name} has {points} to spend.", name=member.name, points=points)
        else:
            said = say("{name} has a new sheet.", name=member.name)
        open_log.record(after.joining(said))
        self._change_shelf(member, sheet)

    def _change_shelf(self, member: Member[Any], sheet: Character) -> None:
        """Only in the fields that change, and not where the shelf has gone its own way."""
        if not isinstance(shelved := CHARACTERS.at(self.visit, member.source), type(sheet)):
            return
        fields = {
            name: getattr(sheet, name)
            for name in sheet.fields()
            if getattr(shelved, name) == getattr(member.character, name) != getattr(sheet, name)
        }
        CHARACTERS.put(self.visit, member.source, replace(shelved, **fields))
