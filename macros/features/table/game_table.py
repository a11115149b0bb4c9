"""What a game tells the table: what its characters and foes can try there, and how that is drawn."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from markupsafe import Markup

from macros.features.procedures import Procedure
from macros.features.table.entries import LONGEST_SAID, Member, Who
from macros.features.table.game_records import Attempt, Buttons, Change, Contestant, Finale, Replay, RestClock
from macros.features.table.shelf_links import builder_address
from macros.kit import Book, Input, Link, Text
from macros.kit.for_features import Surroundings, load_class
from rules_py.core import Character, NumberOption, Phrase, Rules, say


class Somebody(Text):
    """An input that holds the id of anyone at the table, or nothing."""

    control = "somebody"

    def __init__(self, label: str) -> None:
        super().__init__(label, longest=LONGEST_SAID, shared=False)


class GameTable(Generic[Who]):
    """A game's table. By itself it keeps the character's tracks and rests, and a subclass adds attempts.

    `self.settings` has the values of its inputs, `self.members` everyone by id, and `self.visit` is the
    `Visit`. A player's own page uses the same class.
    """

    follows: ClassVar[tuple[str, ...]] = ()
    """The rules whose house rules it reads."""
    inputs: ClassVar[Mapping[str, Input[Any]]] = {}
    """What the game master sets, by name."""
    pinned: ClassVar[tuple[str, ...]] = ()  # the inputs that come first
    folds: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The inputs to fold away under each heading. The first fold stands under a member's buttons."""
    in_rows: ClassVar[tuple[str, ...]] = ()
    """Those that stand only with a row of `Buttons`, which names them among its `inputs`."""
    for_one_attempt: ClassVar[tuple[str, ...]] = ()  # those that are cleared after each
    for_game_master: ClassVar[tuple[str, ...]] = ()
    """The inputs that a player's page leaves out."""
    agreed: ClassVar[tuple[str, ...]] = ()
    """The inputs in which a player's pasted result should agree with the table, or else the log says so.

    The table's link for the players carries them.
    """
    # Labelled buttons that fill one in.
    named_figures: ClassVar[Mapping[str, tuple[str, Mapping[str, int | NumberOption]]]] = {}
    hint: ClassVar[str] = Phrase("Tap somebody, and then one of their skills.")
    """The line that stands in for a first result."""
    has_long_results: ClassVar[bool] = False  # which need more room, if they are to move nothing
    out_words: ClassVar[str] = Phrase("out of action")
    """The mark of someone who is out."""
    states: ClassVar[Mapping[str, str]] = {}
    """The tracks that are only on or off, each with its mark.

    Each has a button, unless the table has `changes` of its own. A rest ends a foe's too.
    """

    foe_class: ClassVar[type[Character] | None] = None
    """The class of those whom the game master plays.

    They are passed to the same methods. No rest heals them.
    """
    foes: ClassVar[Mapping[str, Character]] = {}
    """The book's own foes, by id."""
    foe_pages: ClassVar[Mapping[str, str]] = {}
    """For the id of one of `foes`, the address of its entry, from the front page."""
    foe_form: ClassVar[tuple[str, ...]] = ()
    """The fields that make a foe on the spot, if not all of them."""
    contests: ClassVar[Mapping[str, str]] = {}
    """The words for each kind of contest."""
    fights: ClassVar[Mapping[str, str]] = {}
    """For each widget that reports, the words of the link back to it while its fight is unfinished."""
    procedures: ClassVar[Mapping[str, Procedure]] = {}
    """By id. The buttons of the first two stand beside the contests, and the rest beside the rests."""
    clocks: ClassVar[Mapping[str, RestClock]] = {}
    """The clocks that are always there, by id."""
    finales: ClassVar[Mapping[str, Finale]] = {}
    """The ways to end an adventure, by id. The foes then leave."""
    finale_heading: ClassVar[str] = Phrase("End the adventure")
    """The heading over the finales."""
    finale_hint: ClassVar[str] = ""
    """What to settle before a finale."""

    def __init__(self, within: Surroundings, members: Mapping[str, Member[Who]]) -> None:
        """`members` is everyone at the table, foes too, by id."""
        self.visit, self.form, self.settings = within.visit, within.form, within.form.values
        self.members, self._house_rules = members, within.house_rules

    @classmethod
    def out_words_for(cls, member: Member[Who]) -> str:
        return say("beaten", meaning="of a foe who is out") if member.is_foe else cls.out_words

    @property
    def rules(self) -> Rules:
        """The house rules in force."""
        return self._house_rules.rules

    @property
    def is_a_players(self) -> bool:
        """Whether this is a player's own page, where there are no foes and nothing takes a target."""
        return self.visit.widget == "in-play"

    def dom_id(self, part: str) -> str:
        """So that it can stand for the widget, as `w`, in the picture of a `Replay`."""
        return f"try-{self.visit.id}_{part}"

    def builder_address(self, member: Member[Who]) -> str:
        return builder_address(self.visit, member)

    def changed(self, name: str) -> None:
        """Bring other inputs into line with one that was changed, by `self.form.set`."""

    def fold_note(self, heading: str) -> str:
        """What that fold comes to, in a few words beside its heading."""
        return ""

    def buttons(self, member: Member[Who]) -> list[Buttons]:
        """The rows of things that this member can try."""
        return []

    def attempt(self, member: Member[Who], kind: str, place: int | None) -> Attempt:
        """Make the roll of a button that was pressed, in the row of that `kind`.

        `place` is that of the button in its row, or None for `otherwise`. Chance is `visit.entropy`.
        """
        raise NotImplementedError

    def replay(self, member: Member[Who], link: Link) -> Replay | None:
        """Draw the attempt at that link again. It is None for a link that is not to one of its attempts."""
        return None

    def follow_up(self, member: Member[Who], link: Link) -> Attempt:
        """Take up the `offer` of the attempt at that link. The log gains what this gives."""
        raise NotImplementedError

    def choose(self, member: Member[Who], link: Link, choice: str, target: Member[Who] | None) -> Attempt:
        """Take one of the `choices` of a `Replay`. It shows new dice, so it is undone only with its roll."""
        raise NotImplementedError

    def attempt_on(self, member: Member[Who], kind: str, place: int, target: Member[Who]) -> Attempt:
        """An attempt from a row that `takes_target`. Its `sets` are all of the target's new figures."""
        raise NotImplementedError

    def follow_up_on(self, member: Member[Who], link: Link, target: Member[Who]) -> Attempt:
        """Apply a player's result that `takes_target`. Its `sets` are for the target."""
        raise NotImplementedError

    def packs(self) -> dict[str, str]:
        """For the id of each pack that stays dealt, a few words on how it stands."""
        return {}

    def shuffle(self, pack: str) -> str:
        """Put every card back in one of `packs`, and give a sentence for the log."""
        raise NotImplementedError

    def prepare_contest(self, kind: str) -> None:
        """Set the inputs that a contest of that kind usually has, before either side has chosen."""

    def contest(self, kind: str, first: Contestant[Who], second: Contestant[Who], fight: str) -> Attempt:
        """Make one attempt of two members' rolls.

        `fight` is its id, for a widget that may carry it on and report back.
        """
        raise NotImplementedError

    def replay_contest(self, sides: Sequence[Member[Who]], link: Link) -> Replay | None:
        """Draw the contest at that link again."""
        return None

    def follow_up_contest(self, sides: Sequence[Member[Who]], link: Link) -> Attempt:
        """Take up the `offer` of the contest at that link."""
        raise NotImplementedError

    def prepared(self, link: Link) -> Markup | None:
        """The text of an adventure that a widget has sent, to read here. None leaves it as a link.

        The widget sends it by `address_to_add`, with `is_logged`. In the text, a button `set-up` with a value
        such as `difficulty=15&statistic=bravery` fills the table's inputs. The next such adventure takes away
        this one's clocks.
        """
        return None

    def changes(self, member: Member[Who]) -> dict[str, Change]:
        """The buttons that can give this member new figures just now, by id."""
        return {}

    def about(self, member: Member[Who]) -> str:
        """A few words to show over their buttons."""
        return ""

    def switches(self) -> Mapping[str, str]:
        """The `states` that have a button to turn them on and off, unless the game has `changes` instead."""
        return self.states if type(self).changes is GameTable.changes else {}

    def marks(self, member: Member[Who]) -> list[str]:
        """Words to show beside their name. As it stands, those of the `states` that are on."""
        figures = member.figures(self.rules)
        return [words for name, words in self.states.items() if figures.get(name)]

    def scores(self, member: Member[Who]) -> list[tuple[str, int, bool]]:
        """Figures to show under the name, each with its words, and whether the next attempt would use it."""
        return []

    def to_spend(self, member: Member[Who]) -> str:
        """What one of the party could spend in the builder, such as "2 points"."""
        return ""

    def links(self, member: Member[Who]) -> dict[str, str]:
        """Addresses to offer beside the tracks, under their words."""
        return {}

    def table_links(self, party: Sequence[Member[Who]], foes: Sequence[Member[Who]]) -> dict[str, str]:
        """Addresses that concern the whole table, to offer beside the foes. Some of them may be out."""
        return {}


def table_class(book: Book, game: str) -> type[GameTable[Any]]:
    return load_class(book.games[game].table or GameTable, GameTable)
