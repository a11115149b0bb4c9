"""The game master's table: the party, their foes, and a draw or a roll for any of them at one press."""

from itertools import islice
from typing import Any

from macros.features.builder import shelf
from macros.features.table.at_a_table import AtATable
from macros.features.table.attempts import Attempts
from macros.features.table.clocks import Clocks
from macros.features.table.contests import Contests
from macros.features.table.entries import CLOCK_SIZE, Entry
from macros.features.table.finales import Finales
from macros.features.table.foes import Foes, foe_inputs, form_fields
from macros.features.table.game_table import table_class
from macros.features.table.import_export import ImportExport
from macros.features.table.log import Log, Party, stored_logs
from macros.features.table.open_log import OpenLog, log_in_link
from macros.features.table.pasting import Pasting
from macros.features.table.rests import after_rests
from macros.features.table.seat_view import seat_view
from macros.features.table.seating import Seating
from macros.features.table.table_file import LARGEST_FILE
from macros.features.table.tracks import Tracks
from macros.kit import Book, Game, Input, Notice, NumberOrBlank, Remembered, Text
from rules_py.core import json_files, listed

_ENTRIES_SHOWN = 12


class Table(AtATable):
    heading = "The table"
    template = "table/table.html"
    shows_stored = "table/"

    sent = Text("The table in a link", longest=json_files.MEGABYTE)
    to_add = Text("The foes and clocks in a link", longest=json_files.MEGABYTE)
    pasted = Text("Or paste links to characters", longest=json_files.MEGABYTE, shared=False)
    jotting = Text("Jot something in the log", longest=500, shared=False)
    new_clock = Text("Its name", shared=False)
    new_clock_size = NumberOrBlank("It is full at", CLOCK_SIZE, blank="No end", shared=False)

    entries_shown = Remembered(_ENTRIES_SHOWN)

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        inputs = super().inputs_in(book, game)
        for id in book.characters:
            inputs |= foe_inputs(id, table_class(book, id))
        return inputs

    def add_parts(self) -> None:
        self.open_log = OpenLog(self)
        self.seating, self.tracks, self.attempts = Seating(self.open_log), Tracks(self), Attempts(self)
        self.foes, self.contests, self.clocks = Foes(self), Contests(self), Clocks(self)
        self.finales, self.pasting = Finales(self), Pasting(self)
        self.files = ImportExport(self.open_log, self.seating)

    def begin(self) -> None:
        """A link from the book adds its foes and clocks at once. A party waits to be asked for."""
        self.resume()
        text, self.to_add = self.to_add, ""
        if text and not self.sent and (log := log_in_link(self.visit.book, text)).last_key:
            self.open_log.turn_to(log.entries[log.last_key].game)
            theirs, new_links = log.party(), self._new_links_in(log)
            with self.open_log.one_step():
                clocks = self.clocks.under_my_ids(theirs.clocks)
                # A new adventure's clock may have the name of the last one's.
                self.clocks.start_again(
                    {id: each for id, each in clocks.items() if new_links or self.clocks.left_from_before(id)}
                )
                mine = self.clocks.all()
                # Following the link again, later in the evening, must not turn a clock back.
                ahead = {id: each for id, each in clocks.items() if id not in mine or each.at > mine[id].at}
                self._take(theirs._replace(members={each.id: each for each in theirs.foes}, clocks=ahead))
                for entry in new_links:
                    self.open_log.record(Entry(entry.game, entry.said, link=entry.link))
            if new_links:
                self._warn_of_leftovers({each.character.name for each in theirs.foes})
            self._keep_links_settings()

    def _warn_of_leftovers(self, arrivals: set[str]) -> None:
        foes = [each.name for each in self.foes.seated if each.name not in arrivals]
        clocks = {
            id: each for id, each in self.clocks.all().items() if id in self.game_table().clocks and each.at
        }
        if left := f"{listed(foes, 'and') + '.' if foes else ''} {self.clocks.in_words(clocks)}".strip():
            said = self.notice.text if self.notice else ""
            self.notice = Notice("warning", f"{said} Still here from before: {left}")

    def _new_links_in(self, theirs: Log) -> list[Entry]:
        known = {entry.link for _, entry in self.open_log.log.latest_first()}
        return [entry for entry in theirs.entries.values() if entry.link and entry.link not in known]

    def _take(self, theirs: Party) -> None:
        with self.open_log.one_step():
            said = [
                self.seating.seat(theirs.players) if theirs.players else "",
                self.foes.arrive(theirs.foes),
            ]
            said.append(self.clocks.add(self.clocks.under_my_ids(theirs.clocks)))
        self.notice = Notice("info", " ".join(filter(None, said)) or "All of that is here already.")

    def on_seat_sent(self, _: str) -> None:
        if not self.sent:
            return
        theirs, self.sent = self.open_log.log.party(), ""
        self.open_log.turn_to(self.open_log.game)
        self._take(theirs)
        self.picked = ""
        self._keep_links_settings()

    def _keep_links_settings(self) -> None:
        for name in self.game_table().kept:
            if name in self.set_by_link or self.form.values[name] != self.form.inputs[name].default:
                self.keep_setting(name)

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            self.open_log.log.party()

    def advance(self) -> None:
        if self.sent and (entry := next(iter(self.open_log.log.entries.values()), None)):
            self.form.set("game", entry.game)
        if not self.sent:  # the reader's own table is already what is showing
            self.undo.forget("close-link")
        if not self.link:
            self.open_log.linked = ""

    def outcome(self) -> str:
        return "table"

    def in_words(self) -> str:
        return "The game master’s table, with its party and its log"

    def values_for_link(self) -> dict[str, Any]:
        return super().values_for_link() | {"sent": self.open_log.for_link(), "to_add": ""}

    def on_try(self, choice: str) -> None:
        (self.contests.choose if self.contests.kind else self.attempts.on_try)(choice)
        self.picked = choice.split("=", 2)[2]

    def on_pause(self, id: str) -> None:
        game = self.open_log.game
        if rest := self.visit.book.characters[game].rests.get(id):
            sets = after_rests(self.open_log.members.values(), [rest], self.game_table())
            clocks = self.clocks.after_rests([id])
            said = f"{rest.words}. {self.clocks.in_words(clocks)}".strip()
            self.open_log.record(Entry(game, said, sets=sets, clocks=clocks))

    def on_undo(self, _: str) -> None:
        with self.finales.with_the_shelf():
            self.open_log.on_undo(_)

    def on_redo(self, _: str) -> None:
        with self.finales.with_the_shelf():
            self.open_log.on_redo(_)

    def on_more(self, _: str) -> None:
        self.entries_shown += 5 * _ENTRIES_SHOWN

    def view(self) -> dict[str, Any]:
        shelved = shelf.characters(self.visit)
        book, game, table = self.visit.book, self.open_log.game, self.game_table()
        said = ((key, entry) for key, entry in self.open_log.log.latest_first() if entry.said)
        party, foes = self.open_log.log.party().players, self.foes.seated
        return {
            "game": book.games[game],
            "game_table": table,
            "party": [seat_view(self, member, shelved) for member in party],
            "foes": [seat_view(self, member, shelved) for member in foes],
            "picked": self.picked_member(),
            "table_links": {} if self.sent else table.table_links(party, foes),
            "foe_form": form_fields(game, type(table)),
            "prepared": self.open_log.log.entries.get(self.open_log.log.party().prepared),
            "latest": self.attempts.latest(),
            "rests": book.characters[game].rests,
            "clocks": self.clocks.in_order(),
            "has_begun": bool(party or foes or self.open_log.log.party().clocks),
            "log": list(islice(said, self.entries_shown + 1)),
            "can_redo": self.open_log.can_redo(),
            "offered": self.files.logs_offered(),
            "unread": len(stored_logs(self.visit).unread),
            "was_cleared": bool(self.open_log.log.party().first),
            "shelved": self.seating.still_on_shelf(shelved),
            "largest": LARGEST_FILE,
        }
