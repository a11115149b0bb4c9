"""A draw or a roll for someone at the table. The log keeps a link to it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from macros.features.table.entries import Entry, Member
from macros.features.table.game_table import Attempt, GameTable, Replay
from macros.features.table.open_log import OpenLog
from macros.kit import Part
from rules_py.core import RuleError


class Latest(NamedTuple):
    key: str
    entry: Entry
    replay: Replay | None
    is_last: bool


class Attempts(Part):
    def __init__(self, open_log: OpenLog, game_table: Callable[[], GameTable[Any]]) -> None:
        super().__init__(open_log.widget)
        self._open_log, self._game_table = open_log, game_table

    def on_try(self, choice: str) -> None:
        """`choice` is a row's kind, a place in it or nothing, and a member's id."""
        if self.form.errors:
            raise RuleError("Mend the marked field first.")
        self.visit.effects.reveal = "latest"
        kind, place, id = choice.split("=", 2)
        member, table = self._open_log.member(id), self._game_table()
        if member.is_out(self.widget.rules):
            raise RuleError(f"{member.name} cannot try anything just now: {table.out_words}.")
        if place and int(place) >= max(len(row.words) for row in table.buttons(member) if row.kind == kind):
            raise RuleError(f"{member.name} has a new sheet. Choose again.")
        self._record(member, table.attempt(member, kind, int(place) if place else None))
        for name in table.for_one_attempt:
            self.form.set(name, self.form.inputs[name].default)

    def on_spend(self, key: str) -> None:
        log = self._open_log.log
        if (entry := log.entries.get(key)) and key == log.party().latest_links.get(entry.who):
            member = self._open_log.member(entry.who)
            self._record(member, self._game_table().follow_up(member, self.visit.book.links.read(entry.link)))

    def _record(self, member: Member[Any], attempt: Attempt) -> None:
        sets = {member.id: attempt.sets} if attempt.sets else {}
        self._open_log.record(Entry(self._open_log.game, attempt.said, member.id, attempt.link, sets))

    def latest(self) -> dict[str, Latest]:
        """By member: the last attempt of all, and any other that can still be followed up."""
        log, members = self._open_log.log, self._open_log.members
        keys, shown = log.party().latest_links, {}
        for id in members.keys() & keys.keys():
            entry, is_last = log.entries[keys[id]], keys[id] == max(keys.values())
            replay = (
                self._replay(members[id], entry) if is_last or self._game_table().has_follow_ups else None
            )
            if is_last or (replay and replay.offer):
                shown[id] = Latest(keys[id], entry, replay, is_last)
        return shown

    def _replay(self, member: Member[Any], entry: Entry) -> Replay | None:
        try:
            return self._game_table().replay(member, self.visit.book.links.read(entry.link))
        except RuleError:  # its words still stand
            return None
