"""The house rules in force in one widget: the reader's own, unless the widget has been given others."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from macros.kit._book import Book
from macros.kit._form import LiveField
from macros.kit._part import Part
from macros.kit._remembered import Remembered
from macros.kit._saved_rules import saved_rules
from rules_py.core import DEFAULT_RULES, NumberOption, Option, Rules

Choices = Mapping[str, str | int]


def described(rules: Rules, options: Iterable[Option[Any]]) -> list[tuple[Option[Any], str]]:
    """Each of those house rules that differs from the book's, with its setting in words."""
    among = {option.name: option for option in options}
    return [(among[name], among[name].words(value)) for name, value in rules.changes.items() if name in among]


def option_field(book: Book, option: Option[Any], rules: Rules, save: Callable[[Rules], object]) -> LiveField:
    """The field that changes one house rule of a set, which is not in storage."""
    return LiveField(
        str(rules[option]),
        lambda text: book.house_rules({**rules.changes, option.name: option.read(text)}),
        save,
        option.limit if isinstance(option, NumberOption) else None,
        follows_typing=True,
    )


class RulesInForce(Part):
    own_choices = Remembered[Choices | None](None)
    from_sender = Remembered(False)
    readers_when_chosen = Remembered[Choices | None](None)

    @property
    def options(self) -> list[Option[Any]]:
        """Those that the widget follows."""
        return self.visit.book.options_of(self.widget.followed())

    @property
    def readers(self) -> Rules:
        return saved_rules(self.visit).rules

    @property
    def has_own(self) -> bool:
        return self.own_choices is not None

    @property
    def rules(self) -> Rules:
        return self.readers if self.own_choices is None else self.visit.book.house_rules(self.own_choices)

    def hold(self, rules: Rules, *, from_sender: bool = False) -> None:
        """Keep these rules here, whatever the reader's own may be."""
        self.own_choices, self.from_sender = rules.changes, from_sender
        self.readers_when_chosen = self.readers.changes

    def release(self) -> None:
        """Follow the reader's own rules again."""
        self.own_choices, self.from_sender, self.readers_when_chosen = None, False, None

    def follow_reader(self) -> None:
        """A new choice for the whole book replaces an earlier one that was made here."""
        if not self.has_own or self.from_sender or self.widget.is_under_way():
            return
        if self.readers_when_chosen is None:
            self.readers_when_chosen = self.readers.changes
        elif self.readers_when_chosen != self.readers.changes:
            self.release()

    def on_book_rules(self, _: str) -> None:
        self.hold(DEFAULT_RULES)
        self.form.forget_typing(*(option.name for option in self.options))

    def on_my_rules(self, _: str) -> None:
        self.release()
        self.form.forget_typing(*(option.name for option in self.options))

    def live_field(self, name: str) -> LiveField | None:
        book = self.visit.book
        if name not in book.options or book.options[name] not in self.options:
            return None
        field = option_field(book, book.options[name], self.rules, self.hold)
        return field._replace(follows_typing=not self.widget.saves_house_rules)

    def described(self) -> list[tuple[Option[Any], str]]:
        return described(self.rules, self.options)

    def differ_from_readers(self) -> bool:
        return self.has_own and any(self.rules[option] != self.readers[option] for option in self.options)
