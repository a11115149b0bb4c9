"""Bringing characters to the table, from the shelf, a file or a link."""

from collections.abc import Iterable, Mapping
from typing import Any

from macros.features.builder import shelf
from macros.features.table.entries import Entry, Member, new_id
from macros.features.table.log import stored_logs
from macros.features.table.open_log import OpenLog
from macros.kit import Notice, Part, counted
from macros.kit.for_features import links_in
from rules_py.core import Character, RuleError


def _seat_of(arrival: Member[Any], members: Iterable[Member[Any]]) -> Member[Any] | None:
    """The member whom an arrival is a sheet for. A file has no id, so there the very same name must do."""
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

    def seat(self, arrivals: list[Member[Any]]) -> None:
        with self._open_log.one_step():
            self._seat(arrivals)

    def _seat(self, arrivals: list[Member[Any]]) -> None:
        """No two of them share a seat, whatever they are called."""
        if len(arrivals) > shelf.LONGEST_LIST:
            raise RuleError(f"The table can seat {shelf.LONGEST_LIST} at once, not {len(arrivals)}.")
        seated, brought_up_to_date, filled, rules = 0, 0, set(), self.widget.rules
        for arrival in arrivals:
            game = arrival.character.game
            members: Mapping[str, Member[Any]] = stored_logs(self.visit).of[game].party().members
            there = _seat_of(
                arrival, [member for member in members.values() if (game, member.id) not in filled]
            )
            member = arrival._replace(id=there.id if there else new_id(arrival.character, members))
            if not there:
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
        self.widget.notice = Notice("info", f"Seated {counted(seated, 'character')}.{already}{figures}")

    def seat_characters(self, characters: Iterable[Character]) -> None:
        self.seat([Member("", character) for character in characters])

    def on_seat(self, key: str) -> None:
        if character := shelf.character_at(self.visit, key):
            self.seat([Member("", character, source=key)])

    def on_seat_sent(self, _: str) -> None:
        if not self.form.values["sent"]:
            return
        members = list(self._open_log.members.values())
        self.form.set("sent", "")
        self.seat(members)

    def on_paste(self, _: str) -> None:
        book, fragments = self.visit.book, links_in(self.form.values["pasted"])
        if not 0 < len(fragments) <= shelf.LONGEST_LIST:
            raise RuleError(
                f"Paste up to {shelf.LONGEST_LIST} links that a builder’s “Copy link” button made."
            )
        found, faults = [], []
        for number, fragment in enumerate(fragments, 1):
            try:
                if "character" not in (inputs := book.links.read(fragment).inputs):
                    raise RuleError("It holds no character.")
                found.append(shelf.read(book, inputs["character"]))
            except RuleError as error:
                faults.append(f"Link {number} was passed over. {error}")
        self.seat_characters(found)
        if faults and (notice := self.widget.notice):
            self.widget.notice = Notice("warning", " ".join([notice.text, *faults[:3]]))
        else:
            self.form.set("pasted", "")

    def on_leave(self, id: str) -> None:
        if member := self._open_log.members.get(id):
            self._open_log.record(
                Entry(self._open_log.game, f"{member.name} leaves the table.", id, does="leave")
            )

    def still_on_shelf(self) -> dict[str, Character]:
        """This game's characters who are not at the table as they now stand."""
        members, game = self._open_log.members.values(), self._open_log.game
        return {
            key: who
            for key, who in shelf.characters(self.visit).items()
            if who.game == game
            and not any(each.character == who and each.source in ("", key) for each in members)
        }
