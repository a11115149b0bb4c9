"""The reader's characters, one to a key in the browser's storage."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic, TypeVar
from unicodedata import category

from macros.kit import Book, Input, Link, say
from macros.kit.for_features import LINE, File, KindOfRecord, root_from
from rules_py.core import (
    Character,
    Field,
    ListField,
    Phrase,
    RuleError,
    TextField,
    character_from,
    in_figures,
    json_files,
    load_shelf,
    quoted,
    within,
)

Who = TypeVar("Who", bound=Character)

FOLDER = "character/"
LONGEST_PARAGRAPH = 1500
LONGEST_LIST = 60
MOST_AT_ONCE = 500
NOT_IMPORTED = Phrase("Nothing was imported.")


def longest_in(field: Field[Any]) -> int:
    """A field that the book fills in has room for a long row, and so has a list of gear."""
    if field.can_be_rolled or field.cases or (isinstance(field, TextField) and field.paragraph):
        return LONGEST_PARAGRAPH
    is_gear = isinstance(field, ListField) and (field.repeats or field.slots is not None)
    return LONGEST_PARAGRAPH if is_gear else max([LINE, *map(len, getattr(field, "ideas", ()))])


def within_limits(character: Who) -> Who:
    """A file may hold more than a page or a link can show."""
    for name, field in character.fields().items():
        value = getattr(character, name)
        entries = value if isinstance(value, tuple) else (value,)
        if len(entries) > LONGEST_LIST:
            raise RuleError(
                say(
                    "A sheet has room for {most} entries under “{field}”, not {number}.",
                    most=LONGEST_LIST,
                    field=field.label,
                    number=in_figures(len(entries)),
                )
            )
        longest = LINE if name == "name" else longest_in(field)
        for entry in entries:
            text = entry[0] if isinstance(entry, tuple) else entry
            if isinstance(text, str) and len(text) > longest:
                raise RuleError(
                    say(
                        "A sheet has room for {most} characters here, and {text} has {number}.",
                        most=in_figures(longest),
                        text=quoted(text),
                        number=in_figures(len(text)),
                    )
                )
    return character


def compact(character: Character) -> str:
    return json_files.compact(character.to_file())


@lru_cache(maxsize=2 * MOST_AT_ONCE)
def read(book: Book, text: str) -> Character:
    return within_limits(character_from(json_files.parse(text), book.characters))


CHARACTERS = KindOfRecord(
    FOLDER,
    read,
    compact,
    lambda count: say("{count} character", "{count} characters", count=count),
    lambda character: character.name,
)


class CharacterInput(Input[Who], Generic[Who]):
    def __init__(self, book: Book, blank: Who) -> None:
        super().__init__(Phrase("The character"), blank)
        self._book = book

    def read(self, text: str) -> Who:
        if not isinstance(character := read(self._book, text), type(self.default)):
            raise RuleError(say("That character belongs to another game."))
        return character

    def write(self, value: Who) -> str:
        return compact(value)


def address_of_character(
    book: Book, page: str, widget: str, character: Character, key: str = "", **more: str
) -> str:
    """Where a builder, or a player's view, opens them, if the book has one. It loads neither."""
    if widget not in book.contents.homes:
        return ""
    (home, id), inputs = book.home(widget), {"character": compact(character), **more}
    link = Link(id, widget, book.edition, "", inputs | ({"shelf_key": key} if key else {}), {})
    with suppress(RuleError):  # too much for a link
        return f"{root_from(page)}{home}#{book.links.write(link)}"
    return ""


def unread_in(files: list[File]) -> list[str]:
    """What an export of a whole shelf carried along without reading."""
    contents = (json_files.fields(json_files.parse(file.data), say("The file"), None) for file in files)
    texts = (text for each in contents for text in json_files.items(each.get("unread", []), quoted("unread")))
    return [text for text in texts if isinstance(text, str)]


def characters_in(book: Book, files: list[File]) -> list[Character]:
    """All of them, or an error that names the file."""
    found: list[Character] = []
    for file in files:
        with within(file.name, NOT_IMPORTED):
            found += map(within_limits, load_shelf(file.data, book.characters))
    if len(found) > MOST_AT_ONCE:
        raise RuleError(
            say(
                "{most} characters can be imported at once, not {number}.",
                most=MOST_AT_ONCE,
                number=in_figures(len(found)),
            )
        )
    return found


def file_name(character: Character) -> str:
    """Letters, digits, and the marks that are the vowels of many scripts."""
    kept = (each if category(each)[0] in "LMN" else " " for each in character.name.casefold())
    return ("-".join("".join(kept).split()) or character.game) + ".json"
