"""Ending an adventure, and awarding its points at the table and on the shelf."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from macros.features.builder import shelf
from macros.features.table.entries import FOLDER, Entry, Member
from macros.features.table.rests import after_rests
from macros.kit import Part
from rules_py.core import Character, RuleError

if TYPE_CHECKING:
    from macros.features.table.widget import Table

# For each entry whose award reached the shelf, the sheet that it, or its undoing, last replaced there.
_REPLACED = "table-shelf/"


class Finales(Part):
    widget: "Table"

    @property
    def has_just_ended(self) -> bool:
        log = self.widget.open_log.log
        return bool(log.last_key) and log.entries[log.last_key].does == "end"

    @property
    def has_earned_nothing(self) -> bool:
        """Of an adventure that has just ended, in a game where another ending has an award."""
        log, finales = self.widget.open_log.log, self.widget.game_table().finales.values()
        unpaid = [f"{each.words}." for each in finales if not each.award]
        return len(unpaid) < len(finales) and log.entries[log.last_key].said in unpaid

    def on_end(self, id: str) -> None:
        open_log, table = self.widget.open_log, self.widget.game_table()
        if not (finale := table.finales.get(id)):
            return
        if self.has_just_ended:
            raise RuleError("It has only just ended. To end it another way, undo that first.")
        with open_log.one_step():
            for member in open_log.log.party().players:
                if finale.award and (sheet := finale.award(member.character)) != member.character:
                    self._award(member._replace(source=self.widget.shelf_key_of(member)), sheet)
            self.widget.foes.on_dismiss("")
            rests = [self.visit.book.characters[open_log.game].rests[each] for each in finale.rests]
            sets = after_rests(open_log.members.values(), rests, table)
            clocks = self.widget.clocks.after_rests(finale.rests)
            open_log.record(Entry(open_log.game, f"{finale.words}.", sets=sets, does="end", clocks=clocks))
        self.visit.effects.reveal = "latest"

    def _award(self, member: Member[Any], sheet: Character) -> None:
        open_log, after = self.widget.open_log, member._replace(character=sheet, set_figures={})
        spend = self.widget.game_table().to_spend(after)
        open_log.record(
            after.joining(f"{member.name} has {f'{spend} to spend' if spend else 'a new sheet'}.")
        )
        self._change_shelf(open_log.log.last_key, member, sheet)

    def _change_shelf(self, key: str, member: Member[Any], sheet: Character) -> None:
        """Only in the fields that change, and not where the shelf has gone its own way."""
        if not isinstance(shelved := shelf.character_at(self.visit, member.source), type(sheet)):
            return
        fields = {
            name: getattr(sheet, name)
            for name in sheet.fields()
            if getattr(shelved, name) == getattr(member.character, name) != getattr(sheet, name)
        }
        if fields:
            storage = self.visit.storage
            storage.put(_REPLACED + key.removeprefix(FOLDER), storage.get(member.source))
            storage.put(member.source, shelf.compact(replace(shelved, **fields)))

    @contextmanager
    def with_the_shelf(self) -> Iterator[None]:
        """An award that is undone or redone within it is undone or redone on the shelf too."""
        open_log = self.widget.open_log
        keys = [FOLDER + key.removeprefix(_REPLACED) for key in self.visit.storage.under(_REPLACED)]
        members, were = open_log.members, {key: open_log.log.entries.get(key) for key in keys}
        yield
        for key, was in were.items():
            now = open_log.log.entries.get(key)
            entry = (was or now) if bool(was) != bool(now) else None
            if entry and entry.who in members and entry.who in open_log.members:
                before = members[entry.who]._replace(source=entry.source)
                self._change_shelf(key, before, open_log.members[entry.who].character)
