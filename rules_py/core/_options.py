"""House rules: the points on which a table may differ from the book."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import FrozenInstanceError, dataclass, make_dataclass
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say
from rules_py.core._limits import Limit
from rules_py.core._words import listed, one_of, slug

Value = TypeVar("Value", str, int)

_FEW = 8


@dataclass(frozen=True, eq=False)
class Option(Generic[Value]):
    """One house rule. `rule` is the id of the rule that it alters, and `why` says why it is left open.

    `default` is the book's own setting.
    """

    name: str
    rule: str
    label: str
    why: str

    if TYPE_CHECKING:

        @property
        def default(self) -> Value: ...

    def read(self, choice: object) -> Value:
        raise NotImplementedError

    def words(self, value: object) -> str:
        """A setting, as the reader sees it."""
        return str(value)

    def __str__(self) -> str:
        """The book's own setting, which is what a page means if it quotes the option."""
        return str(self.words(self.default))

    def samples(self) -> tuple[Value, ...]:
        """Settings that between them show all that this house rule can do."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class ChoiceOption(Option[str]):
    """A house rule that is one of a few settings.

    `values` maps each setting's stable id to its words. The first is the book's own.

    `before` is the setting by which editions that lack this choice were played, if it is not the first.
    """

    values: Mapping[str, str]
    before: str = ""

    @cached_property
    def default(self) -> str:
        return next(iter(self.values))

    def read(self, choice: object) -> str:
        return one_of(self.values, choice, say("The house rule {name}", name=self.name))

    def words(self, value: object) -> str:
        return self.values.get(str(value), str(value))

    def samples(self) -> tuple[str, ...]:
        return tuple(self.values)


@dataclass(frozen=True, eq=False)
class NumberOption(Option[int]):
    """A whole number within a limit. `usual` is the book's own."""

    limit: Limit
    usual: int

    def __post_init__(self) -> None:
        self.limit.check(self.usual)

    @cached_property
    def default(self) -> int:
        return self.usual

    def read(self, choice: object) -> int:
        return self.limit.read(choice) if isinstance(choice, str) else self.limit.check(choice)

    def samples(self) -> tuple[int, ...]:
        figures = (self.usual, self.usual - 1, self.usual + 1, self.limit.low, self.limit.high)
        return tuple(dict.fromkeys(map(self.limit.clamp, figures)))


class _FigureFor(Phrase):
    """It is worded only when a message needs it, since a figure is declared before the language is known."""

    label: str

    def __str__(self) -> str:
        return say("The figure for “{label}”", label=self.label)


def figure(
    name: str, usual: int, *, between: tuple[int, int], rule: str, label: str, why: str = ""
) -> NumberOption:
    """Declare one of a rule's figures, which makes it a house rule. Read it as `rules[FIGURE]`."""
    what = _FigureFor("The figure for “" + label + "”")
    what.label = label
    return NumberOption(name, rule, label, why, Limit(what, *between), usual)


class Rules:
    """A frozen set of house rules, of any games.

    `rules[OPTION]` is that option's setting, and `changes` has those that differ from the book's, by name.
    """

    changes: Mapping[str, Any]

    def __init__(self, choices: Mapping[Option[Any], object] = {}) -> None:
        read = {option: option.read(choice) for option, choice in choices.items()}
        vars(self)["changes"] = {
            option.name: value for option, value in read.items() if value != option.default
        }

    def __getitem__(self, option: Option[Value]) -> Value:
        return self.changes.get(option.name, option.default)  # type: ignore[no-any-return]

    def only(self, options: Iterable[Option[Any]]) -> "Rules":
        """These rules, with every other option as the book has it."""
        return Rules({option: self[option] for option in options})

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.changes == other.changes

    def __hash__(self) -> int:
        return hash(frozenset(self.changes.items()))

    def __repr__(self) -> str:
        return f"HouseRules({', '.join(f'{name}={value!r}' for name, value in self.changes.items())})"


DEFAULT_RULES = Rules()
"""The book's own rules, with no house rule changed."""


class WatchedRules(Rules):
    """House rules that note in `read` which of them are asked for.

    Each is equal only to itself, so that no cache hides a reading.
    """

    read: dict[Option[Any], None]

    def __init__(self, rules: Rules = DEFAULT_RULES) -> None:
        vars(self).update(changes=rules.changes, read={})

    def __getitem__(self, option: Option[Value]) -> Value:
        self.read[option] = None
        return super().__getitem__(option)

    __eq__, __hash__ = object.__eq__, object.__hash__


def as_rules(rules: Rules | None) -> Rules:
    """Whatever a caller passed as `rules=`, checked. None is the book's own rules."""
    if rules is None:
        return DEFAULT_RULES
    if not isinstance(rules, Rules):
        raise RuleError(f"Pass house rules as HouseRules(…), not {quoted(rules)}.")
    return rules


def _suggestion(name: str, names: Collection[str]) -> str:
    """A sentence that offers house rules for a misspelt name: all of a few, or else those like it."""
    if len(names) <= _FEW:
        return say("There are {names}.", names=listed(names, "and")) if names else ""
    starts = [word[:4] for word in slug(str(name)[:80]).split("-") if word]
    shared = {each: sum(start in each for start in starts) for each in names}
    like = [each for each in names if shared[each] == max(1, *shared.values())]
    return (
        say("Did you mean {names}?", names=listed(like[:_FEW]))
        if like
        else say("The page of house rules lists them.")
    )


def rules_from(choices: Mapping[str, object], options: Mapping[str, Option[Any]]) -> Rules:
    """House rules that were given by name. They keep the order of `options`."""
    for name in choices:
        if name not in options:
            unknown = say("There is no house rule {name}.", name=quoted(name))
            raise RuleError(f"{unknown} {_suggestion(name, options)}".strip())
    return Rules({options[name]: choices[name] for name in options if name in choices})


class NamedRules(Rules):
    """House rules that are set and read by name, as a frozen dataclass's fields are."""

    options: ClassVar[Mapping[str, Option[Any]]]

    def __init__(self, /, **choices: object) -> None:
        changes = rules_from(choices, self.options).changes
        vars(self).update(changes, changes=changes)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


def rules_class(options: Iterable[Option[Any]]) -> type[NamedRules]:
    """The class whose keyword arguments and fields are these options."""
    named = {option.name: option for option in options}
    return make_dataclass(
        "HouseRules",
        [(name, type(option.default), option.default) for name, option in named.items()],
        bases=(NamedRules,),
        namespace={"options": MappingProxyType(named)},
        init=False,
        repr=False,
        eq=False,
    )
