"""The table as a file."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from macros.features.builder import shelf
from macros.features.table.entries import LARGEST_FILE, Entry, Figures, Member, entries_in, new_id, table_file
from macros.features.table.log import Log, stored_logs
from macros.features.table.open_log import OpenLog
from macros.features.table.seating import Seating
from macros.kit import Book, Notice, Part, Remembered, counted
from macros.kit.for_features import Download, File
from rules_py.core import RuleError, json_files, within


@lru_cache(maxsize=1)
def _logs_in(book: Book, file: str) -> dict[str, Log]:
    logs: dict[str, Log] = {}
    for key, entry in entries_in(book, json_files.parse(file, LARGEST_FILE)).items():
        logs.setdefault(entry.game, Log()).put(key, entry)
    return logs


def _beside(members: Mapping[str, Member[Any]], entries: list[Entry]) -> Iterator[Entry]:
    """The entries, with a new id for anyone who has that of somebody else at the table."""
    ids = {entry.who: entry.who for entry in entries if entry.joins}
    for id, sheet in {entry.who: entry.joins for entry in entries if entry.joins}.items():
        if id in members and members[id].character != sheet:
            ids[id] = new_id(sheet, {*members, *ids.values()})

    def moved(figures: Figures) -> Figures:
        return {ids[id]: each for id, each in figures.items() if id in ids}

    for entry in entries:
        who = ids.get(entry.who, "")
        yield entry._replace(who=who, sets=moved(entry.sets), changes=moved(entry.changes))


class ImportExport(Part):
    offered = Remembered("")  # a table's file, which waits for the reader's choice

    def __init__(self, open_log: OpenLog, seating: Seating) -> None:
        super().__init__(open_log.widget)
        self._open_log, self._seating = open_log, seating

    def on_export(self, _: str) -> None:
        file = json_files.written(table_file(stored_logs(self.visit).all_entries()))
        self.visit.effects.download = Download("table.json", file)

    def on_files(self, files: list[File]) -> None:
        tables, others = [], []
        for file in files:
            with within(file.name, shelf.NOT_IMPORTED):
                if "table" in json_files.fields(json_files.parse(file.data, LARGEST_FILE), "The file", None):
                    tables.append(json_files.text_of(file.data, LARGEST_FILE))
                    _logs_in(self.visit.book, tables[-1])
                else:
                    others.append(file)
        if len(tables) > 1:
            raise RuleError(f"Choose one table’s file at a time. {shelf.NOT_IMPORTED}")
        if others:
            self._seating.seat_characters(shelf.characters_in(self.visit.book, others))
        if tables:
            self.offered, mine = tables[0], stored_logs(self.visit).of
            if all(mine[game].is_bare() for game in self.logs_offered()):
                self.on_import("replace")
            else:
                self.visit.effects.reveal = "offer"

    def logs_offered(self) -> dict[str, Log]:
        """Each game's, unless there is nothing on it."""
        logs = _logs_in(self.visit.book, self.offered) if self.offered else {}
        return {game: log for game, log in logs.items() if not log.is_bare()}

    def on_import(self, how: str) -> None:
        logs, self.offered = self.logs_offered(), ""
        if how not in ("replace", "add"):
            return
        with self._open_log.one_step():
            for game, theirs in logs.items():
                self._take(game, theirs, add=how == "add")
                self._open_log.turn_to(game)
        count = sum(len(dict(log.latest_first())) for log in logs.values())
        self.widget.notice = Notice("info", f"Imported a table with {counted(count, 'entry', 'entries')}.")

    def _take(self, game: str, theirs: Log, *, add: bool) -> None:
        mine, record = stored_logs(self.visit).of[game], self._open_log.record
        if not mine.entries and not any(map(self.visit.storage.get, theirs.entries)):
            for key, entry in theirs.entries.items():
                record(entry, key)
            return
        shown = [entry for _, entry in theirs.latest_first() if entry.does != "clear"][::-1]
        if add:
            shown = list(_beside(mine.party().members, shown))
        elif not mine.is_bare():
            record(Entry(game, "The table is replaced from a file.", does="clear"))
        for entry in shown:
            record(entry)
