"""The table as a file."""

from collections.abc import Iterator

from macros.features.builder import shelf
from macros.features.table.entries import Entry, Figures, new_id
from macros.features.table.log import Log, Party, stored_logs
from macros.features.table.open_log import OpenLog
from macros.features.table.seating import Seating
from macros.features.table.table_file import LARGEST_FILE, entries_in, table_file
from macros.kit import Book, Notice, Part, Remembered, counted
from macros.kit.for_features import Download, File
from rules_py.core import RuleError, json_files, within

# A file may be large, and is shown at every answer until the reader has chosen what to do with it.
_last_read: dict[tuple[Book, str], dict[str, Log]] = {}


def _logs_in(book: Book, contents: object) -> dict[str, Log]:
    logs: dict[str, Log] = {}
    for key, entry in entries_in(book, contents).items():
        logs.setdefault(entry.game, Log()).put(key, entry)
    return logs


def _beside(mine: Party, entries: list[Entry]) -> Iterator[Entry]:
    """The entries, with a new id for anyone whose own is taken. They leave my clocks alone."""
    members = mine.members
    ids = {entry.who: entry.who for entry in entries if entry.joins}
    for id, sheet in {entry.who: entry.joins for entry in entries if entry.joins}.items():
        if id in members and members[id].character != sheet:
            ids[id] = new_id(sheet, {*members, *ids.values()})

    def moved(figures: Figures) -> Figures:
        return {ids[id]: each for id, each in figures.items() if id in ids}

    for entry in entries:
        who = ids.get(entry.who, "")
        clocks = {id: clock for id, clock in entry.clocks.items() if id not in mine.clocks}
        yield entry._replace(who=who, sets=moved(entry.sets), changes=moved(entry.changes), clocks=clocks)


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
                contents = json_files.parse(file.data, LARGEST_FILE)
                if "table" in json_files.fields(contents, "The file", None):
                    tables.append(json_files.text_of(file.data, LARGEST_FILE))
                    self._note(tables[-1], contents)
                else:
                    others.append(file)
        if len(tables) > 1:
            raise RuleError(f"Choose one table’s file at a time. {shelf.NOT_IMPORTED}")
        if others:
            said = self._seating.seat_characters(shelf.characters_in(self.visit.book, others))
            self.widget.notice = Notice("info", said)
        if tables:
            self.offered, mine = tables[0], stored_logs(self.visit).of
            if all(mine[game].is_bare() for game in self.logs_offered()):
                self.on_import("replace")
            else:
                self.visit.effects.reveal = "offer"

    def _note(self, file: str, contents: object) -> None:
        logs = _logs_in(self.visit.book, contents)
        _last_read.clear()
        _last_read[self.visit.book, file] = logs

    def logs_offered(self) -> dict[str, Log]:
        """Each game's, unless there is nothing on it."""
        if not self.offered:
            return {}
        if (self.visit.book, self.offered) not in _last_read:
            self._note(self.offered, json_files.parse(self.offered, LARGEST_FILE))
        logs = _last_read[self.visit.book, self.offered]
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
            shown = list(_beside(mine.party(), shown))
        elif not mine.is_bare():
            record(Entry(game, "The table is replaced from a file.", does="clear"))
        for entry in shown:
            record(entry)
