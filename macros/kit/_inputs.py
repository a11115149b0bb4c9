"""The kinds of input that a widget declares. Each turns typed text into a value and back."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self, TypeVar, overload

from macros.kit._game import BookError
from rules_py.core import (
    PACK,
    Card,
    Limit,
    RuleError,
    as_cards,
    in_figures,
    one_of,
    parse_cards,
    quoted,
    say,
    written,
)
from rules_py.core.json_files import DIRECTION_CONTROLS

Value = TypeVar("Value")

# A card is one letter in a link: A to M are the ace to the king of spades, and so on in suit order.
_LETTERS = dict(zip(PACK, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}


LINE = 80


def shortened(text: str) -> str:
    return text if len(text) <= LINE else text[: LINE - 1] + "…"


def checked_length(text: str, what: str, longest: int) -> str:
    if len(text) > longest:
        raise RuleError(
            say(
                "{label} may be {most} characters long, not {length}.",
                label=what,
                most=in_figures(longest),
                length=in_figures(len(text)),
            )
        )
    return text


class Input(Generic[Value]):
    """The base of every kind of input.

    Links leave out an input that has its default, so a released default must never change.

    One that is not `shared` stays out of links: the page sets it, or it is only the reader's business.
    """

    name: str
    limit: Limit | None = None
    has_cards = False  # which a reader types and sees in the book's language, and all else in English
    control = "text"  # the macro in `kit/form.html` that draws it

    def __init__(self, label: str, default: Value, *, shared: bool = True) -> None:
        self.label, self.default, self.shared = label, default, shared

    def read(self, text: str) -> Value:
        """The value of what was typed. It raises `RuleError` if there is none."""
        raise NotImplementedError

    def write(self, value: Value) -> str:
        """The text that `read` would turn into this value."""
        return "" if value is None else str(value)

    def from_link(self, text: str) -> Value:
        return self.read(text)

    def to_link(self, value: Value) -> str:
        return self.write(value)

    def is_like(self, other: "Input[Any]") -> bool:
        """Whether the two take the same values, and so could share one field."""
        return type(self) is type(other) and (self.default, self.limit) == (other.default, other.limit)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, widget: None, owner: type) -> Self: ...
    @overload
    def __get__(self, widget: object, owner: type) -> Value: ...
    def __get__(self, widget: Any, owner: type) -> Any:
        return self if widget is None else widget.form.values[self.name]

    def __set__(self, widget: Any, value: Value) -> None:
        widget.form.set(self.name, value)


class Number(Input[int]):
    """A whole number."""

    limit: Limit
    control = "number"

    def __init__(self, label: str, limit: Limit, default: int, *, shared: bool = True) -> None:
        super().__init__(label, default, shared=shared)
        self.limit = limit

    def read(self, text: str) -> int:
        return self.limit.read(text)


class NumberOrBlank(Input[int | None]):
    """A whole number, or None. `blank` says what it means to leave it empty."""

    limit: Limit
    control = "number_or_blank"

    def __init__(self, label: str, limit: Limit, *, blank: str = "", shared: bool = True) -> None:
        super().__init__(label, None, shared=shared)
        self.limit, self.blank = limit, blank

    def read(self, text: str) -> int | None:
        return self.limit.read(text) if text.strip() else None


class Choice(Input[str]):
    """One of several ids. `options` maps each stable id to its words. The first is the default."""

    control = "select"

    def __init__(self, label: str, options: Mapping[str, str], *, shared: bool = True) -> None:
        super().__init__(label, next(iter(options)), shared=shared)
        self.options = options

    def read(self, text: str) -> str:
        return text if text in self.options else one_of(self.options, text, self.label)


class Switch(Input[bool]):
    """True or False. It starts off."""

    control = "switch"

    def __init__(self, label: str, *, shared: bool = True) -> None:
        super().__init__(label, False, shared=shared)

    def read(self, text: str) -> bool:
        words = {"on": True, "off": False, "yes": True, "no": False, "true": True, "false": False}
        return words[one_of(words, text or "off", self.label)]

    def write(self, value: bool) -> str:
        return "on" if value else ""


class Text(Input[str]):
    """A line of text."""

    def __init__(self, label: str, default: str = "", *, longest: int = LINE, shared: bool = True) -> None:
        super().__init__(label, default, shared=shared)
        self.longest = longest

    def read(self, text: str) -> str:
        checked_length(text, self.label, self.longest)
        return re.sub(f"[{DIRECTION_CONTROLS}]", "", text).strip().encode("utf-8", "replace").decode()


def letters_of(cards: tuple[Card, ...]) -> str:
    """Cards as a link holds them, with a letter for each."""
    return "".join(_LETTERS[card] for card in cards)


def cards_from_letters(text: str) -> tuple[Card, ...]:
    """The cards that `letters_of` wrote."""
    if not all(letter in _CARDS for letter in text):
        raise RuleError(say("{text} is not a list of cards.", text=quoted(text)))
    return tuple(_CARDS[letter] for letter in text)


class Figures(Input[tuple[int, ...]]):
    """Several numbers in one field."""

    def __init__(self, label: str, limit: Limit, most: int, *, shared: bool = True) -> None:
        super().__init__(label, (), shared=shared)
        self.each, self.most = limit, most

    def read(self, text: str) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;+]+", text)
        if len(words) > self.most:
            raise RuleError(
                say(
                    "There is room for {count} number here, not {typed}.",
                    "There is room for {count} numbers here, not {typed}.",
                    count=self.most,
                    typed=len(words),
                )
            )
        return tuple(map(self.each.read, words))

    def write(self, value: tuple[int, ...] | str) -> str:
        return value if isinstance(value, str) else ", ".join(map(str, value))


class CardList(Input[tuple[Card, ...]]):
    """Several playing cards in one field."""

    has_cards = True

    def __init__(self, label: str, *, shared: bool = True) -> None:
        super().__init__(label, (), shared=shared)

    def read(self, text: str) -> tuple[Card, ...]:
        return parse_cards(text)

    def write(self, value: tuple[Card, ...] | str) -> str:
        return value if isinstance(value, str) else written(value)

    def from_link(self, text: str) -> tuple[Card, ...]:
        return as_cards(cards_from_letters(text))

    def to_link(self, value: tuple[Card, ...]) -> str:
        return letters_of(value)


def merged_inputs(groups: Iterable[Mapping[str, Input[Any]]], where: str) -> dict[str, Input[Any]]:
    """The inputs of one form that serves several games. Two of one name must be alike."""
    merged: dict[str, Input[Any]] = {}
    for name, input in (pair for group in groups for pair in group.items()):
        if not merged.setdefault(name, input).is_like(input):
            raise BookError(f"{where} has two unlike inputs called {name!r}. Rename one of them.")
    return merged
