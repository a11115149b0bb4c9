"""The table is a log, an entry to a key in storage, and the party is whatever the log adds up to."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from macros.features.procedures.run import Clock
from macros.features.table.entries import FOLDER, JOTTED, LONGEST_SAID, RESTED, TALLY, Entry, Member
from macros.features.table.table_file import stored_entry
from macros.kit import Book, Visit, say
from macros.kit.for_features import KindOfRecord
from rules_py.core import RuleError, in_figures, json_files

_BETWEEN_PARTIES = 100  # entries
_JOTTINGS_IN_VIEW = 12


def log_in(folder: str, counted: Callable[[int], str]) -> KindOfRecord[Entry]:
    return KindOfRecord(
        folder, stored_entry, lambda entry: json_files.compact(entry.written()), counted, added="log"
    )


TABLE_LOG = log_in(
    FOLDER,
    lambda count: say(
        "{figure} entry in the table’s log",
        "{figure} entries in the table’s log",
        count=count,
        figure=in_figures(count),
    ),
)


class Party(NamedTuple):
    """How things stand after some entry. The log shows from `first`, which is its last clearing."""

    members: Mapping[str, Member[Any]] = {}
    tally: int = 0
    first: str = ""
    latest_links: Mapping[str, str] = {}  # for each member, the key of their last entry with a link
    clocks: Mapping[str, Clock] = {}
    prepared: str = ""  # the key of the entry that links to the adventure in hand
    ended: str = ""  # the key of the last adventure's end, or of the last clearing
    jottings: tuple[str, ...] = ()  # the latest of this adventure's
    rested: Mapping[str, str] = {}  # the fact of each member's own last rest, since the whole party's

    @property
    def players(self) -> list[Member[Any]]:
        """The members who are not foes."""
        return [each for each in self.members.values() if not each.is_foe]

    @property
    def foes(self) -> list[Member[Any]]:
        return [each for each in self.members.values() if each.is_foe]

    def after(self, key: str, entry: Entry) -> "Party":
        party = Party(first=key, ended=key) if entry.does == "clear" else self
        links, rested = party.latest_links, party.rested
        if entry.link:
            links = {**links, entry.who: key}
        elif not entry.who and entry.sets.keys() - {""}:  # a rest, after which no roll can be followed up
            links = {}
            rested = rested if entry.is_a_procedures else {}
        elif entry.does == "leave":  # their id may be somebody else's next
            links = {id: last for id, last in links.items() if id != entry.who}
        elif entry.fact.startswith(RESTED):
            rested = {**rested, entry.who: entry.fact}
        jottings = (*party.jottings, entry.said) if entry.fact == JOTTED else party.jottings
        return Party(
            _members_after(key, entry, party.members),
            entry.sets.get("", {}).get(TALLY, party.tally),
            party.first,
            links,
            _clocks_after(entry, party.clocks),
            key if entry.link and not entry.who else "" if entry.does == "end" else party.prepared,
            key if entry.does == "end" else party.ended,
            () if entry.does == "end" else jottings[-_JOTTINGS_IN_VIEW:],
            rested,
        )


def _clocks_after(entry: Entry, before: Mapping[str, Clock]) -> Mapping[str, Clock]:
    return {id: each for id, each in {**before, **entry.clocks}.items() if each} if entry.clocks else before


def _members_after(key: str, entry: Entry, before: Mapping[str, Member[Any]]) -> Mapping[str, Member[Any]]:
    if not (entry.joins or entry.does or entry.sets):
        return before
    members = dict(before)
    if entry.joins:  # a new sheet for someone who is there already keeps their figures
        was = members.get(entry.who) or Member(entry.who, entry.joins)
        members[entry.who] = was._replace(
            character=entry.joins,
            source=entry.source or was.source,
            is_foe=entry.is_foe,
            sent_as=entry.sent_as or was.sent_as,
            seated_at=key,
        )
    if entry.does == "leave":
        members.pop(entry.who, None)
    for id in members.keys() & entry.sets.keys():
        members[id] = members[id]._replace(set_figures={**members[id].set_figures, **entry.sets[id]})
    return members


class Log:
    """One game's entries. The party is noted every so often, so a press costs no more as the log grows."""

    def __init__(self, entries: Mapping[str, Entry] = {}) -> None:
        self.entries: dict[str, Entry] = {}
        self._keys: list[str] = []
        self._parties = [Party()]
        self._latest = 0, Party()  # after so many entries
        self._links: Counter[str] = Counter()
        self._reports: defaultdict[str, set[str]] = defaultdict(set)
        for key, entry in entries.items():
            self.put(key, entry)

    def put(self, key: str, entry: Entry | None) -> None:
        if entry is None and key not in self.entries:
            return
        place = bisect_left(self._keys, key)
        del self._parties[place // _BETWEEN_PARTIES + 1 :]
        if place < self._latest[0]:
            self._latest = 0, Party()
        if old := self.entries.pop(key, None):
            del self._keys[place]
            self._links[old.link] -= 1
            self._reports[old.report].discard(key)
        if entry:
            self.entries[key] = entry
            self._keys.insert(place, key)
            self._links[entry.link] += 1
            if entry.report:
                self._reports[entry.report].add(key)

    @property
    def last_key(self) -> str:
        return self._keys[-1] if self._keys else ""

    def party(self, after: str = "") -> Party:
        """As it stands, or as it stood after one entry."""
        if after in self.entries:
            return self._party_after(bisect_left(self._keys, after) + 1)
        self._latest = len(self._keys), self._party_after(len(self._keys))
        return self._latest[1]

    def _party_after(self, count: int) -> Party:
        done, party = self._latest
        noted = min(count // _BETWEEN_PARTIES, len(self._parties) - 1)
        if not noted * _BETWEEN_PARTIES <= done <= count:
            done, party = noted * _BETWEEN_PARTIES, self._parties[noted]
        for place, key in enumerate(self._keys[done:count], done + 1):
            party = party.after(key, self.entries[key])
            if place == len(self._parties) * _BETWEEN_PARTIES:
                self._parties.append(party)
        return party

    def party_before_last(self) -> Party:
        return self.party(after=self._keys[-2]) if self._keys[1:] else Party()

    def latest_first(self) -> Iterator[tuple[str, Entry]]:
        """The entries since the table was last cleared."""
        first = self.party().first
        for key in reversed(self._keys):
            if key < first:
                return
            yield key, self.entries[key]

    def is_bare(self) -> bool:
        """Whether nothing has happened since it was last cleared."""
        return not self._keys or self.entries[self.last_key].does == "clear"

    def has_link(self, link: str) -> bool:
        return self._links[link] > 0

    def new_fight(self, visit: Visit) -> str:
        """An id for one, which sorts after every entry so far."""
        return visit.new_key("", after=self.last_key)

    def has_outlived(self, fight: str) -> bool:
        """Whether an adventure has ended, or the table has been cleared, since that fight began."""
        return "" < fight < self.party().ended.partition("/")[2]

    def last_report(self, fight: str) -> Entry | None:
        key = max(self._reports.get(fight, ()), default="") if fight else ""
        return self.entries[key] if key and key >= self.party().first else None


class StoredLogs:
    """Every game's log, following the browser's storage."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self.of: defaultdict[str, Log] = defaultdict(Log)
        self.unread: set[str] = set()

    def hear(self, key: str, text: str | None) -> None:
        for log in self.of.values():
            log.put(key, None)
        self.unread.discard(key)
        if text is not None:
            try:
                entry = stored_entry(self._book, text)
                self.of[entry.game].put(key, entry)
            except RuleError:  # it is left where it is
                self.unread.add(key)

    def all_entries(self) -> dict[str, Entry]:
        return dict(sorted(pair for log in self.of.values() for pair in log.entries.items()))


def stored_logs(visit: Visit, folder: str = FOLDER) -> StoredLogs:
    visit.storage.read.add(folder)
    visit.storage.logs.add(folder)
    return visit.storage.follower(folder, lambda: StoredLogs(visit.book))


def record(visit: Visit, entry: Entry, key: str = "", folder: str = FOLDER) -> None:
    """A new entry goes after every other. The last of an event gives its step its words."""
    said = str(entry.said)  # any longer, and it could not be read back
    entry = entry._replace(said=said if len(said) <= LONGEST_SAID else said[: LONGEST_SAID - 1] + "…")
    visit.storage.logs.add(folder)
    TABLE_LOG.put(visit, key or visit.new_key(folder, after=visit.storage.last_key(folder)), entry)
    if entry.said:
        visit.name_step(entry.said, quietly=True)
