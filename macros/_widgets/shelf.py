"""The reader's characters, one to a key in the browser's storage."""

import re
from contextlib import suppress
from functools import lru_cache

from macros._characters import AnyCharacter, load_shelf
from macros._widgets.inputs import LINE, Input
from macros._widgets.visit import File, Visit
from rules_py import load_character
from rules_py.core import RuleError, json_files, quoted, within

FOLDER = "character/"
BUILDERS = {"faerie": "faerie-builder", "hogwarts": "pupil-builder"}
LONGEST_DESCRIPTION = 1500
LONGEST_LIST = 60
MOST_AT_ONCE = 500
NOT_IMPORTED = "Nothing was imported."


def within_limits(character: AnyCharacter) -> AnyCharacter:
    """A file may hold more than a page or a link can show."""
    for field, value in vars(character).items():
        entries = value if isinstance(value, tuple) else (value,)
        if len(entries) > LONGEST_LIST:
            raise RuleError(
                f"A sheet has room for {LONGEST_LIST} entries under “{field}”, not {len(entries):,}."
            )
        for entry in entries:
            text = entry[0] if isinstance(entry, tuple) else entry
            longest = LONGEST_DESCRIPTION if field == "description" else LINE
            if isinstance(text, str) and len(text) > longest:
                raise RuleError(
                    f"A sheet has room for {longest:,} characters here, and {quoted(text)} has {len(text):,}."
                )
    return character


def compact(character: AnyCharacter) -> str:
    return json_files.compact(character.to_file())


@lru_cache(maxsize=2 * MOST_AT_ONCE)
def read(text: str) -> AnyCharacter:
    return within_limits(load_character(text))


class CharacterInput(Input[AnyCharacter]):
    def __init__(self, blank: AnyCharacter) -> None:
        super().__init__("The character", blank)

    def read(self, text: str) -> AnyCharacter:
        if (character := read(text)).game != self.default.game:
            raise RuleError("That character belongs to the other game.")
        return character

    def write(self, value: AnyCharacter) -> str:
        return compact(value)


def characters(visit: Visit) -> dict[str, AnyCharacter]:
    """The oldest first. An entry that cannot be read is left where it is, for the edition that wrote it."""
    found = {}
    for key, text in visit.storage.under(FOLDER).items():
        with suppress(RuleError):
            found[key] = read(text)
    return found


def add(visit: Visit, character: AnyCharacter) -> str:
    key = visit.new_key(FOLDER)
    visit.storage.put(key, compact(character))
    return key


def characters_in(files: list[File]) -> list[AnyCharacter]:
    """All of them, or an error that names the file."""
    found: list[AnyCharacter] = []
    for file in files:
        with within(file.name, NOT_IMPORTED):
            found += map(within_limits, load_shelf(file.data))
    if len(found) > MOST_AT_ONCE:
        raise RuleError(f"{MOST_AT_ONCE} characters can be imported at once, not {len(found):,}.")
    return found


def file_name(character: AnyCharacter) -> str:
    return (re.sub(r"\W+", "-", character.name.casefold()).strip("-") or character.game) + ".json"
