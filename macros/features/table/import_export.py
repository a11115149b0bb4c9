"""The table as a file."""

from collections.abc import Iterator

import macros.features.builder.shelf as shelf
from macros.features.table.entries import FOLDER, Entry, Member, TracksByMember, new_id
from macros.features.table.log import Log, Party, stored_logs
from macros.features.table.open_log import LogPart
from macros.features.table.seating import Seating
from macros.features.table.table_file import LARGEST_FILE, entries_in, table_file
from macros.kit import Book, Fleeting, Notice, say
from macros.kit.for_features import Download, File, wait_with, waiting
from rules_py.core import RuleError, in_figures, json_files, within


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

    def moved(figures: TracksByMember) -> TracksByMember:
        return {ids[id]: each for id, each in figures.items() if id in ids}

    for entry in entries:
        who = ids.get(entry.who, "")
        clocks = {id: clock for id, clock in entry.clocks.items() if id not in mine.clocks}
        yield entry._replace(who=who, sets=moved(entry.sets), changes=moved(entry.changes), clocks=clocks)


def _shown(log: Log) -> dict[str, Entry]:
    """Its entries since it was last cleared, the oldest first, by the key that each first had."""
    pairs = ((entry.origin or key.removeprefix(FOLDER), entry) for key, entry in log.latest_first())
    return {id: entry._replace(origin=id) for id, entry in list(pairs)[::-1] if entry.does != "clear"}


def _to_add(mine: Log, theirs: Log) -> tuple[list[Entry], int]:
    """And how many are left out. A copy of this same table brings only what has happened since."""
    here, there = _shown(mine), _shown(theirs)
    if here.keys().isdisjoint(there):
        return list(_beside(mine.party(), list(there.values()))), 0
    missing, latest = there.keys() - here.keys(), max(here)
    return [entry for id, entry in there.items() if id > latest], sum(id < latest for id in missing)


class ImportExport(LogPart):
    offered = Fleeting("")  # names the logs of a file, which wait for the reader's choice

    def __init__(self, seating: Seating) -> None:
        super().__init__(seating.open_log)
        self._seating = seating

    def on_export(self, _: str) -> None:
        file = json_files.written(table_file(stored_logs(self.visit).all_entries()))
        self.visit.effects.download = Download(say("table.json"), file)

    def on_files(self, files: list[File]) -> None:
        tables, others = [], []
        for file in files:
            with within(file.name, shelf.NOT_IMPORTED):
                contents = json_files.parse(file.data, LARGEST_FILE)
                if "table" in json_files.fields(contents, say("The file"), None):
                    tables.append(_logs_in(self.visit.book, contents))
                else:
                    others.append(file)
        if len(tables) > 1:
            raise RuleError(f"{say('Choose one table’s file at a time.')} {shelf.NOT_IMPORTED}")
        if others:
            arrivals = [Member("", each) for each in shelf.characters_in(self.visit.book, others)]
            self.visit.notice = Notice("info", self._seating.seat(arrivals))
        if tables:
            self.offered, mine = wait_with(self.visit, tables[0]), stored_logs(self.visit).of
            if all(mine[game].is_bare() for game in self.logs_offered()):
                self.on_import("replace")
            else:
                self.visit.effects.reveal = "offer"

    def logs_offered(self) -> dict[str, Log]:
        """Each game's, unless there is nothing on it."""
        return {game: log for game, log in (waiting(self.offered) or {}).items() if not log.is_bare()}

    def on_import(self, how: str) -> None:
        logs, self.offered, taken, behind = self.logs_offered(), "", 0, 0
        if how not in ("replace", "add") or not logs:
            return
        for game, theirs in logs.items():
            mine = stored_logs(self.visit).of[game]
            if not mine.entries and not any(map(self.visit.storage.get, theirs.entries)):
                for key, entry in theirs.entries.items():
                    self.open_log.record(entry, key)
                taken += len(_shown(theirs))
            else:
                entries, left_out = (
                    _to_add(mine, theirs) if how == "add" else (list(_shown(theirs).values()), 0)
                )
                if how == "replace" and not mine.is_bare():
                    self.open_log.record(Entry(game, say("The table is replaced from a file."), does="clear"))
                for entry in entries:
                    self.open_log.record(entry)
                taken, behind = taken + len(entries), behind + left_out
            self.open_log.turn_to(game)
        said = [
            say(
                "Imported a table with {figure} entry.",
                "Imported a table with {figure} entries.",
                count=taken,
                figure=in_figures(taken),
            )
        ]
        if not taken:
            said = [say("That file is an earlier copy of this table, so nothing was added.")]
        if behind:
            said.append(
                say(
                    "It has {count} entry that yours lacks, from before your latest, which was left out.",
                    "It has {count} entries that yours lacks, from before your latest, which were left out.",
                    count=behind,
                )
            )
        self.visit.notice = Notice("warning" if behind else "info", " ".join(said))
        self.visit.name_step(say("Imported a table."), quietly=True)
