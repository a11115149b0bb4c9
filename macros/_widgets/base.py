"""What every widget has: inputs, house rules, a state that can be put away, and a picture of itself."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from markupsafe import Markup

from macros._house_rules import described
from macros._render import render
from macros._widgets.inputs import Input, Number, NumberOrBlank, Text
from rules_py import HouseRules, RuleError
from rules_py._errors import quoted
from rules_py._house_rules import DEFAULT_RULES, OPTIONS, changes
from rules_py._limits import Limit


class Visit:
    """Where a widget stands, and what it asks the browser to do (`effects`) along with its answer."""

    def __init__(self, id: str, page: str, site: str = "", entropy: int = 0) -> None:
        self.id, self.page, self.site, self.entropy = id, page, site, entropy
        self.effects: dict[str, Any] = {}


class Widget:
    """A subclass declares its inputs, has a method `on_x` for each button's `data-action="x"`, and a view."""

    name: ClassVar[str]
    heading: ClassVar[str]
    house_rules: ClassVar[tuple[str, ...]] = ()
    inputs: ClassVar[dict[str, Input[Any]]] = {}

    title = Text("The title", shared=False)

    def __init_subclass__(cls, more: Mapping[str, Input[Any]] | None = None) -> None:
        """`more` is inputs that are made in bulk, and read from `values`."""
        own = {name: member for name, member in vars(cls).items() if isinstance(member, Input)}
        inherited = cls.inputs or {"title": Widget.title}
        cls.inputs = {
            **(more or {}),
            **own,
            **{name: field for name, field in inherited.items() if name not in own},
        }

    def __init__(self, visit: Visit, setup: Mapping[str, str]) -> None:
        """`setup` is what the page asked for, as text."""
        self.visit, self.setup = visit, setup
        self.values = {name: field.default for name, field in self.inputs.items()}
        self.typed: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.own_rules: HouseRules | None = None
        self.senders_rules = False
        self.as_sent = False
        self.notice: tuple[str, str] | None = None
        self.link = ""
        self.before_link: str | None = None
        self._read_all(setup)

    # What a subclass fills in.

    def view(self) -> dict[str, Any]:
        """What the template needs, besides the widget itself as `w`."""
        raise NotImplementedError

    def outcome(self) -> str:
        """What a link's receiver must see. Its digest is in links, so its wording must never change."""
        raise NotImplementedError

    def changed(self, name: str) -> None:
        """Bring other inputs into line with one that the reader changed."""

    def check(self) -> None:
        """Hold inputs against one another, within `blame`."""

    def begin(self) -> None:
        """Start, having been set up by a link from elsewhere in the book."""

    def unshared(self) -> tuple[str, ...]:
        """Inputs that play no part just now, and need not lengthen a link."""
        return ()

    # Inputs.

    def set(self, name: str, value: object) -> None:
        self.values[name] = value
        self._forget_typing(name)

    def text(self, name: str) -> str:
        """What a field shows: what was typed, even if it cannot be used."""
        if name in self.typed:
            return self.typed[name]
        return (
            str(getattr(self.rules, name))
            if name in self.house_rules
            else self.inputs[name].write(self.values[name])
        )

    def change(self, name: str, text: str) -> None:
        if self._type(name, text):
            self.changed(name)

    def take(self, name: str, text: str) -> None:
        """Set an input from a button's value."""
        self.set(name, self._input(name).read(text))

    def review(self) -> None:
        """Read again all that was typed, since a change to one input may mend another."""
        for name, text in list(self.typed.items()):
            self._type(name, text)
        self.check()

    @contextmanager
    def blame(self, name: str) -> Iterator[None]:
        """Show a broken rule beside an input, and carry on without that input."""
        try:
            yield
        except RuleError as error:
            self.typed[name] = self.text(name)
            self.errors[name] = str(error)
            self.values[name] = self.inputs[name].default

    def _type(self, name: str, text: str) -> bool:
        field = None if name in self.house_rules else self._input(name)
        try:
            if field is None:
                self.own_rules = HouseRules(**{**changes(self.rules), name: text})
                self.senders_rules = False
                self._forget_typing(name)
                return True
            self.set(name, field.read(text))
        except RuleError as error:
            self.errors[name] = str(error)
        self.typed[name] = text
        return name not in self.errors

    def _forget_typing(self, *names: str) -> None:
        for name in names:
            self.typed.pop(name, None)
            self.errors.pop(name, None)

    def _input(self, name: str) -> Input[Any]:
        if name not in self.inputs:
            raise RuleError(f"The {self.name} widget has no input {quoted(name)}.")
        return self.inputs[name]

    def _read_all(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items():
            self.take(name, text)

    @classmethod
    def setup_from(cls, arguments: Mapping[str, object]) -> dict[str, str]:
        """A macro's arguments, as text."""
        return {
            name: cls.inputs[name].write(value) if name in cls.inputs else ""
            for name, value in arguments.items()
        }

    # House rules.

    @property
    def rules(self) -> HouseRules:
        return self.own_rules or DEFAULT_RULES

    def on_book_rules(self, _: str) -> None:
        self.own_rules, self.senders_rules = DEFAULT_RULES, False
        self._forget_typing(*self.house_rules)

    # Buttons that any form may have.

    def on_set(self, pair: str) -> None:
        name, _, text = pair.partition("=")
        self.change(name, text)

    def on_step(self, pair: str) -> None:
        name, _, step = pair.partition("=")
        field = self.inputs.get(name)
        if isinstance(field, Number | NumberOrBlank):
            limit, figure = field.limit, self.values[name] or 0
        elif isinstance(options := OPTIONS.get(name), Limit):
            limit, figure = options, getattr(self.rules, name)
        else:
            raise RuleError(f"{quoted(name)} is not a number.")
        self.change(name, str(min(max(figure + int(step), limit.low), limit.high)))

    # The state, which is opaque to the page.

    def state(self) -> str:
        return json.dumps(
            {
                "values": {name: field.write(self.values[name]) for name, field in self.inputs.items()},
                "typed": self.typed,
                "rules": self.own_rules and changes(self.own_rules),
                "senders_rules": self.senders_rules,
                "as_sent": self.as_sent,
                "notice": self.notice,
                "link": self.link,
                "before_link": self.before_link,
            }
        )

    def keep_for_undo(self) -> None:
        """Let `close-link` bring this state back."""
        self.before_link = None
        self.before_link = self.state()

    def restore(self, state: str) -> None:
        kept = json.loads(state)
        self._read_all(kept["values"])
        self.typed = {
            name: text
            for name, text in kept["typed"].items()
            if name in self.house_rules or self._input(name)
        }
        self.own_rules = None if kept["rules"] is None else HouseRules(**kept["rules"])
        self.senders_rules, self.as_sent = kept["senders_rules"], kept["as_sent"]
        self.link, self.before_link = kept["link"], kept["before_link"]
        self.notice = kept["notice"] and tuple(kept["notice"])

    # The picture.

    def dom_id(self, part: str) -> str:
        return f"try-{self.visit.id}_{part}"

    def rules_in_force(self) -> list[Any]:
        return described(self.rules, among=self.house_rules)

    def html(self) -> Markup:
        return render(f"widgets/{self.name}.html", w=self, page=self.visit.page, **self.view())
