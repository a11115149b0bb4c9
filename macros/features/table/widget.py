"""The game master's table: the party, their tracks, and a draw or a roll for any of them at one press."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from macros.features.builder.sheet import sheet_of
from macros.features.table.attempts import Attempts
from macros.features.table.entries import LARGEST_FILE, Member
from macros.features.table.game_table import GameTable, table_class
from macros.features.table.import_export import ImportExport
from macros.features.table.log import stored_logs
from macros.features.table.open_log import OpenLog
from macros.features.table.seating import Seating
from macros.features.table.tracks import Tracks
from macros.kit import Book, Choice, Game, Input, Remembered, Text, Widget
from macros.kit.for_features import merged_inputs
from rules_py.core import RuleError, WatchedRules, json_files

_ENTRIES_SHOWN = 12


class Table(Widget):
    heading = "The table"
    template = "table/table.html"
    shows_stored = "table/"

    sent = Text("The table in a link", longest=json_files.MEGABYTE)
    pasted = Text("Or paste links to characters", longest=json_files.MEGABYTE, shared=False)
    jotting = Text("Jot something in the log", longest=500, shared=False)

    entries_shown = Remembered(_ENTRIES_SHOWN)

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        games = {id: book.games[id].title for id in book.names("character")}
        own = {"game": Choice("Game", games, shared=False), **super().inputs_in(book, game)}
        return merged_inputs((own, *(table_class(book, id).inputs for id in games)), "The table")

    def add_parts(self) -> None:
        self.open_log = OpenLog(self)
        self.seating, self.tracks = Seating(self.open_log), Tracks(self.open_log)
        self.attempts = Attempts(self.open_log, self.game_table)
        self.files = ImportExport(self.open_log, self.seating)

    def game_table(self) -> GameTable[Any]:
        return table_class(self.visit.book, self.open_log.game)(self)

    def followed(self) -> Iterable[str]:
        kind = self.visit.book.characters[self.open_log.game]
        kind().tracks(watched := WatchedRules(self.house_rules.readers))
        figures = (*watched.read, *(figure for rest in kind.rests.values() for figure in rest.figures))
        return (*self.game_table().follows, *(option.name for option in figures))

    def resume(self) -> None:
        self.open_log.turn_to_last()
        for game in self.visit.book.characters:
            for name in table_class(self.visit.book, game).kept:
                with suppress(RuleError):
                    self.form.set_from_text(name, self.visit.storage.get(f"table-setting/{name}") or "")

    def changed(self, name: str) -> None:
        if name == "game":
            self.open_log.turn_to(self.open_log.game)
        if name in self.game_table().kept and name != self.form.being_typed and not self.sent:
            self.visit.storage.put(f"table-setting/{name}", self.form.text(name))

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            self.open_log.log.party()

    def advance(self) -> None:
        if self.sent and (entry := next(iter(self.open_log.log.entries.values()), None)):
            self.form.set("game", entry.game)
        if not self.link:
            self.open_log.linked = ""

    def outcome(self) -> str:
        return "table"

    def in_words(self) -> str:
        return "The game master’s table, with its party and its log"

    def values_for_link(self) -> dict[str, Any]:
        return super().values_for_link() | {"sent": self.open_log.for_link()}

    def on_undo(self, _: str) -> None:
        self.open_log.on_undo(_)

    def on_more(self, _: str) -> None:
        self.entries_shown += 5 * _ENTRIES_SHOWN

    def _seat_view(self, member: Member[Any]) -> dict[str, Any]:
        rules, table = self.rules, self.game_table()
        tracks = member.character.tracks(rules)
        fresh = {name: track.start for name, track in tracks.items()}
        return {
            "member": member,
            "tracks": tracks,
            "out_at_top": [
                name
                for name in tracks
                if member.character.is_out(fresh | {name: tracks[name].limit.high}, rules)
            ],
            "figures": member.figures(rules),
            "out": member.is_out(rules) and table.out_words,
            "sheet": sheet_of(member.character, rules, self.visit.book, self.visit.page),
            "buttons": table.buttons(member),
            "scores": table.scores(member),
            "links": table.links(member),
        }

    def view(self) -> dict[str, Any]:
        book, game = self.visit.book, self.open_log.game
        said = ((key, entry) for key, entry in self.open_log.log.latest_first() if entry.said)
        return {
            "game": book.games[game],
            "game_table": self.game_table(),
            "seats": [self._seat_view(member) for member in self.open_log.members.values()],
            "latest": self.attempts.latest(),
            "rests": book.characters[game].rests,
            "log": list(islice(said, self.entries_shown + 1)),
            "can_redo": self.open_log.can_redo(),
            "offered": self.files.logs_offered(),
            "unread": len(stored_logs(self.visit).unread),
            "was_cleared": bool(self.open_log.log.party().first),
            "shelved": self.seating.still_on_shelf(),
            "largest": LARGEST_FILE,
        }
