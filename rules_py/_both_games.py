"""The public names that cover both games at once."""

from typing import TYPE_CHECKING

from rules_py import faerie, hogwarts
from rules_py.core import NamedRules, character_from, json_files, rules_class

if TYPE_CHECKING:
    _Choices = NamedRules
else:
    _Choices = rules_class(faerie.OPTIONS + hogwarts.OPTIONS)


class HouseRules(_Choices):
    """One set of house rules, for both games. Name only those that differ from the book."""


def load_character(text_or_bytes: str | bytes) -> faerie.Faerie | hogwarts.Pupil:
    """The character in a file's contents, legal or not. A file that cannot be read raises `RuleError`."""
    kinds: list[type[faerie.Faerie | hogwarts.Pupil]] = [faerie.Faerie, hogwarts.Pupil]
    return character_from(json_files.parse(text_or_bytes), {kind.game: kind for kind in kinds})
