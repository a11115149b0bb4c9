"""The game master's table. It is a log, an entry to a key, and the party is whatever the log adds up to."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from macros._characters import GAMES, AnyCharacter, character_from
from macros._links import MAX_LENGTH, is_in_this_book
from macros._widgets.shelf import within_limits
from macros._widgets.visit import Visit
from rules_py import HouseRules
from rules_py.core import Limit, RuleError, json_files, name_key, one_of, within
from rules_py.faerie import Fencer
from rules_py.faerie.character import Faerie
from rules_py.hogwarts.knocks import SIZE

FOLDER = "table/"
LARGEST_FILE = 5 * json_files.MEGABYTE
TRACKS = {"hit_points": "Hit points", "youth": "Youth", "knocks": "Knocks", "tally": "Tally"}
TALLY = Limit("The tally", 0, 999)

_LONGEST_SAID = 1000


class Entry(NamedTuple):
    """`who` is a member's id, and `sets` gives members' tracks their new figures."""

    game: str
    said: str
    who: str = ""
    link: str = ""
    sets: Mapping[str, Mapping[str, int]] = {}
    joins: AnyCharacter | None = None
    does: str = ""  # `leave` or `clear`

    def written(self) -> dict[str, Any]:
        fields = self._asdict() | {"joins": self.joins and self.joins.to_file()}
        return {field: value for field, value in fields.items() if value}


class Member(NamedTuple):
    character: Any
    tracks: Mapping[str, int]

    def limits(self, rules: HouseRules) -> dict[str, Limit]:
        who = self.character
        if isinstance(who, Faerie):
            return {"hit_points": Limit("The number of hit points", 0, who.fencer().full(rules))}
        return {
            "youth": Limit("Youth", 0, who.youth),
            "knocks": Limit("The number of knocks", 0, self.size + 1),
        }

    @property
    def name(self) -> str:
        return self.character.name or "Somebody"

    @property
    def size(self) -> int:
        return SIZE.clamp(self.character.scores.size)

    def track(self, name: str, rules: HouseRules) -> int:
        limit = self.limits(rules)[name]
        return limit.clamp(self.tracks.get(name, limit.low if name == "knocks" else limit.high))

    def fencer(self, rules: HouseRules) -> Fencer | None:
        """With their wounds, unless they have passed out."""
        left, unhurt = self.track("hit_points", rules), self.character.fencer()
        return replace(unhurt, name=self.name, hit_points=unhurt.cap(left, rules)) if left else None


def id_of(name: str) -> str:
    return name_key(name)


def _entry(contents: object) -> Entry:
    given = json_files.fields(contents, "An entry", Entry._fields)
    game, said, who, link, does = (
        json_files.line(given.get(field, ""), f"“{field}”")
        for field in ("game", "said", "who", "link", "does")
    )
    if len(said) > _LONGEST_SAID or len(link) > MAX_LENGTH:
        raise RuleError("An entry is too long.")
    if link and not is_in_this_book(link):
        raise RuleError("An entry’s “link” leads out of this book.")
    sets = {
        id_of(member): {
            track: json_files.whole(figure, f"“{track}”")
            for track, figure in json_files.fields(tracks, "“sets”", TRACKS).items()
        }
        for member, tracks in json_files.pairs(given.get("sets", json_files.EMPTY_OBJECT), "“sets”")
    }
    joins = within_limits(character_from(given["joins"])) if "joins" in given else None
    game = one_of(GAMES, game, "An entry’s “game”")
    if joins and joins.game != game:
        raise RuleError("A character joins the other game’s table.")
    return Entry(
        game, said, id_of(who), link, sets, joins, does and one_of(("leave", "clear"), does, "“does”")
    )


@lru_cache(maxsize=20_000)
def _stored(text: str) -> Entry | None:
    with suppress(RuleError):
        return _entry(json_files.parse(text))
    return None


def whole_log(visit: Visit) -> dict[str, Entry]:
    return {key: entry for key, text in visit.storage.under(FOLDER).items() if (entry := _stored(text))}


def log_of(entries: Mapping[str, Entry], game: str) -> dict[str, Entry]:
    """One game's entries, since its table was last cleared."""
    log: dict[str, Entry] = {}
    for key, entry in entries.items():
        if entry.game == game:
            log = {} if entry.does == "clear" else log
            log[key] = entry
    return log


def party_after(log: Iterable[Entry]) -> dict[str, Member]:
    party: dict[str, Member] = {}
    for entry in log:
        if entry.joins:  # a new sheet for someone who is there already keeps their wounds
            party[entry.who] = Member(entry.joins, party[entry.who].tracks if entry.who in party else {})
        if entry.does == "leave":
            party.pop(entry.who, None)
        for id in entry.sets:
            if id in party:
                party[id] = party[id]._replace(tracks={**party[id].tracks, **entry.sets[id]})
    return party


def tally_after(log: Iterable[Entry]) -> int:
    """The game master's own count, which belongs to no member."""
    counts = [entry.sets[""]["tally"] for entry in log if "tally" in entry.sets.get("", ())]
    return TALLY.clamp(counts[-1]) if counts else 0


def party_at(visit: Visit, game: str) -> dict[str, Member]:
    return party_after(log_of(whole_log(visit), game).values())


def joining(character: AnyCharacter, tracks: Mapping[str, int] | None = None) -> Entry:
    name = Member(character, {}).name
    sets = {id_of(name): tracks} if tracks else {}
    return Entry(character.game, f"{name} joins the table.", id_of(name), sets=sets, joins=character)


def record(visit: Visit, entry: Entry, key: str = "") -> None:
    """A new entry goes after every other, even if a clock has gone back."""
    if not key:
        key, last = visit.new_key(FOLDER), max(visit.storage.under(FOLDER), default="")
        key = key if key > last else last[: len(key)] + key.removeprefix(FOLDER)
    visit.storage.put(key, json_files.compact(entry.written()))


def table_file(entries: Mapping[str, Entry]) -> dict[str, Any]:
    return {
        "format": 1,
        "table": {key.removeprefix(FOLDER): entry.written() for key, entry in entries.items()},
    }


def entries_in(contents: object) -> dict[str, Entry]:
    given = json_files.versioned(contents, "A table", "table")
    entries = {}
    for key, entry in json_files.pairs(given.get("table"), "“table”"):
        with within(f"Entry {key[:32]}"):
            if not re.fullmatch(r"[0-9A-Za-z]{1,32}", key):
                raise RuleError("A key is up to 32 letters and digits.")
            entries[FOLDER + key] = _entry(entry)
    return dict(sorted(entries.items()))


def snapshot(entries: Iterable[Entry]) -> str:
    """A table's file, for a link."""
    return json_files.compact(table_file({f"{place:03}": entry for place, entry in enumerate(entries)}))
