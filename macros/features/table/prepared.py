"""The adventure in hand: something that a widget has made up, and sent to the table with its clocks."""

from collections.abc import Collection
from contextlib import suppress

from markupsafe import Markup

from macros.features.procedures.run import Clock
from macros.features.table.clocks import Clocks
from macros.features.table.entries import Entry
from macros.features.table.log import Log
from macros.features.table.open_log import LogPart
from rules_py.core import RuleError


class Prepared(LogPart):
    def __init__(self, clocks: Clocks) -> None:
        super().__init__(clocks.open_log)
        self._clocks = clocks

    @property
    def entry(self) -> Entry | None:
        log = self.open_log.log
        return log.entries.get(log.party().prepared)

    def new_in(self, theirs: Log) -> Entry | None:
        """The one that a link brings, unless it is in hand already."""
        entry = theirs.entries.get(theirs.party().prepared)
        return None if entry and self.entry and entry.link == self.entry.link else entry

    def take_up(self, entry: Entry, ids: Collection[str]) -> None:
        """Its clocks come into view, and the last one's are taken away. Tallies stay."""
        here, own = self._clocks.all(), self.open_log.game_table().clocks
        earlier = (each for _, each in self.open_log.log.latest_first() if each.link and not each.who)
        last = next(earlier, Entry(entry.game, "")).clocks
        clocks: dict[str, Clock | None] = {id: here[id] for id in ids if id not in own}
        clocks |= {id: None for id, each in last.items() if each and each.size and id not in ids}
        self.open_log.record(Entry(entry.game, entry.said, link=entry.link, clocks=clocks))

    def text(self) -> Markup | None:
        """All of it, if the game can show it at the table."""
        with suppress(RuleError):  # its link still stands
            if self.entry:
                return self.open_log.game_table().prepared(self.visit.book.links.read(self.entry.link))
        return None
