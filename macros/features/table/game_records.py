"""The records in which a game's table gives its buttons, its attempts and its clocks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from markupsafe import Markup

from macros.features.table.entries import Member, Who
from rules_py.core import Character, NumberOption, Phrase, Rules


class Buttons(NamedTuple):
    """A row of things to try, one to a button. `otherwise` is the words of one more, for having none."""

    kind: str
    words: list[str]
    heading: str = ""
    label: str = Phrase("skills")
    otherwise: str = ""
    inputs: tuple[str, ...] = ()
    """Those of the table's inputs that are for this row alone. They are folded under its heading."""
    takes_target: bool = False
    """Whether a press waits for a tap on somebody else, and then goes to `attempt_on`."""


class Attempt(NamedTuple):
    """For the log: what happened, a link to it from the front page, and any new figures for the member.

    A contest has `costs` instead: for each side, all that it has done to their tracks so far.
    """

    said: str
    link: str
    sets: Mapping[str, int] = {}
    costs: Sequence[Mapping[str, int]] = ({}, {})
    sets_on_target: Mapping[str, int] = {}
    """After a choice, all of the new figures of the `target` of its `Replay`."""


class Replay(NamedTuple):
    """An attempt's cards or dice. `offer` is the words of a button that follows it up, if one may.

    One that is to be played out at its link has that link's words as `carry_on`.
    """

    picture: Markup
    success: bool | None
    offer: str = ""
    carry_on: str = ""
    choices: Mapping[str, tuple[str, str]] = {}
    """The words and the odds of each choice after the throw, by the id that `GameTable.choose` takes."""
    takes_target: bool = False
    """Whether it is a player's result that waits for a target, and then goes to `follow_up_on`."""
    target: str = ""
    """The id of the member whom it was tried on, who must still be there for its `choices`."""

    @property
    def is_open(self) -> bool:
        return bool(self.offer or self.choices or self.takes_target)


class Contestant(NamedTuple, Generic[Who]):
    """One side of a contest: the button that was pressed for them, and the table's inputs at that moment."""

    member: Member[Who]
    kind: str
    place: int | None
    settings: Mapping[str, Any]


class Change(NamedTuple):
    """A button that gives a member new figures. One that `is_a_cost` goes with a player's next result.

    One that is a `rest`, named by its id, can be had only once until time passes.
    """

    words: str
    said: str
    sets: Mapping[str, int]
    is_a_cost: bool = False
    rest: str = ""


class RestClock(NamedTuple):
    """A clock that is always there. `after` takes a rest's id and the clock's figure, and gives the next."""

    name: str
    size: NumberOption
    after: Callable[[str, int], int]
    is_full: Callable[[int, Rules], bool]
    full_words: str


class Finale(NamedTuple):
    """A way to end an adventure. `award` gives each of the party a new sheet, and then they take `rests`.

    The new sheet is at the table and on the shelf.
    """

    words: str
    rests: tuple[str, ...] = ()
    award: Callable[[Any], Character] | None = None
