"""The kinds of field that hold a list: of entries, or of skills."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from rules_py.core import json_files
from rules_py.core._character_fields import Field, number_schema
from rules_py.core._entries import Uses, has_tag, uses_in
from rules_py.core._errors import quoted
from rules_py.core._field_rolls import Source
from rules_py.core._language import say
from rules_py.core._limits import Limit
from rules_py.core._skills import LEVEL, Skill, Skills, level_faults, list_faults, name_key, spent_on


@dataclass(frozen=True)
class ListField(Field[tuple[str, ...]]):
    """Entries in the player's own words. `ideas` maps each suggestion to a line about it.

    With `repeats` it may hold two of a thing. An entry fills one of its `slots`, unless it has a word that
    `sizes` gives another figure, as `{"bulky": 2}` does. A figure before one of the words in `uses` can be
    ticked off. `starts` has the entries that a new character is given, and a list or table there gives one.
    `slots_for` gives a character's slots, if they follow from a score. `slots` is then the blank sheet's.
    One that `must_be_full` is a choice of so many, and its `roll` fills every slot.
    """

    ideas: Mapping[str, str] = dataclasses.field(default_factory=dict)
    _: KW_ONLY
    repeats: bool = False
    slots: int | None = None
    must_be_full: bool = False
    slots_for: Callable[[Any], int] | None = None
    sizes: Mapping[str, int] = dataclasses.field(default_factory=dict)
    uses: Sequence[str] = ("use", "uses")
    starts: Sequence[Source] = ()

    def for_character(self, who: Any) -> Self:
        field = super().for_character(who)
        return dataclasses.replace(field, slots=max(0, field.slots_for(who))) if field.slots_for else field

    @property
    def can_be_rolled(self) -> bool:
        return bool(self.roll or self.starts)

    def size_of(self, entry: str) -> int:
        """The slots that an entry fills."""
        return next((size for tag, size in self.sizes.items() if has_tag(entry, tag)), 1)

    def filled(self, entries: Iterable[str]) -> int:
        """The slots that these entries fill."""
        return sum(map(self.size_of, entries))

    def uses_in(self, entry: str) -> Uses | None:
        return uses_in(entry, self.uses)

    def unused(self, entry: str) -> str:
        """The entry, with none of its uses ticked off."""
        return uses.entry_with(uses.most) if (uses := self.uses_in(entry)) else entry

    @property
    def default(self) -> tuple[str, ...]:
        return ()

    def read(self, found: object, name: str) -> tuple[str, ...]:
        entries = json_files.items(found, quoted(name))
        return tuple(json_files.line(entry, json_files.each_of(name)) for entry in entries)

    def faults(self, value: tuple[str, ...]) -> Iterator[str]:
        yield from list_faults(
            [*dict.fromkeys(map(name_key, value))] if self.repeats else value,
            say("entry", meaning="on a list on a character's sheet"),
        )
        if self.slots is not None and (filled := self.filled(value)) > self.slots:
            yield say(
                "{label}: {filled} slots are filled, and there are {slots}. Take off {over}.",
                label=self.label,
                filled=filled,
                slots=self.slots,
                over=filled - self.slots,
            )
        elif self.must_be_full and (left := (self.slots or 0) - self.filled(value)) > 0:
            yield say("{label}: choose {left} more.", label=self.label, left=left)

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}}


@dataclass(frozen=True)
class SkillsField(Field[Skills]):
    """Skills in the player's own words, each with a level within `limit`. `ideas` are suggestions.

    Each level costs one of the `points`, if there are any. `starts` has a new character's levels.
    """

    limit: Limit = LEVEL
    ideas: tuple[str, ...] = ()
    _: KW_ONLY
    points: int | None = None
    starts: Mapping[str, int] = dataclasses.field(default_factory=dict, hash=False)

    @property
    def can_be_rolled(self) -> bool:
        return bool(self.roll or self.starts or (self.points and self.ideas))

    def points_left(self, skills: Skills) -> int:
        return 0 if self.points is None else self.points - spent_on(skills)

    @property
    def default(self) -> Skills:
        return ()

    def read(self, found: object, name: str) -> Skills:
        return tuple(
            Skill(
                skill,
                json_files.whole(level, say("In {key}, {skill}", key=quoted(name), skill=quoted(skill))),
            )
            for skill, level in json_files.pairs(found, quoted(name))
        )

    def write(self, value: Skills) -> object:
        return dict(value)

    def faults(self, value: Skills) -> Iterator[str]:
        yield from level_faults(value, self.limit)
        if self.points is not None and (spent := spent_on(value)) > self.points:
            yield say(
                "{label}: {spent} points are spent, and there are {points}. Take off {over}.",
                label=self.label,
                spent=spent,
                points=self.points,
                over=spent - self.points,
            )

    def schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": number_schema(self.limit)}
