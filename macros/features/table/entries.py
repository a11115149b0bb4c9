"""The entries of the table's log, and the files that hold them. The manual's formats lay them out."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from macros.features.builder import shelf
from macros.kit import Book
from macros.kit.for_features import LONGEST_LINK, is_in_this_book
from rules_py.core import (
    DEFAULT_RULES,
    Character,
    RuleError,
    Rules,
    character_from,
    json_files,
    name_key,
    one_of,
    within,
)

Who = TypeVar("Who", bound=Character)
Figures = Mapping[str, Mapping[str, int]]

FOLDER = "table/"
LARGEST_FILE = 50 * json_files.MEGABYTE
TALLY = "tally"  # the game master's own count, which is kept under no member's id

_LONGEST_SAID = 1000
_TEXTS = ("game", "said", "who", "link", "does", "source", "report")


class Entry(NamedTuple):
    """`who` is a member's id, and `sets` gives members' tracks their new figures.

    One that `joins` may have its key on the shelf as `source`. A `report` has a fight's id, and all of its
    `changes` so far. Those three came with format 2.
    """

    game: str
    said: str
    who: str = ""
    link: str = ""
    sets: Mapping[str, Mapping[str, int]] = {}
    joins: Character | None = None
    does: str = ""  # `leave` or `clear`
    source: str = ""
    report: str = ""
    changes: Mapping[str, Mapping[str, int]] = {}

    def written(self) -> dict[str, Any]:
        fields = self._asdict() | {"joins": self.joins and self.joins.to_file()}
        return {field: value for field, value in fields.items() if value}


class Member(NamedTuple, Generic[Who]):
    """The id is made when they are seated, and stays whatever they are called later."""

    id: str
    character: Who
    set_figures: Mapping[str, int] = {}
    source: str = ""

    @property
    def name(self) -> str:
        return self.character.name or "Somebody"

    def figures(self, rules: Rules) -> dict[str, int]:
        """Where each of their tracks stands."""
        tracks = self.character.tracks(rules).items()
        return {name: track.limit.clamp(self.set_figures.get(name, track.start)) for name, track in tracks}

    def is_out(self, rules: Rules) -> bool:
        return self.character.is_out(self.figures(rules), rules)

    def joining(self, said: str = "") -> Entry:
        sets = {self.id: self.set_figures} if self.set_figures else {}
        return Entry(self.character.game, said, self.id, sets=sets, joins=self.character, source=self.source)


def new_id(character: Character, taken: Collection[str]) -> str:
    stem = name_key(Member("", character).name)
    return next(
        id for id in (stem, *(f"{stem} {count}" for count in range(2, len(taken) + 2))) if id not in taken
    )


def _figures(found: object, where: str, tracks: Collection[str] | None) -> Figures:
    return {
        name_key(member): {
            track: json_files.whole(figure, f"“{track}”")
            for track, figure in json_files.fields(figures, where, tracks).items()
        }
        for member, figures in json_files.pairs(found, where)
    }


def read_entry(book: Book, contents: object) -> Entry:
    given = json_files.fields(contents, "An entry", Entry._fields)
    texts: dict[str, Any] = {field: json_files.line(given.get(field, ""), f"“{field}”") for field in _TEXTS}
    if len(texts["link"]) > LONGEST_LINK or any(
        len(texts[field]) > _LONGEST_SAID for field in _TEXTS if field != "link"
    ):
        raise RuleError("An entry is too long.")
    if texts["link"] and not is_in_this_book(texts["link"]):
        raise RuleError("An entry’s “link” leads out of this book.")
    game = one_of(book.names("character"), texts["game"], "An entry’s “game”")
    joins = shelf.within_limits(character_from(given["joins"], book.characters)) if "joins" in given else None
    if joins and joins.game != game:
        raise RuleError("A character joins another game’s table.")
    tracks = (*book.characters[game]().tracks(DEFAULT_RULES), TALLY)
    sets, changes = (
        _figures(given.get(field, json_files.EMPTY_OBJECT), f"“{field}”", tracks)
        for field in ("sets", "changes")
    )
    does = texts["does"] and one_of(("leave", "clear"), texts["does"], "“does”")
    return Entry(
        **texts | {"game": game, "who": name_key(texts["who"]), "does": does},
        sets=sets,
        joins=joins,
        changes=changes,
    )


def table_file(entries: Mapping[str, Entry]) -> dict[str, Any]:
    """It is of the oldest format that can hold it, so that as many editions as possible can read it."""
    return {
        "format": 2 if any(entry.source or entry.report for entry in entries.values()) else 1,
        "table": {key.removeprefix(FOLDER): entry.written() for key, entry in entries.items()},
    }


def entries_in(book: Book, contents: object) -> dict[str, Entry]:
    given = json_files.versioned(contents, "A table", "table", latest=2)
    entries = {}
    for key, entry in json_files.pairs(given.get("table"), "“table”"):
        with within(f"Entry {key[:32]}"):
            if not re.fullmatch(r"[0-9A-Za-z]{1,32}", key):
                raise RuleError("A key is up to 32 letters and digits.")
            entries[FOLDER + key] = read_entry(book, entry)
    return dict(sorted(entries.items()))


def for_link(entries: Iterable[Entry]) -> str:
    """A table's file, without the keys of anybody's shelf."""
    numbered = {f"{place:03}": entry._replace(source="") for place, entry in enumerate(entries)}
    return json_files.compact(table_file(numbered))
