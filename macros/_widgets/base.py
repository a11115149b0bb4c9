"""What every widget has: inputs, house rules, a state that can be put away, and a picture of itself."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from markupsafe import Markup

from macros._house_rules import DEFAULT_RULES, OPTIONS, described
from macros._render import render
from macros._widgets import rule_set
from macros._widgets.inputs import Input, Number, NumberOrBlank, Text
from macros._widgets.visit import File, Visit
from rules_py import HouseRules
from rules_py.core import Limit, RuleError, quoted


class NoSuchFieldError(Exception):
    pass


class Widget:
    """A subclass declares its inputs, has a method `on_x` for each button's `data-action="x"`, and a view."""

    name: ClassVar[str]
    heading: ClassVar[str]
    house_rules: ClassVar[tuple[str, ...]] = ()
    about: ClassVar[tuple[str, ...]] = ()  # the rules that a note on its result may concern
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
        self.rules_seen = repr(self.readers_rules)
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

    def arrive(self) -> None:
        """Carry on, having been opened from someone's link."""

    def is_under_way(self) -> bool:
        """Whether what it shows depends on its house rules staying as they are."""
        return False

    def for_link(self) -> dict[str, Any]:
        """Values that a link should hold in place of those shown."""
        return {}

    def unshared(self) -> tuple[str, ...]:
        """Inputs that play no part just now, and need not lengthen a link."""
        return ()

    def on_files(self, files: list[File]) -> None:
        """Take in what the reader chose or dropped."""

    def resume(self) -> None:
        """Pick up from the browser's storage, in a tab that has not shown this widget before."""

    # Fields that are no input of their own: the house rules, and any that a subclass makes as it goes.

    def shown(self, name: str) -> str:
        if name not in self.house_rules:
            raise NoSuchFieldError(name)
        return str(getattr(self.rules, name))

    def edit(self, name: str, text: str) -> None:
        if name not in self.house_rules:
            raise NoSuchFieldError(name)
        self.own_rules, self.senders_rules = HouseRules(**{**self.rules.changes, name: text}), False
        self.rules_seen = repr(self.readers_rules)

    def limit_of(self, name: str) -> Limit:
        if not isinstance(limit := OPTIONS.get(name), Limit):
            raise NoSuchFieldError(name)
        return limit

    # Inputs.

    def set(self, name: str, value: object) -> None:
        self.values[name] = value
        self._forget_typing(name)

    def text(self, name: str) -> str:
        """What a field shows: what was typed, even if it cannot be used."""
        if name in self.typed:
            return self.typed[name]
        return self.inputs[name].write(self.values[name]) if name in self.inputs else self.shown(name)

    def change(self, name: str, text: str) -> None:
        if self._type(name, text):
            self.changed(name)

    def take(self, name: str, text: str) -> None:
        """Set an input from a button's value."""
        self.set(name, self._input(name).read(text))

    def review(self) -> None:
        """Read again all that was typed, since a change to one input may mend another."""
        self._follow_reader()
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
        self._forget_typing(name)
        try:
            if name not in self.inputs:
                self.edit(name, text)
                return True
            self.set(name, self.inputs[name].read(text))
        except RuleError as error:
            self.errors[name] = str(error)
        except NoSuchFieldError:  # it went while this change was on its way
            return False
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

    # House rules. The reader's own hold, unless this widget has been given others.

    @property
    def readers_rules(self) -> HouseRules:
        return rule_set.saved(self.visit.storage).rules

    @property
    def rules(self) -> HouseRules:
        return self.own_rules or self.readers_rules

    def _follow_reader(self) -> None:
        """A new choice for the whole book replaces an earlier one that was made here."""
        held = self.own_rules and (self.senders_rules or self.is_under_way())
        if not held and self.rules_seen != (chosen := repr(self.readers_rules)):
            self.own_rules, self.rules_seen = None, chosen

    def on_book_rules(self, _: str) -> None:
        self.use_rules(DEFAULT_RULES)

    def on_my_rules(self, _: str) -> None:
        self.use_rules(None)

    def use_rules(self, rules: HouseRules | None) -> None:
        self.own_rules, self.senders_rules, self.rules_seen = rules, False, repr(self.readers_rules)
        self._forget_typing(*self.house_rules)

    # Buttons that any form may have.

    def on_set(self, pair: str) -> None:
        name, _, text = pair.partition("=")
        self.change(name, text)

    def on_step(self, pair: str) -> None:
        name, _, step = pair.partition("=")
        field = self.inputs.get(name)
        try:
            limit = field.limit if isinstance(field, Number | NumberOrBlank) else self.limit_of(name)
            figure = int((self.values[name] if field else self.shown(name)) or 0)
        except NoSuchFieldError:
            return
        self.change(name, str(limit.clamp(figure + int(step))))

    # The state, which is opaque to the page.

    def state(self) -> str:
        return json.dumps(
            {
                "values": {name: field.write(self.values[name]) for name, field in self.inputs.items()},
                "typed": self.typed,
                "rules": self.own_rules and self.own_rules.changes,
                "senders_rules": self.senders_rules,
                "rules_seen": self.rules_seen,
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
        self.typed = dict(kept["typed"])
        self.own_rules = None if kept["rules"] is None else HouseRules(**kept["rules"])
        self.senders_rules, self.as_sent = kept["senders_rules"], kept["as_sent"]
        self.rules_seen = kept["rules_seen"]
        self.link, self.before_link = kept["link"], kept["before_link"]
        self.notice = kept["notice"] and tuple(kept["notice"])

    # The picture.

    def dom_id(self, part: str) -> str:
        return f"try-{self.visit.id}_{part}"

    def rules_in_force(self) -> list[Any]:
        return described(self.rules, among=self.house_rules)

    def differs_from_readers(self) -> bool:
        return any(
            getattr(self.rules, name) != getattr(self.readers_rules, name) for name in self.house_rules
        )

    def html(self) -> Markup:
        return render(f"widgets/{self.name}.html", w=self, page=self.visit.page, **self.view())
