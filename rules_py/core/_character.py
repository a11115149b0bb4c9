"""What the characters of every game have in common."""

import dataclasses
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple, Self

from rules_py.core import json_files
from rules_py.core._character_fields import Field, TextField, sheet_field
from rules_py.core._effects import Effects, effects_of, figure_with
from rules_py.core._entries import Uses
from rules_py.core._errors import quoted
from rules_py.core._field_order import in_order
from rules_py.core._field_rolls import FieldRoll
from rules_py.core._language import Phrase, say
from rules_py.core._limits import Limit
from rules_py.core._list_fields import ListField
from rules_py.core._options import NumberOption, Rules, as_rules
from rules_py.core._printing import bracketed
from rules_py.core._scores import ScoreGroup, WorkedOut
from rules_py.core._skills import Skill, name_key
from rules_py.core._tracks import Rest, Track

ROLLS = "field_rolls"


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

    A game's subclass declares each field with `sheet_field`. Its file and its schema follow from those. It is
    a frozen dataclass, and already has a `name`.
    """

    game: ClassVar[str]
    """The game's id. It is required."""
    made_by: ClassVar[str]
    """The id of the rule for making one. It is required."""
    rests: ClassVar[Mapping[str, Rest]] = {}
    """Each rest that the table offers, by its id."""
    entry_effects: ClassVar[Mapping[str, Mapping[NumberOption, int]]] = {}
    """What an entry on any list adds to figures, as `{"Flask of tea": {MOST_STRAIN: 1}}`.

    The sheet says so.
    """
    score_groups: ClassVar[Sequence[ScoreGroup]] = ()
    """The scores that may be swapped, or that share an array or some points."""

    name: str = sheet_field(TextField(Phrase("Name")))
    field_rolls: Mapping[str, FieldRoll] = dataclasses.field(
        default_factory=dict, kw_only=True, compare=False
    )
    """The dice that were thrown for each field. It is saved with the character, and is not compared."""

    def __init_subclass__(cls) -> None:
        # Otherwise @dataclass would write one for each game.
        if "__repr__" not in vars(cls):
            cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __str__(self) -> str:
        """A character prints as a line for each field that is filled in."""
        fields = ((self.own_fields[name], getattr(self, name)) for name in self.fields())
        values = ((field.label, value) for field, value in fields if value or not field.optional)
        lines = [
            say("{label}: {value}", label=label, value=_in_words(value))
            for label, value in values
            if value not in ("", (), None)
        ]
        return "\n".join(lines) or say("A blank sheet")

    def __repr__(self) -> str:
        return bracketed(f"{type(self).__name__}\n{self}")

    @cached_property
    def own_fields(self) -> dict[str, Field[Any]]:
        """The fields as this character's choices make them, each after the one that it depends on."""
        return {name: field.for_character(self) for name, field in self._in_order().items()}

    @property
    def effects(self) -> Effects:
        """What the entries on this character's lists do to the figures.

        For a rule that takes no character, pass them to `figure_with`.
        """
        lists = (name for name, field in self.fields().items() if isinstance(field, ListField))
        return effects_of((entry for name in lists for entry in getattr(self, name)), self.entry_effects)

    def figure(self, option: NumberOption, rules: Rules) -> int:
        """One of the rules' figures, as it is for this character. Read it so in `tracks` and `faults`."""
        return figure_with(option, self.effects, rules)

    def added_by_rows(self, name: str) -> dict[str, int]:
        """What the rows of other fields have added to that number, by the name of each of them."""
        rolls = self.field_rolls.items()
        return {other: amount for other, roll in rolls for to, amount in roll.added if to == name}

    def own_figure(self, name: str) -> int:
        """That number, without what the rows of other fields have added."""
        return int(getattr(self, name)) - sum(self.added_by_rows(name).values())

    def problems(self, rules: Rules | None = None) -> tuple[Problem, ...]:
        """All of `broken_rules`. A legal character has none."""
        return tuple(self.broken_rules(as_rules(rules)))

    def broken_rules(self, rules: Rules) -> Iterator[Problem]:
        """Each field that is out of its range, and then the game's own `faults`.

        Replace it to name several rules.
        """
        if not self.name.strip():
            yield Problem(self.made_by, say("Give them a name."))
        found = [
            fault for name, field in self.own_fields.items() for fault in field.faults(getattr(self, name))
        ]
        for scores in self.score_groups:
            labels = [self.own_fields[name].label for name in scores.fields]
            found += scores.faults(labels, [self.own_figure(name) for name in scores.fields])
        yield from (Problem(self.made_by, fault) for fault in found or self.faults(rules))

    def faults(self, rules: Rules) -> Iterator[str]:
        """A sentence for each way in which the fields, taken together, break the rule for making one.

        It is asked once every field is in range and every choice is made.
        """
        return iter(())

    def idle_choices(self, rules: Rules) -> Iterator[Problem]:
        """Choices that are legal, but do nothing under these rules. The builder warns of them."""
        return iter(())

    def tracks(self, rules: Rules) -> dict[str, Track]:
        """The figures that change in play, by their stable names."""
        return {}

    def worked_out(self, rules: Rules) -> dict[str, WorkedOut]:
        """The figures that follow from the fields, such as a modifier, by their stable names."""
        return {}

    def entry_uses(self) -> dict[str, Track]:
        """A track for each entry that has uses, by an id that outlasts ticks and changes to other entries."""
        return {
            id: Track(uses.name, Limit(uses.name, 0, uses.most), starts_at=uses.left)
            for id, (_, _, uses) in self._uses.items()
        }

    def with_uses(self, id: str, left: int) -> Self:
        """The character with so many uses left of that entry."""
        name, place, uses = self._uses[id]
        entries = getattr(self, name)
        changes: dict[str, Any] = {name: (*entries[:place], uses.entry_with(left), *entries[place + 1 :])}
        return dataclasses.replace(self, **changes)

    def uses_at(self, name: str, place: int) -> str:
        """The id in `entry_uses` of the entry at that place on that list, if it has any uses."""
        return next((id for id, found in self._uses.items() if found[:2] == (name, place)), "")

    @cached_property
    def _uses(self) -> dict[str, tuple[str, int, Uses]]:
        found: dict[str, tuple[str, int, Uses]] = {}
        for name, field in self.own_fields.items():
            for place, entry in enumerate(getattr(self, name)) if isinstance(field, ListField) else ():
                if isinstance(field, ListField) and (uses := field.uses_in(entry)):
                    thing = f"uses-{zlib.crc32(ascii((name, name_key(field.unused(entry)))).encode()):08x}"
                    found[f"{thing}-{sum(id.startswith(thing) for id in found) + 1}"] = (name, place, uses)
        return found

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
        """New figures for some tracks, with any that follow from them.

        The table applies it to every edit and report.
        """
        return dict(changed)

    @classmethod
    @cache
    def fields(cls) -> dict[str, Field[Any]]:
        declared = [field for field in dataclasses.fields(cls) if field.name != ROLLS]
        if plain := [field.name for field in declared if Field not in field.metadata]:
            raise TypeError(f"{cls.__name__}.{plain[0]} must be declared with sheet_field(…).")
        return {field.name: field.metadata[Field] for field in declared}

    @classmethod
    @cache
    def _in_order(cls) -> dict[str, Field[Any]]:
        return in_order(cls.__name__, cls.fields(), cls.score_groups)

    @classmethod
    def from_file(cls, contents: object) -> Self:
        """Read a character from what `json_files.parse` gave. A missing field counts as empty."""
        keys = dict.fromkeys(field.within or name for name, field in cls.fields().items())
        given = json_files.fields(contents, say("The character"), ("format", "game", *keys, "$schema", ROLLS))
        values = {}
        for name, field in cls.fields().items():
            holder = given
            if field.within:
                beside = [other for other, each in cls.fields().items() if each.within == field.within]
                group = given.get(field.within, json_files.EMPTY_OBJECT)
                holder = json_files.fields(group, quoted(field.within), beside)
            is_missing = name not in holder or (holder[name] is None and field.may_be_null)
            values[name] = field.missing() if is_missing else field.read(holder[name], name)
        found = json_files.fields(given.get(ROLLS, json_files.EMPTY_OBJECT), quoted(ROLLS), cls.fields())
        rolls = {
            name: FieldRoll.read(found[name], name, values[name], cls.fields()[name].read) for name in found
        }
        return cls(**values, field_rolls=rolls)

    def to_file(self) -> dict[str, Any]:
        file: dict[str, Any] = {"format": 1, "game": self.game}
        for name, field in self.fields().items():
            if not (field.optional and getattr(self, name) == field.default):
                holder = file.setdefault(field.within, {}) if field.within else file
                holder[name] = field.write(getattr(self, name))
        for name, roll in self.field_rolls.items():
            file.setdefault(ROLLS, {})[name] = roll.written(getattr(self, name), self.fields()[name].write)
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
