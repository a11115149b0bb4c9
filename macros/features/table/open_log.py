"""The log that the table is showing: the reader's own for one game, or one that came in a link."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from macros.features.table.entries import Entry, Member, entries_in, for_link
from macros.features.table.log import Log, record, stored_logs
from macros.kit import Book, Part, Remembered
from macros.kit.for_features import share
from rules_py.core import RuleError, json_files

_GAME_KEY = "last/table"


@lru_cache(maxsize=2)
def _log_in_link(book: Book, text: str) -> Log:
    entries = entries_in(book, json_files.parse(text))
    games = [entry.game for entry in entries.values()]
    return Log({key: entry for key, entry in entries.items() if entry.game == games[0]})


class OpenLog(Part):
    linked = Remembered("")  # the key of the entry whose link is showing

    @property
    def game(self) -> str:
        return str(self.form.values["game"])

    @property
    def log(self) -> Log:
        if sent := self.form.values["sent"]:
            return _log_in_link(self.visit.book, sent)
        return stored_logs(self.visit).of[self.game]

    @property
    def members(self) -> Mapping[str, Member[Any]]:
        return self.log.party().members

    def member(self, id: str) -> Member[Any]:
        if id not in self.members:
            raise RuleError("They have left the table.")
        return self.members[id]

    def turn_to(self, game: str) -> None:
        self.form.set("game", game)
        self.visit.storage.put(_GAME_KEY, game)

    def turn_to_last(self) -> None:
        if (game := self.visit.storage.get(_GAME_KEY)) in self.visit.book.characters:
            self.form.set("game", game)

    def record(self, entry: Entry, key: str = "") -> None:
        record(self.visit, entry, key)
        self.widget.undo.forget("redo")

    def on_undo(self, _: str) -> None:
        if key := self.log.last_key:
            self.widget.undo.keep("redo", keys=[key])
            self.visit.storage.put(key, None)

    def on_redo(self, _: str) -> None:
        self.widget.undo.take_back("redo")

    def on_jot(self, _: str) -> None:
        if said := json_files.line(self.form.values["jotting"], "This"):
            self.record(Entry(self.game, said))
            self.form.set("jotting", "")

    def on_clear(self, _: str) -> None:
        """The log that this hides can be had back. The one before it goes for good."""
        shown = dict(self.log.latest_first())
        if all(entry.does == "clear" for entry in shown.values()):
            return
        for key in self.log.entries.keys() - shown.keys():
            self.visit.storage.put(key, None)
        self.record(Entry(self.game, "The table is cleared.", does="clear"))

    def on_link(self, key: str) -> None:
        if entry := self.log.entries.get(key):
            self.linked = key
            if entry.link:
                self.widget.link = self.visit.effects.copy = self.visit.site + entry.link
            else:
                share(self.widget)

    def for_link(self) -> str:
        """The party as it stood after the linked entry, or as it stands now."""
        log = self.log
        key = self.linked if self.linked in log.entries else log.last_key
        entries = [member.joining() for member in log.party(after=key).members.values()]
        return for_link([*entries, *([Entry(self.game, log.entries[key].said)] if key else [])])
