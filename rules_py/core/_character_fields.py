"""The kinds of field that a character can have. Each reads itself from a file, and gives its schema."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from rules_py.core import json_files
from rules_py.core._errors import quoted
from rules_py.core._limits import Limit
from rules_py.core._skills import LEVEL, Skill, Skills, level_faults, list_faults, name_key
from rules_py.core._words import listed

Value = TypeVar("Value")


@dataclass(frozen=True)
class Field(Generic[Value]):
    """One field of a character's sheet and file.

    `within` nests it under another key of the file. An `optional` one is left out while it is empty.
    """

    label: str
    _: KW_ONLY
    hint: str = ""
    within: str = ""
    optional: bool = False

    @property
    def default(self) -> Value:
        """The value that a new character has."""
        raise NotImplementedError

    @property
    def may_be_null(self) -> bool:
        return self.optional

    def missing(self) -> Value:
        """The value that is read from a file which lacks the field."""
        return self.default

    def read(self, found: object, name: str) -> Value:
        raise NotImplementedError

    def write(self, value: Value) -> object:
        return value

    def faults(self, value: Value) -> Iterator[str]:
        return iter(())

    def schema(self) -> dict[str, Any]:
        raise NotImplementedError


def sheet_field(field: Field[Value]) -> Value:
    """Declare a field of a `Character`."""
    return dataclasses.field(default=field.default, metadata={Field: field})


def number_schema(limit: Limit) -> dict[str, Any]:
    return {"type": "integer", "minimum": limit.low, "maximum": limit.high}


def object_schema(properties: Mapping[str, Any], required: tuple[str, ...] = ()) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


@dataclass(frozen=True)
class TextField(Field[str]):
    """A field that holds one line, or a `paragraph`."""

    paragraph: bool = False

    @property
    def default(self) -> str:
        return ""

    def read(self, found: object, name: str) -> str:
        return (json_files.text if self.paragraph else json_files.line)(found, f"“{name}”")

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


@dataclass(frozen=True)
class ChoiceField(Field[str]):
    """`choices` maps each stable id to its words, and `synonyms` maps other spellings to ids."""

    choices: Mapping[str, str]
    synonyms: Mapping[str, str] = dataclasses.field(default_factory=dict)

    @property
    def default(self) -> str:
        return ""

    def read(self, found: object, name: str) -> str:
        """The choice that was meant, or else the words as they stand, which will be a problem."""
        typed = json_files.line(found, f"“{name}”")
        meant = {**{choice: choice for choice in self.choices}, **self.synonyms}
        return next((choice for words, choice in meant.items() if _letters(words) == _letters(typed)), typed)

    def faults(self, value: str) -> Iterator[str]:
        if value not in self.choices and (value or not self.optional):
            unknown = f"There is no {self.label.lower()} {quoted(value)}. " if value else ""
            yield f"{unknown}Choose their {self.label.lower()}: {listed(self.choices.values())}."

    def schema(self) -> dict[str, Any]:
        return {"enum": [*self.choices] if self.optional else ["", *self.choices]}


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, name_key(words)))


@dataclass(frozen=True)
class NumberField(Field[int]):
    """A field that holds a whole number. A new character has `start`, or else the lowest figure."""

    limit: Limit
    start: int | None = None

    @property
    def default(self) -> int:
        return self.limit.low if self.start is None else self.start

    @property
    def may_be_null(self) -> bool:
        return True

    def read(self, found: object, name: str) -> int:
        return json_files.whole(found, f"“{name}”")

    def faults(self, value: int) -> Iterator[str]:
        if not self.limit.allows(value):
            yield f"{self.label} is {value}. Give it a figure from {self.limit.low} to {self.limit.high}."

    def schema(self) -> dict[str, Any]:
        return number_schema(self.limit)


@dataclass(frozen=True)
class ListField(Field[tuple[str, ...]]):
    """Entries in the player's own words. `ideas` maps each suggestion to a line about it."""

    ideas: Mapping[str, str] = dataclasses.field(default_factory=dict)

    @property
    def default(self) -> tuple[str, ...]:
        return ()

    def read(self, found: object, name: str) -> tuple[str, ...]:
        entries = json_files.items(found, f"“{name}”")
        return tuple(json_files.line(entry, f"Each of “{name}”") for entry in entries)

    def faults(self, value: tuple[str, ...]) -> Iterator[str]:
        return list_faults(value, "entry")

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}}


@dataclass(frozen=True)
class SkillsField(Field[Skills]):
    """Skills in the player's own words, each with a level within `limit`. `ideas` are suggestions."""

    limit: Limit = LEVEL
    ideas: tuple[str, ...] = ()

    @property
    def default(self) -> Skills:
        return ()

    def read(self, found: object, name: str) -> Skills:
        return tuple(
            Skill(skill, json_files.whole(level, f"In “{name}”, {quoted(skill)}"))
            for skill, level in json_files.pairs(found, f"“{name}”")
        )

    def write(self, value: Skills) -> object:
        return dict(value)

    def faults(self, value: Skills) -> Iterator[str]:
        return level_faults(value, self.limit)

    def schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": number_schema(self.limit)}
