"""Bringing characters to the table, from the shelf, a file or a link. Each way says what it did."""

from collections.abc import Iterable, Mapping
from typing import Any

from macros.features.builder import shelf
from macros.features.table.entries import Entry, Member, new_id
from macros.features.table.open_log import OpenLog
from macros.kit import Notice, Part, counted
from rules_py.core import Character, RuleError


def seat_of(arrival: Member[Any], members: Iterable[Member[Any]]) -> Member[Any] | None:
    """The member whom an arrival is a sheet for. A file has no id, so there the very same name must do."""
    members = [member for member in members if not member.is_foe]
    if arrival.source:
        if same := [member for member in members if member.source == arrival.source]:
            return same[0]
        members = [member for member in members if not member.source]
    alike = [member for member in members if member.character == arrival.character]
    named = [member for member in members if member.character.name == arrival.character.name != ""]
    return alike[0] if alike else named[0] if len(named) == 1 else None


class Seating(Part):
    def __init__(self, open_log: OpenLog) -> None:
        super().__init__(open_log.widget)
        self._open_log = open_log

    def seat(self, arrivals: list[Member[Any]]) -> str:
        with self._open_log.one_step():
            return self._seat(arrivals)

    def seat_of(self, arrival: Member[Any]) -> Member[Any] | None:
        return seat_of(arrival, self._open_log.stored[arrival.character.game].party().members.values())

    def _has_outgrown(self, member: Member[Any], sheet: Character) -> bool:
        """Whether that was their sheet before an adventure ended. To seat it again would undo the award."""
        has_ended = False
        for _, entry in self._open_log.stored[sheet.game].latest_first():
            has_ended |= entry.does == "end"
            if has_ended and entry.who == member.id and entry.joins == sheet != member.character:
                return True
        return False

    def _seat(self, arrivals: list[Member[Any]]) -> str:
        """No two of them share a seat, whatever they are called."""
        if len(arrivals) > shelf.LONGEST_LIST:
            raise RuleError(f"The table can seat {shelf.LONGEST_LIST} at once, not {len(arrivals)}.")
        seated, brought_up_to_date, filled, rules = 0, 0, set(), self.widget.rules
        for arrival in arrivals:
            game = arrival.character.game
            members: Mapping[str, Member[Any]] = self._open_log.stored[game].party().members
            there = seat_of(
                arrival, [member for member in members.values() if (game, member.id) not in filled]
            )
            member = arrival._replace(id=there.id if there else new_id(arrival.character, members))
            if there and self._has_outgrown(there, arrival.character):
                member = there
            elif not there:
                self._open_log.record(member.joining(f"{member.name} joins the table."))
            elif there.character != member.character:
                self._open_log.record(member.joining(f"{member.name} has a new sheet."))
            elif any(
                there.figures(rules).get(track) != figure for track, figure in member.set_figures.items()
            ):
                said = f"{member.name} now stands as in the link."
                self._open_log.record(Entry(game, said, member.id, sets={member.id: member.set_figures}))
                brought_up_to_date += 1
            seated += not there or there.character != member.character
            filled.add((game, member.id))
            self._open_log.turn_to(game)
        already = (
            f" {counted(len(arrivals) - seated, 'was', 'were')} here already."
            if seated < len(arrivals)
            else ""
        )
        figures = f" Took the link’s figures for {brought_up_to_date}." if brought_up_to_date else ""
        return f"Seated {counted(seated, 'character')}.{already}{figures}"

    def seat_characters(self, characters: Iterable[Character]) -> str:
        return self.seat([Member("", character) for character in characters])

    def on_seat(self, key: str) -> None:
        if character := shelf.character_at(self.visit, key):
            self.widget.notice = Notice("info", self.seat([Member("", character, source=key)]))

    def on_leave(self, id: str) -> None:
        if member := self._open_log.members.get(id):
            self._open_log.record(member.leaving())

    def still_on_shelf(self, shelved: Mapping[str, Character]) -> dict[str, Character]:
        """This game's characters who are not at the table as they now stand."""
        members, game = self._open_log.members.values(), self._open_log.game
        return {
            key: who
            for key, who in shelved.items()
            if who.game == game
            and not any(each.character == who and each.source in ("", key) for each in members)
        }
