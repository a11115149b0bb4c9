"""What the characters of every game have in common."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from rules_py.core import json_files
from rules_py.core._character_fields import Field, ListField, TextField, sheet_field
from rules_py.core._effects import Effects, effects_of, figure_with
from rules_py.core._options import NumberOption, Rules, as_rules
from rules_py.core._printing import bracketed
from rules_py.core._skills import Skill, name_key
from rules_py.core._tracks import Rest, Track


class Problem(NamedTuple):
    """A broken rule's id, and what to do about it."""

    rule: str
    message: str

    def __str__(self) -> str:
        return f"{self.message} ({self.rule})"

    def __repr__(self) -> str:
        return bracketed(self)


@dataclass(frozen=True, eq=False, repr=False)
class Character:
    """A draft is still a character: one that breaks the rules has `problems`.

    A game's subclass declares each field with `sheet_field`. Its file and its schema follow from those.
    """

    game: ClassVar[str]
    made_by: ClassVar[str]  # the id of the rule for making one
    rests: ClassVar[Mapping[str, Rest]] = {}
    entry_effects: ClassVar[Mapping[str, Mapping[NumberOption, int]]] = {}  # what each adds to a figure

    name: str = sheet_field(TextField("Name"))

    def __init_subclass__(cls) -> None:
        # Otherwise @dataclass would write one for each game.
        if "__repr__" not in vars(cls):
            cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __str__(self) -> str:
        """A character prints as a line for each field that is filled in."""
        fields = ((field, getattr(self, name)) for name, field in self.fields().items())
        values = ((field.label, value) for field, value in fields if value or not field.optional)
        lines = [f"{label}: {_in_words(value)}" for label, value in values if value not in ("", (), None)]
        return "\n".join(lines) or "A blank sheet"

    def __repr__(self) -> str:
        return bracketed(f"{type(self).__name__}\n{self}")

    @property
    def effects(self) -> Effects:
        """What the entries on this character's lists do to the figures."""
        lists = (name for name, field in self.fields().items() if isinstance(field, ListField))
        return effects_of((entry for name in lists for entry in getattr(self, name)), self.entry_effects)

    def figure(self, option: NumberOption, rules: Rules) -> int:
        """One of the rules' figures, as it is for this character."""
        return figure_with(option, self.effects, rules)

    def problems(self, rules: Rules | None = None) -> tuple[Problem, ...]:
        return tuple(self.broken_rules(as_rules(rules)))

    def broken_rules(self, rules: Rules) -> Iterator[Problem]:
        """Each field that is out of its range, and then the game's own `faults`."""
        if not self.name.strip():
            yield Problem(self.made_by, "Give them a name.")
        found = [
            fault for name, field in self.fields().items() for fault in field.faults(getattr(self, name))
        ]
        yield from (Problem(self.made_by, fault) for fault in found or self.faults(rules))

    def faults(self, rules: Rules) -> Iterator[str]:
        """A sentence for each way in which the fields, taken together, break the rule for making one."""
        return iter(())

    def idle_choices(self, rules: Rules) -> Iterator[Problem]:
        """Choices that are legal, but do nothing under these rules."""
        return iter(())

    def tracks(self, rules: Rules) -> dict[str, Track]:
        """The figures that change in play, by their stable names."""
        return {}

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        """Whether these figures on the tracks put the character out of action."""
        return False

    def after_rest(self, rest: Rest, figures: Mapping[str, int], rules: Rules) -> dict[str, int]:
        """The new figures of the tracks that a rest affects."""
        tracks, given = self.tracks(rules), [self.figure(option, rules) for option in rest.figures]
        return {
            name: after(figures[name], tracks[name].start, *given)
            for name, after in rest.after.items()
            if name in tracks and name in figures
        }

    def after_change(self, before: Mapping[str, int], changed: Mapping[str, int]) -> dict[str, int]:
        """New figures for some tracks, with any that follow from them."""
        return dict(changed)

    @classmethod
    @cache
    def fields(cls) -> dict[str, Field[Any]]:
        declared = dataclasses.fields(cls)
        if plain := [field.name for field in declared if Field not in field.metadata]:
            raise TypeError(f"{cls.__name__}.{plain[0]} must be declared with sheet_field(…).")
        return {field.name: field.metadata[Field] for field in declared}

    @classmethod
    def from_file(cls, contents: object) -> Self:
        """Read a character from what `json_files.parse` gave. A missing field counts as empty."""
        keys = dict.fromkeys(field.within or name for name, field in cls.fields().items())
        given = json_files.fields(contents, "The character", ("format", "game", *keys, "$schema"))
        values = {}
        for name, field in cls.fields().items():
            holder = given
            if field.within:
                beside = [other for other, each in cls.fields().items() if each.within == field.within]
                group = given.get(field.within, json_files.EMPTY_OBJECT)
                holder = json_files.fields(group, f"“{field.within}”", beside)
            is_missing = name not in holder or (holder[name] is None and field.may_be_null)
            values[name] = field.missing() if is_missing else field.read(holder[name], name)
        return cls(**values)

    def to_file(self) -> dict[str, Any]:
        file: dict[str, Any] = {"format": 1, "game": self.game}
        for name, field in self.fields().items():
            if not (field.optional and getattr(self, name) == field.default):
                holder = file.setdefault(field.within, {}) if field.within else file
                holder[name] = field.write(getattr(self, name))
        return file

    def to_json(self) -> str:
        """The character's file."""
        return json_files.written(self.to_file())

    def _compared(self) -> tuple[object, ...]:
        return (self.game, *(_for_comparing(getattr(self, name)) for name in self.fields()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())


def _for_comparing(value: object) -> object:
    """A field's value without the order of its skills, or the case and spacing of its names."""
    if isinstance(value, tuple) and all(isinstance(entry, Skill) for entry in value):
        return tuple(sorted((name_key(skill.name), skill.level) for skill in value))
    if isinstance(value, tuple) and all(isinstance(entry, str) for entry in value):
        return tuple(map(name_key, value))
    return value


def _in_words(value: object) -> str:
    if isinstance(value, Skill):
        return f"{value.name} {value.level}"
    return ", ".join(map(_in_words, value)) if type(value) is tuple else str(value)
