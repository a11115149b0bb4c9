"""Character files, for either game. The manual's page on formats lays them out."""

import rules_py._json as _json
from rules_py._character import read_choice
from rules_py._errors import RuleError, quoted
from rules_py._words import listed
from rules_py.faerie._character import Faerie
from rules_py.hogwarts._pupil import Pupil

AnyCharacter = Faerie | Pupil

GAMES: dict[str, type[AnyCharacter]] = {Faerie.game: Faerie, Pupil.game: Pupil}


def load_character(text_or_bytes: str | bytes) -> AnyCharacter:
    """The character in a file's contents, legal or not. A file that cannot be read raises `RuleError`."""
    return character_from(_json.parse(text_or_bytes))


def character_from(contents: object) -> AnyCharacter:
    given = _json.fields(contents, "A character's file", None)
    _json.check_format(given)
    if "characters" in given and "game" not in given:
        raise RuleError("The file holds a whole shelf of “characters”, where one character was wanted.")
    if (game := read_choice(given, "game", GAMES)) not in GAMES:
        found = f"not {quoted(game)}" if game else "and is missing"
        raise RuleError(f"The file's “game” must be {listed(GAMES)}, {found}.")
    kind = GAMES[game]
    return kind._read(_json.fields(contents, "The character", ("format", "game", *kind._FIELDS, "$schema")))


def load_shelf(file: str | bytes) -> list[AnyCharacter]:
    """The characters in a file of one, or of a whole shelf."""
    contents = _json.parse(file)
    if "characters" not in _json.fields(contents, "A character's file", None):
        return [character_from(contents)]
    given = _json.versioned(contents, "The shelf", "characters")
    return _json.each(given["characters"], "“characters”", "Character", character_from)


def shelf_file(characters: list[AnyCharacter]) -> str:
    return _json.written({"format": 1, "characters": [character._file() for character in characters]})
