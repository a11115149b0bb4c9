"""The entries of the table's log, and the members and clocks that they concern."""

from collections.abc import Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from macros.features.procedures.run import COUNT, SOMEBODY, Clock
from macros.kit.for_features import checksum
from rules_py.core import Character, Phrase, Rules, Track, name_key, say

Who = TypeVar("Who", bound=Character)
TracksByMember = Mapping[str, Mapping[str, int]]

FOLDER = "table/"
TALLY = "tally"  # the game master's unnamed count, which is kept under no member's id
JOTTED = "jotted"  # the fact of what the game master has jotted down
RESTED = "rested"  # the start of the fact of a rest that one member takes alone
USES = "uses-"  # the start of the name of a track that counts the uses of an entry on a list
LONGEST_SAID = 1000
CLOCK_SIZE = COUNT._replace(what=Phrase("A clock’s size"))


def uses_track(id: str, track: Track) -> str:
    """A sheet that comes with another count of uses has the last word, so its track has another name."""
    return USES + checksum(f"{id} {track.start}", 6)


class Entry(NamedTuple):
    """`who` is a member's id, and `sets` gives members' tracks their new figures.

    One that `joins` may have its key on the shelf as `source`. A `report` has a fight's id, and all of its
    `changes` so far. `clocks` has each that it sets, or None for one that it takes away. A sheet from a link
    is `sent_as` an id and a time. `origin` is the entry's first key, if a file has brought it under another.
    One with a `fact`, such as a procedure's, is known by that whatever its words.
    """

    game: str
    said: str
    who: str = ""
    link: str = ""
    sets: Mapping[str, Mapping[str, int]] = {}
    joins: Character | None = None
    does: str = ""  # `leave`, `clear`, `end`, or `finish` for the last report of a fight
    source: str = ""
    report: str = ""
    changes: Mapping[str, Mapping[str, int]] = {}
    clocks: Mapping[str, Clock | None] = {}
    is_foe: bool = False  # of whoever joins
    sent_as: str = ""
    origin: str = ""
    fact: str = ""

    @property
    def is_a_procedures(self) -> bool:
        return bool(self.fact and not (self.who or self.does))

    def written(self) -> dict[str, Any]:
        fields = self._asdict() | {"joins": None, "is_foe": None}
        fields["foe" if self.is_foe else "joins"] = self.joins and self.joins.to_file()
        fields["clocks"] = {id: clock and clock._asdict() for id, clock in self.clocks.items()}
        return {field: value for field, value in fields.items() if value}


class Member(NamedTuple, Generic[Who]):
    """Someone at the table, who has an `id` and a `character`, and perhaps `is_foe`.

    The id is made when they are seated, and stays whatever they are called later.
    """

    id: str
    character: Who
    set_figures: Mapping[str, int] = {}
    source: str = ""
    is_foe: bool = False
    sent_as: str = ""
    seated_at: str = ""  # the key of the entry that brought their sheet

    @property
    def name(self) -> str:
        """What they are called."""
        return self.character.name or SOMEBODY

    def tracks(self, rules: Rules) -> dict[str, Track]:
        """Their character's, and one for each entry on a list that has uses."""
        uses = {uses_track(id, track): track for id, track in self.character.entry_uses().items()}
        return {**self.character.tracks(rules), **uses}

    def figures(self, rules: Rules) -> dict[str, int]:
        """Where each of their tracks stands."""
        tracks = self.tracks(rules).items()
        return {name: track.limit.clamp(self.set_figures.get(name, track.start)) for name, track in tracks}

    def is_out(self, rules: Rules) -> bool:
        """Whether their figures put them out of action."""
        return self.character.is_out(self.figures(rules), rules)

    def after_change(self, changed: Mapping[str, int], rules: Rules) -> dict[str, int]:
        return self.character.after_change(self.figures(rules), changed)

    def joining(self, said: str = "") -> Entry:
        sets = {self.id: self.set_figures} if self.set_figures else {}
        entry = Entry(self.character.game, said, self.id, sets=sets, joins=self.character, source=self.source)
        return entry._replace(is_foe=self.is_foe, sent_as=self.sent_as)

    def leaving(self) -> Entry:
        said = (
            say("Exit {name}.", meaning="a foe leaves", name=self.name)
            if self.is_foe
            else say("{name} leaves the table.", name=self.name)
        )
        return Entry(self.character.game, said, self.id, does="leave")


def new_id(character: Character, taken: Collection[str]) -> str:
    stem = name_key(Member("", character).name)
    return next(
        id for id in (stem, *(f"{stem} {count}" for count in range(2, len(taken) + 2))) if id not in taken
    )
