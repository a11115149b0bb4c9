"""Bringing characters to the table, from the shelf, a file or a link. Each way says what it did."""

from collections.abc import Iterable, Mapping
from typing import Any

import macros.features.builder.shelf as shelf
from macros.features.builder.shelf import CHARACTERS
from macros.features.table.entries import Entry, Member, new_id
from macros.features.table.open_log import LogPart
from macros.kit import Notice, say
from rules_py.core import Character, RuleError


def _ids_of(member: Member[Any]) -> set[str]:
    """Those that their sheet has on this browser's shelf, and on its player's."""
    return {member.source.partition("/")[2], member.sent_as.partition(" ")[0]} - {""}


def _sent_at(member: Member[Any]) -> str:
    return member.sent_as.partition(" ")[2].zfill(20)


def _may_be_a_new_sheet(arrival: Member[Any], member: Member[Any]) -> bool:
    """Where no id can tell, it has the same name, and over a third of all else that is filled in."""
    new, old, blank = arrival.character, member.character, type(arrival.character)()
    if (arrival.sent_as and member.sent_as) or not new.name or new.name != old.name:
        return False
    fields = [[getattr(each, name) for each in (new, old, blank)] for name in new.fields() if name != "name"]
    agree = [now == then for now, then, empty in fields if not now == then == empty]
    return 3 * sum(agree) > len(agree) or len(agree) < 2


def seat_of(arrival: Member[Any], members: Iterable[Member[Any]]) -> Member[Any] | None:
    """The member whom an arrival is a sheet for."""
    members = [member for member in members if not member.is_foe]
    if same := [member for member in members if _ids_of(member) & _ids_of(arrival)]:
        return same[0]
    members = [member for member in members if not (member.source and arrival.source)]
    alike = [member for member in members if member.character == arrival.character]
    likely = [member for member in members if _may_be_a_new_sheet(arrival, member)]
    return alike[0] if alike else likely[0] if len(likely) == 1 else None


class Seating(LogPart):
    def seat_of(self, arrival: Member[Any]) -> Member[Any] | None:
        return seat_of(arrival, self.open_log.stored[arrival.character.game].party().members.values())

    def _is_older(self, arrival: Member[Any], member: Member[Any]) -> bool:
        """Whether that is a sheet which they have had before, or which was sent before the one they have."""
        is_dated = bool(arrival.sent_as and member.sent_as)
        if arrival.character == member.character:
            return False
        if is_dated and _sent_at(arrival) < _sent_at(member):
            return True
        # The shelf, or a later link, may go back to an earlier sheet, unless that would undo an award.
        counts = not (arrival.source or is_dated)
        for _, entry in self.open_log.stored[arrival.character.game].latest_first():
            counts |= entry.does == "end"
            if counts and entry.who == member.id and entry.joins == arrival.character:
                return True
        return False

    def seat(self, arrivals: list[Member[Any]], *, are_distinct: bool = True) -> str:
        """Those of one file `are_distinct`, whatever their names. A chat may have two sheets of one."""
        if len(arrivals) > shelf.LONGEST_LIST:
            most, count = shelf.LONGEST_LIST, len(arrivals)
            raise RuleError(say("The table can seat {most} at once, not {count}.", most=most, count=count))
        filled: set[tuple[str, str]] = set()
        seated, renewed, here, older, brought_up_to_date = set(), {}, 0, 0, 0
        for arrival in arrivals:
            game = arrival.character.game
            members: Mapping[str, Member[Any]] = self.open_log.stored[game].party().members
            there = seat_of(arrival, [each for each in members.values() if (game, each.id) not in filled])
            member = arrival._replace(id=there.id if there else new_id(arrival.character, members))
            if there and self._is_older(arrival, there):
                older += 1
            elif not there or there.character != member.character:
                said = (
                    say("{name} has a new sheet.", name=member.name)
                    if there
                    else say("{name} joins the table.", name=member.name)
                )
                self.open_log.record(member.joining(said))
                if there and (game, member.id) not in seated:
                    renewed[game, member.id] = said
                else:
                    seated.add((game, member.id))
            else:
                here += 1
                if not member.set_figures.items() <= there.figures(self.rules).items():
                    said = say("{name} now stands as in the link.", name=member.name)
                    self.open_log.record(Entry(game, said, member.id, sets={member.id: member.set_figures}))
                    brought_up_to_date += 1
            filled |= {(game, member.id)} if are_distinct else set()
            self.open_log.turn_to(game)
        sentences = (
            (seated or not renewed)
            and say("Seated {count} character.", "Seated {count} characters.", count=len(seated)),
            *renewed.values(),
            here and say("{count} was here already.", "{count} were here already.", count=here),
            older
            and say("Passed over {count} older sheet.", "Passed over {count} older sheets.", count=older),
            brought_up_to_date and say("Took the link’s figures for {count}.", count=brought_up_to_date),
        )
        return " ".join(each for each in sentences if each)

    def on_seat(self, key: str) -> None:
        if character := CHARACTERS.at(self.visit, key):
            self.visit.notice = Notice("info", self.seat([Member("", character, source=key)]))

    def on_leave(self, id: str) -> None:
        if member := self.open_log.members.get(id):
            self.open_log.record(member.leaving())

    def still_on_shelf(self, shelved: Mapping[str, Character]) -> dict[str, Character]:
        """This game's characters who are not at the table as they now stand."""
        members, game = self.open_log.members.values(), self.open_log.game
        return {
            key: who
            for key, who in shelved.items()
            if who.game == game
            and not any(each.character == who and each.source in ("", key) for each in members)
        }
