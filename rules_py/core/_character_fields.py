"""The kinds of field that a character can have. Each reads itself from a file, and gives its schema."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Self, TypeVar

from rules_py.core import json_files
from rules_py.core._errors import quoted
from rules_py.core._field_rolls import Source, rows_of
from rules_py.core._language import say, spoken
from rules_py.core._limits import Limit
from rules_py.core._skills import name_key
from rules_py.core._words import listed

Value = TypeVar("Value")

FEW_CHOICES = 8  # more are too many to list in a sentence, or on a blank sheet


@dataclass(frozen=True)
class Field(Generic[Value]):
    """One field of a character's sheet and file.

    `within` nests it under another key of the file. An `optional` one is left out while it is empty.
    `roll` is what it may be rolled on: dice notation, a list of rows, or an `OnTable`.
    `depends_on` names a `ChoiceField`, and `cases` has what each of its choices changes in this field, as in
    `{"sailor": {"label": "Your ship", "roll": ["Gull", "Tern"]}}`.
    """

    label: str
    _: KW_ONLY
    hint: str = ""
    within: str = ""
    optional: bool = False
    roll: Source = ""
    depends_on: str = ""
    cases: Mapping[str, Mapping[str, Any]] = dataclasses.field(default_factory=dict, repr=False, hash=False)

    def in_case(self, choice: str) -> Self:
        """The field as it is for someone who has made that choice."""
        return dataclasses.replace(self, **self.cases[choice]) if choice in self.cases else self

    def for_character(self, who: Any) -> Self:
        """The field as that character's other fields make it."""
        return self.in_case(getattr(who, self.depends_on)) if self.depends_on else self

    @property
    def can_be_rolled(self) -> bool:
        return bool(self.roll)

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
    """The JSON Schema of a whole number within a limit."""
    return {"type": "integer", "minimum": limit.low, "maximum": limit.high}


def object_schema(properties: Mapping[str, Any], required: tuple[str, ...] = ()) -> dict[str, Any]:
    """The JSON Schema of an object that has only these properties."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


@dataclass(frozen=True)
class WordsField(Field[str]):
    """`gives` has, for each row or choice in order, the entries that it puts `into` the list of that name.

    `adds` has what each adds to number fields, as `{"grit": "d4"}` or `{"grit": -1}`.
    """

    _: KW_ONLY
    into: str = ""
    gives: Sequence[Sequence[str]] = ()
    adds: Sequence[Mapping[str, str | int]] = dataclasses.field(default=(), hash=False)

    @property
    def default(self) -> str:
        return ""


@dataclass(frozen=True)
class TextField(WordsField):
    """A field that holds one line, or a `paragraph`. `ideas` are suggestions."""

    paragraph: bool = False
    _: KW_ONLY
    ideas: Sequence[str] = ()

    @property
    def suggestions(self) -> Sequence[str]:
        """Its `ideas`, or else the rows that it is rolled on."""
        return self.ideas or rows_of(self.roll)

    def read(self, found: object, name: str) -> str:
        return (json_files.text if self.paragraph else json_files.line)(found, quoted(name))

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


@dataclass(frozen=True)
class ChoiceField(WordsField):
    """A field that holds one id.

    `choices` maps each stable id to its words, and `synonyms` maps other spellings to ids.
    """

    choices: Mapping[str, str]
    synonyms: Mapping[str, str] = dataclasses.field(default_factory=dict)

    def read(self, found: object, name: str) -> str:
        """The choice that was meant, or else the words as they stand, which will be a problem."""
        typed = json_files.line(found, quoted(name))
        return self._meant(typed) or typed

    def _meant(self, typed: str) -> str:
        spellings = [
            *((choice, choice) for choice in self.choices),
            *self.synonyms.items(),
            *((words, choice) for choice, words in self.choices.items() if words),
        ]
        exact = (choice for words, choice in spellings if words == typed)
        loose = (choice for words, choice in spellings if _letters(words) == _letters(typed))
        return next(exact, "") or next(loose, "")

    @property
    def every_choice(self) -> list[str]:
        """The id of each choice that it has in any case."""
        return [*{id: "" for field in (self, *map(self.in_case, self.cases)) for id in field.choices}]

    def choice_in(self, cells: Sequence[str]) -> str:
        """The choice that a table's row names."""
        return next(filter(None, map(self._meant, cells)), cells[0])

    def faults(self, value: str) -> Iterator[str]:
        if value not in self.choices and (value or not self.optional):
            # English runs a label into its sentence, and other languages keep its capital.
            label = str(self.label).lower() if spoken().code.startswith("en") else self.label
            unknown = say("There is no {label} {typed}.", label=label, typed=quoted(value)) if value else ""
            if 0 < len(self.choices) <= FEW_CHOICES:
                choose = say(
                    "Choose their {label}: {choices}.", label=label, choices=listed(self.choices.values())
                )
            else:
                choose = say("Choose their {label}.", label=label)
            yield f"{unknown} {choose}".strip()

    def schema(self) -> dict[str, Any]:
        return {"enum": self.every_choice if self.optional else ["", *self.every_choice]}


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
        return json_files.whole(found, quoted(name))

    def faults(self, value: int) -> Iterator[str]:
        if not self.limit.allows(value):
            yield say(
                "{label} is {value}. Give it a figure from {low} to {high}.",
                label=self.label,
                value=value,
                low=self.limit.low,
                high=self.limit.high,
            )

    def schema(self) -> dict[str, Any]:
        return number_schema(self.limit)
