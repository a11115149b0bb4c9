"""What every widget has: a form, the house rules in force, a link and a picture of itself."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from macros.kit._addresses import errata_address, fragment_for, try_address
from macros.kit._book import Book
from macros.kit._counted_odds import CountedOdds
from macros.kit._form import Form, LiveField
from macros.kit._game import Game
from macros.kit._inputs import Input, Text
from macros.kit._part import Part
from macros.kit._recipes import IN_SETUP, inputs_from_recipes
from macros.kit._remembered import Remembered
from macros.kit._rules_in_force import RulesInForce
from macros.kit._visit import Download, GoTo, Notice, Share, Visit
from rules_py.core import Phrase, RuleError, Rules, say


class Widget:
    """A subclass declares its inputs, a view, and a method `on_x(value)` for each button's action `x`.

    `self.visit` is its `Visit`. A press that raises `RuleError` changes nothing.
    """

    heading: ClassVar[str]
    """Its title, unless the page gives another."""
    template: ClassVar[str]
    """The game's id, a slash, and a file in the game's `templates/`."""
    about: tuple[str, ...] = ()
    """The rules that a note on its result may concern."""
    follows: ClassVar[tuple[str, ...]] = ()
    """The rules, or single house rules, that it follows, if not those that it is `about`."""
    in_pdf: ClassVar[bool | tuple[str, ...]] = False
    """Whether the PDF has it; or the inputs that make it an example when a page sets one."""
    may_be_named: ClassVar[bool] = False
    """Whether whoever sends its link may name it."""
    starts_afresh: ClassVar[bool] = False
    """Whether it is only an example, which a new tab should show as the page has it."""
    kept_in_tab: ClassVar[bool] = False  # what is `Fleeting` outlasts the page, and links go to `on_open`
    saves_house_rules: ClassVar[bool] = False
    shows_stored: ClassVar[str | None] = None
    """The start of the keys in storage that it shows in place of its example."""
    shows_log: ClassVar[str] = ""  # the folder of a log, whose last entry it may undo whoever made it

    title = Text(Phrase("The title"), shared=False)
    called = Text(Phrase("A name for it, if you like"), shared=False)

    greeting = Remembered[Notice | None](
        None, lambda kept: Notice(*kept)
    )  # while it shows just what a link held
    link_from = Remembered("")  # `book` or `table`, if that link had no sender
    titled_subject = Remembered[str | None](None)  # what it was about when it was given its title
    followed_to = Remembered[dict[str, Any] | None](None)

    def __init__(self, visit: Visit, setup: Mapping[str, str]) -> None:
        """`setup` is what the page asked for, as text."""
        self.visit, self.setup = visit, setup
        self.form = Form(visit.book.inputs[visit.widget], self.live_field)
        self.house_rules = RulesInForce(visit, self.form, self.rules_to_read)
        self.parts: list[Part] = []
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
        """Make each `Part` that it is composed of, as `self.dial = Dial(self)`."""

    def view(self) -> dict[str, Any]:
        """What the template needs, besides the widget itself as `w`. It has no effects."""
        return {}

    def outcome(self) -> str:
        """What a link's receiver must see. Its digest is in links, so its wording must never change.

        A note on it is flagged when a figure that this or `advance` read has changed.
        """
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
        """Pick up from the rest of the browser's storage, while it has no state of its own there."""

    def previews(self) -> bool:
        """For one that `shows_stored`: whether it still shows what a link held, and not the reader's own."""
        return self.house_rules.from_sender

    def hides_something(self) -> bool:
        """Whether it holds anything that the reader may not see, such as a hand. It then offers no Python."""
        return False

    def is_under_way(self) -> bool:
        """Whether it holds a fight or the like, which keeps its house rules and is put aside by a new one."""
        return False

    def rules_to_read(self) -> Iterable[str]:
        return self.follows or self.about

    def values_for_link(self) -> dict[str, Any]:
        """Leave out any input that plays no part just now, so that it does not lengthen the link."""
        return dict(self.form.values)

    # What the kit does with it.

    @property
    def rules(self) -> Rules:
        """The house rules in force, of those that it follows."""
        return self.house_rules.rules

    @property
    def notice(self) -> Notice | None:
        """Set this to show the reader a message."""
        return self.visit.notice or self.greeting

    @notice.setter
    def notice(self, notice: Notice | None) -> None:
        self.visit.notice = notice

    @property
    def shown_title(self) -> str:
        """The reader's own name for it, or else the book's for as long as that is true."""
        return self.called or (self.title if self.titled_subject == self.subject() else "")

    def after_title(self, words: str) -> str:
        """A result's words, after the title if there is one."""
        return f"{self.shown_title}, {words}" if self.shown_title else words[:1].upper() + words[1:]

    def link_address(self, source: str = "") -> str:
        """Its link, counted from the front page. `source` is `book` or `table` if nobody is sending it."""
        visit, options = self.visit, self.house_rules.options
        # The receiver's page has the page's own title already.
        title = "" if self.shown_title == self.setup.get("title") else self.shown_title
        values = self.values_for_link() | {"title": title}
        return f"{visit.page}#" + fragment_for(
            visit.book, visit.widget, visit.id, values, self.outcome(), self.rules, options, source
        )

    def errata_address(self, since: str) -> str:
        return errata_address(self.visit.book, self.visit.page, since)

    def live_field(self, name: str) -> LiveField | None:
        fields = (part.live_field(name) for part in self.parts)
        return self.house_rules.live_field(name) or next(filter(None, fields), None)

    def change(self, name: str, text: str) -> None:
        if self.form.enter(name, text):
            self.changed(name)

    def review(self) -> None:
        if not self.is_under_way():
            self.house_rules.follow_reader()
        self.form.read_again()
        if IN_SETUP in self.setup and not self.is_under_way():
            book, last = self.visit.book, self.followed_to
            self.followed_to = inputs_from_recipes(book, self.form, self.setup, self.rules, last)
        self.validate()
        self.advance()
        for part in self.parts:
            part.follow_widget()
        if self.titled_subject is None and self.title:
            self.titled_subject = self.subject()

    def on_set(self, pair: str) -> None:
        name, _, text = pair.partition("=")
        self.change(name, text)

    def on_step(self, pair: str) -> None:
        name, _, step = pair.partition("=")
        if (text := self.form.stepped(name, int(step))) is not None:
            self.change(name, text)

    def on_share(self, _: str) -> None:
        self.form.refuse_errors()
        self.visit.effects.copy = self.visit.site + self.link_address()

    def on_share_result(self, _: str) -> None:
        self.on_share("")
        self.visit.effects.share = Share(str(self.in_words()), self.visit.effects.copy)

    def on_save_link(self, _: str) -> None:
        self.visit.effects.download = Download(
            say("link.txt"), self.visit.site + self.link_address(), "text/plain"
        )

    def on_as_python(self, _: str) -> None:
        self.form.refuse_errors()
        if self.hides_something() or not hasattr(self, "as_python"):
            raise RuleError(say("The program would show what is still hidden."))
        book, title = self.visit.book, " ".join(str(self.shown_title or self.heading).split())
        fragment = try_address(book, "", "workbench", code=f"# {title}\n{self.as_python()}").partition("#")[2]
        self.visit.effects.go_to = GoTo("", book.home("workbench")[0], fragment)

    def dom_id(self, part: str) -> str:
        return f"try-{self.visit.id}_{part}"

    def html(self) -> Markup:
        return self.visit.book.render(self.template, w=self, page=self.visit.page, **self.view())


def words_for(widget: Widget) -> str:
    """What it shows, or failing that what it is called."""
    return str(widget.in_words() or widget.shown_title or widget.heading)
