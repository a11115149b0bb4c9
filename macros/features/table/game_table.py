"""What a game tells the table: what its characters can try there, and how that is drawn."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from markupsafe import Markup

from macros.features.table.entries import Member, Who
from macros.kit import Book, Input, Link, Widget
from macros.kit.for_features import load_class
from rules_py.core import NumberOption, Rules


class Buttons(NamedTuple):
    """A row of things to try, one to a button. `otherwise` is the words of one more, for having none."""

    kind: str
    words: list[str]
    heading: str = ""
    label: str = "skills"
    otherwise: str = ""


class Attempt(NamedTuple):
    """For the log: what happened, a link to it from the front page, and any new figures for the member."""

    said: str
    link: str
    sets: Mapping[str, int] = {}


class Replay(NamedTuple):
    """An attempt's cards or dice. `offer` is the words of a button that follows it up, if one may."""

    picture: Markup
    success: bool
    offer: str = ""


class GameTable(Generic[Who]):
    """As it stands it keeps tracks and rests, which the character declares. A subclass adds attempts."""

    follows: ClassVar[tuple[str, ...]] = ()
    inputs: ClassVar[Mapping[str, Input[Any]]] = {}
    pinned: ClassVar[tuple[str, ...]] = ()  # the inputs that stay in view
    for_one_attempt: ClassVar[tuple[str, ...]] = ()  # the inputs that are cleared after each
    kept: ClassVar[tuple[str, ...]] = ()  # the inputs that are still there another day
    has_follow_ups: ClassVar[bool] = False
    named_figures: ClassVar[
        Mapping[str, tuple[str, Mapping[str, int | NumberOption]]]
    ] = {}  # labelled buttons that fill one in
    hint: ClassVar[str] = "Set these, then tap a skill."
    out_words: ClassVar[str] = "out of action"

    def __init__(self, table: Widget) -> None:
        self.table, self.visit, self.settings = table, table.visit, table.form.values

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def buttons(self, member: Member[Who]) -> list[Buttons]:
        return []

    def attempt(self, member: Member[Who], kind: str, place: int | None) -> Attempt:
        """`place` is that of the button in its row, or None for `otherwise`. Chance is `visit.entropy`."""
        raise NotImplementedError

    def replay(self, member: Member[Who], link: Link) -> Replay | None:
        """None for a link that is not to one of its attempts."""
        return None

    def follow_up(self, member: Member[Who], link: Link) -> Attempt:
        raise NotImplementedError

    def scores(self, member: Member[Who]) -> list[tuple[str, int, bool]]:
        """Figures to show under the name, each with its words, and whether the next attempt would use it."""
        return []

    def links(self, member: Member[Who]) -> dict[str, str]:
        """Addresses to offer beside the tracks, under their words."""
        return {}


def table_class(book: Book, game: str) -> type[GameTable[Any]]:
    return load_class(book.games[game].table or GameTable, GameTable)
