"""A widget's form: its inputs' values, what the reader typed, and what is wrong with it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from macros.kit._inputs import Input
from rules_py.core import Limit, RuleError, cards_in_english, printed_cards, quoted, say


class LiveField(NamedTuple):
    """A field that shows something kept elsewhere, such as a house rule or a character's name.

    `read` checks typed text and changes nothing. `save` takes what it gave. A figure is saved only once it is
    whole, unless it `follows_typing`. Words are saved as they are typed.
    """

    text: str
    read: Callable[[str], Any]
    save: Callable[[Any], object]
    limit: Limit | None = None
    follows_typing: bool = False


class Form:
    def __init__(
        self, inputs: Mapping[str, Input[Any]], live_field: Callable[[str], LiveField | None]
    ) -> None:
        self.inputs, self._live_field = inputs, live_field
        self.values = {name: input.default for name, input in inputs.items()}
        self.typed: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.being_typed = ""  # the field that the reader has yet to leave
        self.drawn: set[str] = set()  # the fields whose text a template has asked for

    def set(self, name: str, value: object) -> None:
        self.values[name] = value
        self.forget_typing(name)

    def set_from_text(self, name: str, text: str) -> None:
        """Set an input from a page's argument or a button's value, which must be sound."""
        if name not in self.inputs:
            raise RuleError(say("This widget has no input {name}.", name=quoted(name)))
        self.set(name, self.inputs[name].read(text))

    def enter(self, name: str, text: str) -> bool:
        """Take what the reader typed, and say whether it could be used. If not, it stays, with its error."""
        self.forget_typing(name)
        try:
            if input := self.inputs.get(name):
                plain = cards_in_english(text) if input.has_cards else text
                self.values[name] = input.read(plain)
                if plain != text and name != self.being_typed:
                    return True  # such words are not kept, since another language could not read them
            elif field := self._live_field(name):
                field.save(field.read(text))
                return True
            else:  # it went while this change was on its way
                return False
        except RuleError as error:
            self.errors[name] = str(error)
        self.typed[name] = text
        return name not in self.errors

    def must_wait(self, name: str) -> bool:
        """Whether it is a figure that would be saved, of which 16 must not be taken for 1."""
        field = None if name in self.inputs else self._live_field(name)
        return bool(field and field.limit and not field.follows_typing)

    def draft_hint(self, name: str) -> str:
        """For a figure that was left half typed, what still holds."""
        field = self._live_field(name) if name == self.being_typed and self.must_wait(name) else None
        if not field or self.typed.get(name, field.text) == field.text:
            return ""
        return say("Not saved yet. It is still {figure}.", figure=field.text)

    def read_again(self) -> None:
        """Read all that was typed once more, since a change to one input may mend another."""
        for name, text in list(self.typed.items()):
            if name in self.inputs:
                self.enter(name, text)
                continue
            self.forget_typing(name)
            field = self._live_field(name)
            try:
                if field:
                    field.read(text)
                    if name == self.being_typed:
                        self.typed[name] = text
            except RuleError as error:
                # What was typed hides the figure that still holds.
                holds = (
                    say("It is still {figure}.", figure=field.text) if field and self.must_wait(name) else ""
                )
                self.typed[name], self.errors[name] = text, f"{error} {holds}".strip()

    @contextmanager
    def errors_beside(self, name: str) -> Iterator[None]:
        """Show a broken rule beside an input, and carry on without that input."""
        try:
            yield
        except RuleError as error:
            self.typed[name] = self.text(name)
            self.errors[name] = str(error)
            self.values[name] = self.inputs[name].default

    def refuse_errors(self, *names: str) -> None:
        """Stop a press while any of these fields is marked, or with no names, any field at all."""
        if self.errors.keys() & names if names else self.errors:
            raise RuleError(say("Mend the marked field first."))

    def forget_typing(self, *names: str) -> None:
        for name in names:
            self.typed.pop(name, None)
            self.errors.pop(name, None)

    def text(self, name: str) -> str:
        """What a field shows: what was typed, even if it cannot be used."""
        self.drawn.add(name)
        if name in self.typed:
            return self.typed[name]
        if input := self.inputs.get(name):
            text = input.write(self.values[name])
            return printed_cards(text) if input.has_cards else text
        if field := self._live_field(name):
            return field.text
        raise LookupError(f"This widget has no field {name!r}.")

    def limit(self, name: str) -> Limit | None:
        field = self.inputs.get(name) or self._live_field(name)
        return field.limit if field else None

    def stepped(self, name: str, step: int) -> str | None:
        """What a number's field would hold after a press on + or −."""
        if not (limit := self.limit(name)):
            return None
        field = None if name in self.inputs else self._live_field(name)
        return str(limit.clamp(int((field.text if field else self.values[name]) or 0) + step))
