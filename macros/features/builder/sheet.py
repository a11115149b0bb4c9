"""A character's sheet."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple

from macros.features.builder.sheet_fit import print_size
from macros.features.builder.sheet_layout import Layout
from macros.features.builder.shelf import Who
from macros.kit import Book, say
from macros.kit.for_features import load_class
from rules_py.core import (
    Character,
    ChoiceField,
    Field,
    ListField,
    NumberField,
    NumberOption,
    Rules,
    Skill,
    SkillsField,
    TextField,
    name_key,
)

# A character that needs more lines than this is printed in smaller type, to stay on one page.
_MOST_LINES = 22
# After the name of a thing that is held, a bare price would be read as how many there are.
_PRICE = re.compile(r"\W?\d[\d,.\s]*[^\s\d]{0,2}")
_CONTROLS = {
    TextField: "text",
    ChoiceField: "choice",
    NumberField: "number",
    ListField: "list",
    SkillsField: "skills",
}


class SkillLine(NamedTuple):
    """A skill, perhaps with its odds and an address at which to try it."""

    name: str
    level: int
    odds: str = ""
    address: str = ""


def effects_on_figures(effects: Mapping[NumberOption, int]) -> list[str]:
    """A sentence for each thing that an entry does to a figure."""
    return [
        say("{label}: {amount} more.", label=option.label, amount=more)
        if more > 0
        else say("{label}: {amount} less.", label=option.label, amount=-more)
        for option, more in effects.items()
    ]


class Sheet(Generic[Who]):
    """The plain sheet, which follows from the character's fields. A game's subclass may have its own.

    `template` holds a macro `body(s)`. `ideas` has a line about each entry that the book suggests.
    """

    title: ClassVar[str] = ""
    """What the sheet is headed."""
    template: ClassVar[str] = "builder/plain_sheet.html"
    """It holds a macro `body(s)`, where `s` is the sheet."""
    ideas: ClassVar[Mapping[str, str]] = {}

    def __init__(self, who: Who, rules: Rules, book: Book, page: str, *, blank: bool = False) -> None:
        self.who, self.rules, self.book, self.page, self.blank = who, rules, book, page, blank

    def fields(self, *kinds: str) -> dict[str, Field[Any]]:
        """The character's fields of these kinds: text, choice, number, list or skills."""
        return {name: field for name, field in self.who.fields().items() if self.kind_of(field) in kinds}

    @staticmethod
    def kind_of(field: Field[Any]) -> str:
        return next((control for kind, control in _CONTROLS.items() if isinstance(field, kind)), "")

    def about(self, entry: str) -> str:
        """What the book says of an entry on a list. An invented one has nothing."""
        lists = [field.ideas for field in self.who.own_fields.values() if isinstance(field, ListField)]
        said = (pair for ideas in (self.ideas, *lists) for pair in ideas.items())
        words = next((words for name, words in said if name_key(name) == name_key(entry)), "")
        words = "" if _PRICE.fullmatch(words) else words
        effects = (each for name, each in self.who.entry_effects.items() if name_key(name) == name_key(entry))
        return " ".join([words, *effects_on_figures(next(effects, {}))]).strip()

    def entries(self) -> list[str]:
        """Every entry of every list."""
        return [entry for name in self.fields("list") for entry in getattr(self.who, name)]

    def skill_line(self, kind: str, skill: Skill) -> SkillLine:
        """What the sheet shows of one skill."""
        return SkillLine(*skill)

    def odds_of(self, kind: str) -> str:
        """What the odds in that list of skills are of."""
        return ""

    @cached_property
    def skills(self) -> dict[str, list[SkillLine]]:
        return {
            kind: [self.skill_line(kind, skill) for skill in getattr(self.who, kind)]
            for kind in self.fields("skills")
        }

    @cached_property
    def layout(self) -> Layout:
        """Where the plain sheet puts each field."""
        return Layout(self.who, self.rules, self.about, blank=self.blank)

    @property
    def print_size(self) -> float | None:
        """The size of type, in points, at which the plain sheet fits one page."""
        return print_size(self.layout) if self.template == Sheet.template else None

    @property
    def is_crowded(self) -> bool:
        """Roughly, since the lists stand side by side."""
        fields = self.who.fields().items()
        prose = [
            getattr(self.who, name)
            for name, field in fields
            if isinstance(field, TextField) and field.paragraph
        ]
        entries = max((len(getattr(self.who, name)) for name in self.fields("list")), default=0)
        skills = max(
            (sum(1 + len(line.name) // 16 for line in lines) for lines in self.skills.values()), default=0
        )
        return sum(len(text) // 80 + text.count("\n") for text in prose) + 3 * entries + skills > _MOST_LINES


def sheet_of(who: Character, rules: Rules, book: Book, page: str, *, blank: bool = False) -> Sheet[Any]:
    return load_class(book.games[who.game].sheet or Sheet, Sheet)(who, rules, book, page, blank=blank)
