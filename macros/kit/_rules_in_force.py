"""The house rules in force in one widget: the reader's own, unless the widget has been given others."""

from collections.abc import Callable, Iterable
from typing import Any

from macros.kit._book import Book
from macros.kit._changes import (
    ChangedFigure,
    changed_figures,
    choices_as_text,
    choices_in,
    options_in,
    rules_under,
    stamp_of,
)
from macros.kit._editions import Choices, Stamp
from macros.kit._form import Form, LiveField
from macros.kit._inputs import Input
from macros.kit._links import Link
from macros.kit._remembered import Remembered
from macros.kit._saved_rules import saved_rules
from macros.kit._visit import Visit
from rules_py.core import DEFAULT_RULES, NumberOption, Option, Phrase, Rules, WatchedRules, say


def described(rules: Rules, options: Iterable[Option[Any]]) -> list[tuple[Option[Any], str]]:
    """Each of those house rules that differs from the book's, with its setting in words."""
    among = {option.name: option for option in options}
    return [(among[name], among[name].words(value)) for name, value in rules.changes.items() if name in among]


def in_sentences(changed: Iterable[tuple[Option[Any], str]]) -> str:
    return " ".join(say("{label}: {value}.", label=option.label, value=words) for option, words in changed)


def option_field(book: Book, option: Option[Any], rules: Rules, save: Callable[[Rules], object]) -> LiveField:
    """The field that changes one house rule of a set, which is not in storage."""
    return LiveField(
        str(rules[option]),
        lambda text: book.house_rules({**rules.changes, option.name: option.read(text)}),
        save,
        option.limit if isinstance(option, NumberOption) else None,
        follows_typing=True,
    )


class RulesInput(Input[Rules]):
    """A second set of house rules in one widget. In a link, it stands on that edition's figures."""

    def __init__(self, book: Book) -> None:
        super().__init__(Phrase("A set of house rules"), DEFAULT_RULES)
        self._book = book

    def read(self, text: str) -> Rules:
        return self._book.house_rules(choices_in(text))

    def write(self, value: Rules) -> str:
        return choices_as_text(value.changes)


class RulesInForce:
    own_choices = Remembered[Choices | None](None)
    from_sender = Remembered(False)
    readers_when_chosen = Remembered[Choices | None](None)
    chosen_under = Remembered[Stamp | None](None, Stamp._make)  # the figures that `own_choices` stand on

    watched: WatchedRules | None = None  # stands in for them, to find which a result reads

    def __init__(self, visit: Visit, form: Form, followed: Callable[[], Iterable[str]]) -> None:
        self.visit, self.form, self._followed = visit, form, followed

    @property
    def options(self) -> list[Option[Any]]:
        """Those that the widget follows."""
        return self.visit.book.options_of(self._followed())

    @property
    def readers(self) -> Rules:
        return saved_rules(self.visit).rules

    @property
    def has_own(self) -> bool:
        return self.own_choices is not None

    @property
    def rules(self) -> Rules:
        if self.watched:
            return self.watched
        if self.own_choices is None:
            return self.readers
        book = self.visit.book
        return rules_under(book, self.stamp, self.own_choices, options_in(book, self.stamp))

    @property
    def stamp(self) -> Stamp:
        return self.chosen_under or self.visit.book.editions.first

    def old_figures(self) -> list[ChangedFigure]:
        """Those that are in force here only because they were the book's when the link or the fight began."""
        if self.own_choices is None:
            return []
        return changed_figures(self.visit.book, self.stamp, self.options, self.own_choices)

    def hold(self, rules: Rules, *, from_sender: bool = False) -> None:
        """Keep these rules here, whatever the reader's own may be."""
        self.own_choices, self.from_sender = rules.changes, from_sender
        self.readers_when_chosen, self.chosen_under = self.readers.changes, self.visit.book.editions.today

    def hold_senders(self, link: Link) -> None:
        self.hold(self.visit.book.house_rules(link.rules), from_sender=True)
        self.own_choices, self.chosen_under = link.rules, stamp_of(link)

    def release(self) -> None:
        """Follow the reader's own rules again."""
        self.own_choices, self.from_sender, self.readers_when_chosen = None, False, None

    def follow_reader(self) -> None:
        """A new choice for the whole book replaces an earlier one that was made here."""
        if not self.has_own or self.from_sender:
            return
        if self.readers_when_chosen is None:
            self.readers_when_chosen = self.readers.changes
        elif self.readers_when_chosen != self.readers.changes:
            self.release()

    def begin_afresh(self) -> None:
        """A new fight keeps house rules that were chosen here or sent, and none that were only held."""
        if self.own_choices is None:
            return
        if self.own_choices == ({} if self.from_sender else self.readers_when_chosen):
            self.release()
        else:
            self.chosen_under = self.visit.book.editions.today

    def on_book_rules(self, which: str) -> None:
        """`figures` asks only for today's figures, and keeps the house rules."""
        kept = (self.own_choices or {}) if which == "figures" else {}
        self.hold(self.visit.book.house_rules(kept), from_sender=self.from_sender and bool(kept))
        self.form.forget_typing(*(option.name for option in self.options))

    def on_my_rules(self, _: str) -> None:
        self.release()
        self.form.forget_typing(*(option.name for option in self.options))

    def live_field(self, name: str) -> LiveField | None:
        book = self.visit.book
        if name not in book.options or book.options[name] not in self.options:
            return None
        return option_field(book, book.options[name], self.rules, self.hold)

    def described(self) -> list[tuple[Option[Any], str]]:
        old = [figure.option for figure in self.old_figures()]
        return described(self.rules, (option for option in self.options if option not in old))

    def differ_from_readers(self) -> bool:
        if not self.has_own:
            return False
        old, rules, readers = [figure.option for figure in self.old_figures()], self.rules, self.readers
        return any(
            (option.default if option in old else rules[option]) != readers[option] for option in self.options
        )
