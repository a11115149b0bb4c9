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
    """`games` has each one's title by its id, `made` is a time in UTC, and `address` is the book's.

    Format 1 has none of them.
    """

    saved: Mapping[str, str]
    games: Mapping[str, str]
    made: str
    address: str

    @classmethod
    def of(cls, visit: Visit, saved: Mapping[str, str]) -> "BackupFile":
        games = {id: game.title for id, game in visit.book.games.items()}
        made = time.strftime(_MADE, time.gmtime(visit.now // 1000))
        return cls(saved, games, made, visit.site)

    def text(self) -> str:
        book = {"games": self.games, "address": self.address}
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

    def may_be_anothers(self, own: "BackupFile") -> bool:
        """Two books may share a game's id, as all folders do, and one book may be moved or retitled.

        So only the reader can say which this is. `own` is a backup that was made here.
        """
        is_titled_alike = all(own.games.get(id, "").split() == it.split() for id, it in self.games.items())
        return not is_titled_alike or self.address not in ("", own.address)

    def refuse_unless_of(self, book: Book) -> None:
        """A book with a game in common may be this one, since books gain and lose games.

        A backup that does not name its book is known by the games, or else the rules, that its work mentions.
        """
        games = self.games if self.made else {id: id for id in sorted(_named_in(self.saved, "game"))}
        if games and games.keys().isdisjoint(book.games):
            raise RuleError(say("This is a backup of another book: {book}", book=_titles(games)))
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


def backup_in(file: bytes) -> BackupFile:
    contents = _contents(file)
    if not isinstance(saved := contents.get("saved"), dict):
        raise RuleError(say("This is not a backup. Import characters, tables and notes on their own pages."))
    head = json_files.parse(json.dumps({name: contents[name] for name in contents if name != "saved"}))
    given = json_files.versioned(head, say("The file"), "book", "made", latest=2)
    about = json_files.fields(
        given.get("book", json_files.EMPTY_OBJECT), quoted("book"), ["games", "address"]
    )
    games = json_files.pairs(about.get("games", json_files.EMPTY_OBJECT), quoted("games"))
    for key, text in saved.items():
        if not (_KEY.fullmatch(key) and isinstance(text, str)) or key.startswith(STEPS):
            raise RuleError(say("{key} is not something that the book saves.", key=quoted(key)))
    titles = {id: json_files.line(title, quoted(id)) for id, title in games}
    made = json_files.line(given.get("made", ""), quoted("made"))
    return BackupFile(saved, titles, made, json_files.line(about.get("address", ""), quoted("address")))
