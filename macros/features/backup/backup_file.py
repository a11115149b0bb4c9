"""The file that holds every key of the browser's storage, as it stands, whether or not it can be read."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from macros.kit import Book, Visit, say
from macros.kit.for_features import STEPS, shortened
from rules_py.core import RuleError, json_files, listed, quoted

LARGEST_FILE = 100 * json_files.MEGABYTE

_KEY = re.compile(r"[\w/#@.%~-]{1,4000}")
_MADE = "%Y-%m-%dT%H:%M:%SZ"


class BackupFile(NamedTuple):
    """`games` has each one's title by its id, and `made` is a time in UTC. Format 1 has neither.

    `address` is where a folder's book was read, and `sample` has digests of its text. Any other has neither.
    """

    saved: Mapping[str, str]
    games: Mapping[str, str]
    made: str
    address: str
    sample: str

    @classmethod
    def of(cls, visit: Visit, saved: Mapping[str, str], sample: str) -> "BackupFile":
        games = {id: game.title for id, game in visit.book.games.items()}
        made = time.strftime(_MADE, time.gmtime(visit.now // 1000))
        return cls(saved, games, made, visit.site if visit.book.contents.declarations else "", sample)

    def text(self) -> str:
        book = {
            "games": self.games,
            **({"address": self.address, "sample": self.sample} if self.address else {}),
        }
        # With escapes, so that no editor's or reader's tidying can change a stored text.
        contents = {"format": 2, "book": book, "made": self.made, "saved": self.saved}
        return json.dumps(contents, separators=(",\n", ": ")) + "\n"

    def described(self) -> str:
        if not self.made:
            return say("This backup is from an edition that recorded neither its book nor its date.")
        year, month, day = self.made[:4], self.made[5:7], self.made[8:10]
        date = say("{year}-{month}-{day}", meaning="a date in figures", year=year, month=month, day=day)
        when = {"day": date, "time": self.made[11:16]}
        if not self.games:
            return say("This backup was made on {day}, at {time} UTC.", **when)
        return say(
            "This backup of {book} was made on {day}, at {time} UTC.", book=_titles(self.games), **when
        )

    def refuse_unless_of(self, book: Book, own: "BackupFile") -> None:
        """A book with a game in common is this one, since books gain and lose games. `own` is one made here.

        A backup that does not name its book is known by the games, or else the rules, that its work mentions.
        Every folder's game has the same id, so it must have kept two of its title, its address and its text.
        """
        games = self.games if self.made else {id: id for id in sorted(_named_in(self.saved, "game"))}
        in_common = games.keys() & own.games.keys()
        if self.address:
            kept = (self.address == own.address) + _is_same_text(self.sample, own.sample)
            in_common = {id for id in in_common if kept + (games[id].split() == own.games[id].split()) >= 2}
        if games and not in_common:
            which = " ".join([_titles(games), *filter(None, [shortened(self.address)])])
            raise RuleError(say("This is a backup of another book: {book}", book=which))
        if not games and (rules := _named_in(self.saved, "rule")) and rules.isdisjoint(book.rules):
            raise RuleError(
                say("This is a backup of another book, which has the rule {rule}.", rule=quoted(min(rules)))
            )


def _titles(games: Mapping[str, str]) -> str:
    return listed([say("“{text}”", text=shortened(title)) for title in list(games.values())[:10]], "and")


def _contents(file: bytes) -> dict[str, Any]:
    """The forgiving reader is far too slow for a long log, so it is asked only about a file that fails."""
    with suppress(ValueError, RecursionError):
        if len(file) <= LARGEST_FILE and isinstance(contents := json.loads(file), dict):
            return contents
    json_files.fields(json_files.parse(file, LARGEST_FILE), say("The file"), None)
    raise RuleError(say("This is not a backup as the book wrote it."))


def _named_in(saved: Mapping[str, str], field: str) -> set[str]:
    pattern = re.compile(rf'"{field}": ?"([\w-]+)"')
    return {found[1] for text in saved.values() if (found := pattern.search(text))}


def _is_same_text(one: str, other: str) -> bool:
    """Whether two samples have a quarter in common, so far as both reach. An empty one may be of any."""
    reach = min(max(each.split(), default="") for each in (one, other))
    ours, theirs = ({digest for digest in each.split() if digest <= reach} for each in (one, other))
    return 4 * len(ours & theirs) >= max(min(len(ours), len(theirs)), bool(reach))


def backup_in(file: bytes) -> BackupFile:
    contents = _contents(file)
    if not isinstance(saved := contents.get("saved"), dict):
        raise RuleError(say("This is not a backup. Import characters, tables and notes on their own pages."))
    head = json_files.parse(json.dumps({name: contents[name] for name in contents if name != "saved"}))
    given = json_files.versioned(head, say("The file"), "book", "made", latest=2)
    about = json_files.fields(
        given.get("book", json_files.EMPTY_OBJECT), quoted("book"), ["games", "address", "sample"]
    )
    games = json_files.pairs(about.get("games", json_files.EMPTY_OBJECT), quoted("games"))
    for key, text in saved.items():
        if not (_KEY.fullmatch(key) and isinstance(text, str)) or key.startswith(STEPS):
            raise RuleError(say("{key} is not something that the book saves.", key=quoted(key)))
    titles = {id: json_files.line(title, quoted(id)) for id, title in games}
    made = json_files.line(given.get("made", ""), quoted("made"))
    address, sample = (json_files.line(about.get(name, ""), quoted(name)) for name in ("address", "sample"))
    return BackupFile(saved, titles, made, address, sample)
