"""The log that the table is showing: the reader's own for one game, or one that came in a link."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from macros.features.table.entries import FOLDER, Entry, Member
from macros.features.table.log import Log, record, stored_logs
from macros.features.table.table_file import entries_in, for_link
from macros.kit import Book, Part, Remembered, Widget
from macros.kit.for_features import share
from rules_py.core import RuleError, json_files


def _step_key(last: str) -> str:
    """Where it is noted that several entries, which end with this one, were one step."""
    return f"table-step/{last.partition('/')[2]}"


@lru_cache(maxsize=2)
def log_in_link(book: Book, text: str) -> Log:
    entries = entries_in(book, json_files.parse(text))
    games = [entry.game for entry in entries.values()]
    return Log({key: entry for key, entry in entries.items() if entry.game == games[0]})


class OpenLog(Part):
    linked = Remembered("")  # the key of the entry whose link is showing

    def __init__(self, widget: Widget, folder: str = FOLDER) -> None:
        super().__init__(widget)
        self._folder, self._game_key = folder, f"last/{folder.rstrip('/')}"
        self._recorded: list[str] | None = None  # within a step

    @property
    def is_sent(self) -> bool:
        return bool(self.form.values.get("sent"))

    @property
    def stored(self) -> Mapping[str, Log]:
        """The reader's own, for each game."""
        return stored_logs(self.visit, self._folder).of

    @property
    def game(self) -> str:
        return str(self.form.values["game"])

    @property
    def log(self) -> Log:
        if sent := self.form.values.get("sent"):
            return log_in_link(self.visit.book, sent)
        return self.stored[self.game]

    @property
    def members(self) -> Mapping[str, Member[Any]]:
        return self.log.party().members

    def member(self, id: str) -> Member[Any]:
        if id not in self.members:
            raise RuleError("They have left the table.")
        return self.members[id]

    def turn_to(self, game: str) -> None:
        self.form.set("game", game)
        self.visit.storage.put(self._game_key, game)

    def turn_to_last(self) -> None:
        if (game := self.visit.storage.get(self._game_key)) in self.visit.book.characters:
            self.form.set("game", game)

    def record(self, entry: Entry, key: str = "") -> None:
        key = record(self.visit, entry, key, self._folder)
        if self._recorded is not None:
            self._recorded.append(key)

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """Whatever is recorded within it is undone together."""
        if self._recorded is not None:
            yield
            return
        recorded = self._recorded = []
        try:
            yield
        finally:
            self._recorded = None
        if len(recorded) > 1:
            own = {game: [key for key in recorded if key in log.entries] for game, log in self.stored.items()}
            spans = {game: [min(keys), max(keys)] for game, keys in own.items() if keys}
            for _, last in spans.values():
                self.visit.storage.put(_step_key(last), json.dumps(spans))

    def _keys_of_last_step(self) -> list[str]:
        """Another game's part of it is left if anything has happened there since."""
        logs, last = self.stored, self.log.last_key
        try:
            spans = json.loads(self.visit.storage.get(_step_key(last)) or "")
            return [
                key
                for game, (first, end) in spans.items()
                if logs[game].last_key == end
                for key in (*logs[game].keys_from(first), _step_key(end))
            ] or [last]
        except (ValueError, TypeError, AttributeError):
            return [last]

    def on_undo(self, _: str) -> None:
        if self.log.last_key:
            keys = self._keys_of_last_step()
            self.widget.undo.remove("redo", "", keys, about=self.game)

    def can_redo(self) -> bool:
        """Not once anything else has been recorded, here or elsewhere, since it would go before that."""
        step = self.widget.undo.latest("redo", self.game)
        return (
            step is not None
            and max(key for key in step.stored if key.startswith(self._folder)) > self.log.last_key
        )

    def on_redo(self, _: str) -> None:
        if self.can_redo():
            self.widget.undo.take_back("redo", self.game)

    def on_jot(self, _: str) -> None:
        if said := json_files.line(self.form.values["jotting"], "This"):
            self.record(Entry(self.game, said))
            self.form.set("jotting", "")

    def on_clear(self, _: str) -> None:
        """It only hides the log, which Undo shows again."""
        if not self.log.is_bare():
            self.record(Entry(self.game, "The table is cleared.", does="clear"))
        if self.visit.storage.failing:
            self.on_erase("")

    def on_erase(self, _: str) -> None:
        """Free the room that cleared logs take. The tab keeps them for Undo."""
        first = self.log.party().first
        keys = [key for key in self.log.entries if key <= first]
        keys += [step for step in map(_step_key, keys) if self.visit.storage.get(step)]
        self.widget.undo.remove("unerase", "Erased the cleared logs.", keys)

    def on_unerase(self, _: str) -> None:
        self.widget.undo.take_back("unerase")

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
        party, rules = log.party(after=key), self.widget.rules
        entries = [
            each._replace(set_figures=each.figures(rules)).joining() for each in party.members.values()
        ]
        last = [Entry(self.game, log.entries[key].said, clocks=party.clocks)] if key else []
        return for_link([*entries, *last])
