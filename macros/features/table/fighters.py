"""Which of those at the table are in a widget's fight, and bringing them into it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from macros.features.table.entries import LONGEST_SAID, Entry, Member, Who
from macros.features.table.game_table import table_class
from macros.features.table.log import Log, Party, stored_logs
from macros.kit import Notice, Part, Remembered, Text, Visit
from rules_py.core import Phrase, name_key, say


class Seats(Text):
    """The input `seats` of a fight of two, which tells members of one name apart. It has an id to a line."""

    def __init__(self) -> None:
        super().__init__(Phrase("The ids by which the table knows its sides"), longest=2 * LONGEST_SAID + 1)


def seats_of(*members: Member[Any]) -> str:
    """The value of `Seats` for these members, for a link."""
    return "\n".join(member.id for member in members)


def party_at_table(visit: Visit, game: str) -> Party:
    """How things stand at the reader's table: its `players`, `foes` and `clocks`."""
    return stored_logs(visit).of[game].party()


class Fighters(Part, Generic[Who]):
    game: ClassVar[str]
    """The game's id."""

    seated = Remembered("")  # the id of the member who was chosen as the first side
    seated_rival = Remembered("")

    # What a subclass fills in.

    def names(self) -> list[str]:
        """Of the sides, in order. Each is taken for the member of that name."""
        raise NotImplementedError

    def member_ids(self) -> Sequence[str] | None:
        """In place of `names`: the id of each side's member, or "" for a side that is not at the table."""
        return None

    def inputs_for(self, member: Member[Who]) -> Mapping[str, Any]:
        """Those that make the first side this member, as they now stand."""
        raise NotImplementedError

    def rival_inputs_for(self, member: Member[Who]) -> Mapping[str, Any]:
        """Likewise for the second side, if it has `rivals`."""
        raise NotImplementedError

    def start_again(self) -> None:
        raise NotImplementedError

    def offered(self) -> list[Member[Who]]:
        """Those who could be the first side."""
        return [each for each in self.party if not each.is_out(self.rules)]

    def rivals(self) -> list[Member[Who]]:
        """Those who could be the second."""
        return []

    # What it can ask.

    @property
    def log(self) -> Log:
        return stored_logs(self.visit).of[self.game]

    @property
    def last_report(self) -> Entry | None:
        return self.log.last_report(self.form.values["fight"])

    @property
    def members(self) -> Mapping[str, Member[Who]]:
        """Everyone at the table, foes too, by id."""
        return self.log.party().members

    @property
    def party(self) -> list[Member[Who]]:
        """The players' characters at the table."""
        return self.log.party().players

    @property
    def foes(self) -> list[Member[Who]]:
        """The foes at the table."""
        return self.log.party().foes

    def sides(self) -> list[Member[Who] | None]:
        """Whoever each side is at the table. Of several of one name, one chosen or reported comes first."""
        free = dict(self.members)
        if (ids := self.member_ids()) is not None:
            return [free.pop(id, None) for id in ids]
        linked = dict(enumerate(self.form.values.get("seats", "").split("\n")))
        chosen = linked | {side: id for side, id in enumerate((self.seated, self.seated_rival)) if id}
        reported = earlier.changes if (earlier := self.last_report) else {}
        found: list[Member[Who] | None] = []
        for side, name in enumerate(self.names()):
            named = [
                (id != chosen.get(side), id not in reported, each.name != name, place, id)
                for place, (id, each) in enumerate(free.items())
                if name_key(each.name) == name_key(name)
            ]
            found.append(free.pop(min(named)[-1]) if named else None)
        return found

    def member_on(self, side: int) -> Member[Who] | None:
        return self.sides()[side]

    def is_fighting(self, member: Member[Who], side: int = 0) -> bool:
        """Whether that side is this member, wounds and all, or was when the table last heard."""
        if member is not self.member_on(side):
            return False
        if self.last_report:
            was_linked = member.id in self.form.values.get("seats", "").split("\n")
            return was_linked or member.id == (self.seated_rival if side else self.seated)
        inputs_for = self.rival_inputs_for if side else self.inputs_for
        return not member.is_out(self.rules) and inputs_for(member).items() <= self.form.values.items()

    def on_seat(self, id: str) -> None:
        if self._take(id, self.inputs_for):
            self.seated = id

    def on_seat_rival(self, id: str) -> None:
        if self._take(id, self.rival_inputs_for):
            self.seated_rival = id

    def _take(self, id: str, inputs_for: Callable[[Member[Who]], Mapping[str, Any]]) -> bool:
        if not (member := self.members.get(id)):
            return False
        if member.is_out(self.rules):
            out = table_class(self.visit.book, self.game).out_words_for(member)
            said = say("{name} cannot fight: {state}. Choose somebody else.", name=member.name, state=out)
            self.visit.notice = Notice("warning", said)
            return False
        self.start_again()
        for name, value in inputs_for(member).items():
            self.form.set(name, value)
        return True
