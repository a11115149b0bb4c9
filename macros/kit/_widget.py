"""What every widget has: a form, the house rules in force, a way to undo, and a picture of itself."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from markupsafe import Markup

from macros.kit._book import Book
from macros.kit._counted_odds import CountedOdds
from macros.kit._following import FollowingInputs
from macros.kit._form import Form, LiveField
from macros.kit._game import Game
from macros.kit._heading import Heading
from macros.kit._inputs import Input, Text
from macros.kit._part import Part
from macros.kit._remembered import Remembered
from macros.kit._rules_in_force import RulesInForce
from macros.kit._undo import Undo
from macros.kit._visit import Visit
from rules_py.core import Rules


class Notice(NamedTuple):
    """`errata_since` is an edition, if the notice is to lead to what has changed since."""

    level: Literal["info", "warning", "error"]
    text: str
    errata_since: str = ""


class Widget:
    """A subclass declares its inputs, has a method `on_x` for each button's `data-action="x"`, and a view.

    `about` is the rules that a note on its result may concern. It follows their house rules, unless `follows`
    names other rules, or single house rules.
    """

    heading: ClassVar[str]
    template: ClassVar[str]
    about: tuple[str, ...] = ()
    follows: ClassVar[tuple[str, ...]] = ()
    in_pdf: ClassVar[bool | tuple[str, ...]] = False  # or only where a page sets one of these inputs
    may_be_named: ClassVar[bool] = False  # by whoever sends its link
    saves_house_rules: ClassVar[bool] = False
    shows_stored: ClassVar[str | None] = None  # the start of the keys that it shows in place of its example

    title = Text("The title", shared=False)
    called = Text("A name for it, if you like", shared=False)

    notice = Remembered[Notice | None](None, lambda kept: Notice(*kept))
    link = Remembered("")  # the one that was last copied
    as_sent = Remembered(False)  # whether it still shows just what a link held
    link_from = Remembered("")  # `book` or `table`, if that link had no sender
    set_by_link = Remembered[tuple[str, ...]]((), tuple)  # the inputs that the link named
    undo_in_view = Remembered(False)  # whether the last press removed something

    def __init__(self, visit: Visit, setup: Mapping[str, str]) -> None:
        """`setup` is what the page asked for, as text."""
        self.visit, self.setup = visit, setup
        self.form = Form(visit.book.inputs[visit.widget], self._live_field)
        self.parts: list[Part] = []
        self.house_rules, self.undo, self.headline = RulesInForce(self), Undo(self), Heading(self)
        self.following = FollowingInputs(self)
        for name, text in setup.items():
            if not name.startswith("page-"):  # such an entry is data from the build, and no input
                self.form.set_from_text(name, text)
        self.add_parts()

    # What a subclass fills in.

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        """Those declared on the class. Add to them any that are made in bulk, or that depend on the book."""
        members = (pair for base in cls.__mro__ for pair in vars(base).items())
        return {name: getattr(cls, name) for name, member in members if isinstance(member, Input)}

    @classmethod
    def counted_odds(cls) -> Iterable[CountedOdds]:
        """Each kind of odds that it shows, for the conformance test."""
        return ()

    def add_parts(self) -> None:
        """Make the parts that it is composed of."""

    def view(self) -> dict[str, Any]:
        """What the template needs, besides the widget itself as `w`. It has no effects."""
        return {}

    def outcome(self) -> str:
        """What a link's receiver must see. Its digest is in links, so its wording must never change."""
        raise NotImplementedError

    def in_words(self) -> str:
        """Its result in a line, which Share puts before the link. By default, the title and `data-say`."""
        return ""

    def subject(self) -> str:
        """What its title is about. The title goes when this changes."""
        return ""

    def changed(self, name: str) -> None:
        """Bring other inputs into line with one that the reader changed."""

    def validate(self) -> None:
        """Hold inputs against one another, within `form.errors_beside`. It changes nothing else."""

    def advance(self) -> None:
        """Do whatever follows from the inputs without a press, such as the computer's move."""

    def begin(self) -> None:
        """Start, having been set up by a link from elsewhere in the book."""

    def arrive(self) -> None:
        """Carry on, having been opened from someone's link."""

    def resume(self) -> None:
        """Pick up from the browser's storage, in a tab that has not shown this widget before."""

    def is_under_way(self) -> bool:
        """Whether what it shows depends on its house rules staying as they are."""
        return False

    def followed(self) -> Iterable[str]:
        return self.follows or self.about

    def values_for_link(self) -> dict[str, Any]:
        """Leave out any input that plays no part just now, so that it does not lengthen the link."""
        return dict(self.form.values)

    # What the kit does with it.

    @property
    def rules(self) -> Rules:
        return self.house_rules.rules

    def change(self, name: str, text: str) -> None:
        if self.form.enter(name, text):
            self.changed(name)

    def review(self) -> None:
        self.house_rules.follow_reader()
        self.form.read_again()
        self.following.follow()
        self.validate()
        self.advance()
        self.headline.note_subject()

    def on_set(self, pair: str) -> None:
        name, _, text = pair.partition("=")
        self.change(name, text)

    def on_step(self, pair: str) -> None:
        name, _, step = pair.partition("=")
        if (text := self.form.stepped(name, int(step))) is not None:
            self.change(name, text)

    def dom_id(self, part: str) -> str:
        return f"try-{self.visit.id}_{part}"

    def html(self) -> Markup:
        return self.visit.book.render(self.template, w=self, page=self.visit.page, **self.view())

    def _live_field(self, name: str) -> LiveField | None:
        return next(filter(None, (part.live_field(name) for part in self.parts)), None)
