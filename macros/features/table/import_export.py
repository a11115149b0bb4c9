"""The table as a file."""

from macros.features.builder import shelf
from macros.features.table.entries import LARGEST_FILE, Entry, entries_in, table_file
from macros.features.table.log import stored_logs
from macros.features.table.open_log import OpenLog
from macros.features.table.seating import Seating
from macros.kit import Notice, Part, counted
from macros.kit.for_features import Download, File
from rules_py.core import json_files, within


class ImportExport(Part):
    def __init__(self, open_log: OpenLog, seating: Seating) -> None:
        super().__init__(open_log.widget)
        self._open_log, self._seating = open_log, seating

    def on_export(self, _: str) -> None:
        file = json_files.written(table_file(stored_logs(self.visit).all_entries()))
        self.visit.effects.download = Download("table.json", file)

    def on_files(self, files: list[File]) -> None:
        entries: dict[str, Entry] = {}
        others = []
        for file in files:
            with within(file.name, shelf.NOT_IMPORTED):
                contents = json_files.parse(file.data, LARGEST_FILE)
                if "table" in json_files.fields(contents, "The file", None):
                    entries |= entries_in(self.visit.book, contents)
                else:
                    others.append(file)
        self._seating.seat_characters(shelf.characters_in(self.visit.book, others))
        self._lift_clearings(entries)
        for key, entry in entries.items():
            self._open_log.record(entry, key)
            self._open_log.turn_to(entry.game)
        if entries:
            self.widget.notice = Notice(
                "info", f"Imported a table with {counted(len(entries), 'entry', 'entries')}."
            )

    def _lift_clearings(self, arriving: dict[str, Entry]) -> None:
        """An older log cannot show through a clearing that came after it, so that goes with what it hid."""
        for game, latest in {arriving[key].game: key for key in sorted(arriving)}.items():
            log = stored_logs(self.visit).of[game]
            if (clearing := log.party().first) > latest:
                for key in [key for key in log.entries if key <= clearing]:
                    self.visit.storage.put(key, None)
