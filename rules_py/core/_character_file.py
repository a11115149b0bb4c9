"""Character files, for any game. The manual's page on formats lays them out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rules_py.core import json_files
from rules_py.core._character import ROLLS, Character
from rules_py.core._character_fields import ChoiceField, object_schema
from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say
from rules_py.core._words import listed

Who = TypeVar("Who", bound=Character)

_FILE = Phrase("A character's file")


def character_from(contents: object, kinds: Mapping[str, type[Who]]) -> Who:
    """Read a character of any game from what `json_files.parse` gave. `kinds` has each game's class."""
    given = json_files.fields(contents, _FILE, None)
    json_files.check_format(given)
    if "characters" in given and "game" not in given:
        raise RuleError(say("The file holds a whole shelf of “characters”, where one character was wanted."))
    game = ChoiceField("Game", dict.fromkeys(kinds, "")).read(given.get("game", ""), "game")
    if not kinds:
        raise RuleError(say("No game in this book has characters."))
    if not game:
        raise RuleError(say("The file's “game” must be {games}, and is missing.", games=listed(kinds)))
    if game not in kinds:
        raise RuleError(
            say("The file's “game” must be {games}, not {typed}.", games=listed(kinds), typed=quoted(game))
        )
    return kinds[game].from_file(contents)


def load_shelf(file: str | bytes, kinds: Mapping[str, type[Who]]) -> list[Who]:
    """The characters in a file of one, or of a whole shelf."""
    contents = json_files.parse(file)
    if "characters" not in json_files.fields(contents, _FILE, None):
        return [character_from(contents, kinds)]
    entries = json_files.versioned(contents, say("The shelf"), "characters", "unread")["characters"]
    return json_files.each(
        entries, quoted("characters"), say("Character"), lambda entry: character_from(entry, kinds)
    )


def shelf_file(characters: Iterable[Character], unread: Sequence[str] = ()) -> str:
    """The file of a whole shelf. `unread` is the text of each character that this edition cannot read."""
    file = {"format": 1, "characters": [character.to_file() for character in characters]}
    return json_files.written(file | {"unread": unread} if unread else file)


def character_schema(kinds: Iterable[type[Character]]) -> dict[str, Any]:
    """The JSON Schema of a character's file, as the book writes one. The book itself reads more loosely."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A character",
        "oneOf": [_schema_of(kind) for kind in kinds],
    }


def _schema_of(kind: type[Character]) -> dict[str, Any]:
    keys: dict[str, Any] = {
        "$schema": {"type": "string"},
        "format": {"const": 1},
        "game": {"const": kind.game},
    }
    for name, field in kind.fields().items():
        holder = keys.setdefault(field.within, object_schema({}))["properties"] if field.within else keys
        holder[name] = field.schema()
    if kind.score_groups or any(field.can_be_rolled or field.cases for field in kind.fields().values()):
        throws = {"type": "array", "items": {"type": "array", "items": {"type": ["string", "integer"]}}}
        kept = {"brought": {"type": "array"}, "added": {"type": "object"}, "swapped": {"type": "string"}}
        keys[ROLLS] = {
            "type": "object",
            "additionalProperties": object_schema({"dice": throws, "gave": {}, **kept}),
        }
    return object_schema(keys, required=("format", "game"))
