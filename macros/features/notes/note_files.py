"""Playtesters' notes, and the files and links that carry them. The manual's page on formats lays them out."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from macros.kit import Book
from macros.kit.for_features import LONGEST_LINK, is_in_this_book, links_in
from rules_py.core import RuleError, json_files, one_of, quoted, slug

KINDS = ("unclear", "unbalanced", "broken", "loved")
LARGEST_FILE = 20 * json_files.MEGABYTE
LONGEST_TEXT = 5000

_LONGEST_LINE = 200
_COST_OF_A_BAD_LINK = 20_000  # it may have unpacked to far more before it was refused


class Note(NamedTuple):
    """`digest` is of the rule's text as its writer read it. `link` starts from the book's front page."""

    id: str
    writer: str
    rule: str
    kind: str
    text: str
    edition: str
    digest: str
    house_rules: dict[str, str]
    link: str

    @property
    def identity(self) -> tuple[str, ...]:
        """A writer may sign the same note differently when they send it again."""
        return self.id, self.rule, self.kind, self.text, self.link

    @property
    def is_in_this_book(self) -> bool:
        return is_in_this_book(self.link)


def notes_file(notes: Iterable[Note]) -> dict[str, Any]:
    return {"format": 1, "notes": [note._asdict() for note in notes]}


def compact(notes: Iterable[Note]) -> str:
    return json_files.compact(notes_file(notes))


_rule_id = lru_cache(maxsize=1024)(slug)  # ten thousand notes name few rules


def _note(entry: object) -> Note:
    given = json_files.fields(entry, "It", Note._fields)
    parts: dict[str, Any] = {
        field: (json_files.text if field == "text" else json_files.line)(
            given.get(field, ""), f"Its “{field}”"
        )
        for field in Note._fields
        if field != "house_rules"
    }
    # A house rule that this edition lacks is still worth knowing of.
    parts["house_rules"] = {
        name: json_files.line(value, name)
        if isinstance(value, str)
        else str(json_files.whole(value, f"Its {quoted(name)}"))
        for name, value in json_files.pairs(
            given.get("house_rules", json_files.EMPTY_OBJECT), "Its “house_rules”"
        )
    }
    for field, value in parts.items():
        longest = {
            "text": LONGEST_TEXT,
            "house_rules": LONGEST_TEXT,
            "link": LONGEST_LINK + _LONGEST_LINE,
        }.get(field, _LONGEST_LINE)
        if len(str(value)) > longest:
            raise RuleError(f"Its “{field}” may be {longest:,} characters long, not {len(str(value)):,}.")
    if not parts["rule"]:
        raise RuleError("It names no “rule”.")
    parts["rule"] = _rule_id(parts["rule"])
    if parts["kind"] not in KINDS:
        parts["kind"] = one_of(KINDS, parts["kind"], "Its “kind”")
    return Note(**parts)


def notes_in_file(file: str | bytes) -> list[Note]:
    contents = json_files.parse(file, LARGEST_FILE)
    if "notes" not in json_files.fields(contents, "A file of notes", None):
        raise RuleError("The file holds no “notes”.")
    given = json_files.versioned(contents, "A file of notes", "notes")
    return json_files.each(given["notes"], "“notes”", "Note", _note)


def notes_in_links(book: Book, fragments: list[str]) -> tuple[list[Note], list[str]]:
    """The notes in those that hold any, and what is wrong with each of the rest."""
    notes: list[Note] = []
    faults: list[str] = []
    room = LARGEST_FILE
    for number, fragment in enumerate(fragments, 1):
        if room < 0:
            limit = f"{LARGEST_FILE // json_files.MEGABYTE} MB"
            return notes, [f"Links from {number} on: Together they unpack to over {limit}.", *faults]
        try:
            link = book.links.read(fragment)
            room -= sum(map(len, link.inputs.values()))
            if link.widget != "notes":
                raise RuleError(f"It is a link to a {quoted(link.widget)}, and holds no notes.")
            notes += notes_in_file(link.inputs["sent"]) if "sent" in link.inputs else []
        except RuleError as error:
            room -= _COST_OF_A_BAD_LINK
            faults.append(f"Link {number}: {error}")
    return notes, faults


def notes_in(book: Book, file: bytes) -> tuple[list[Note], list[str]]:
    """From a file of notes, or any text with links in it. The second is the links that were passed over."""
    text = json_files.text_of(file, LARGEST_FILE)
    try:
        return notes_in_file(text), []
    except RuleError:
        fragments = links_in(text)
        notes, faults = notes_in_links(book, fragments)
        # A broken file of notes has links in it too, but only to what its writers saw.
        if not fragments or (not notes and text.lstrip().startswith("{")):
            raise
        return notes, faults
