"""A playtester's note, and the designer's mark on one."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from macros.features.invitations.reading import (
    LONGEST_LINE,
    entry_fields,
    its,
    line_of,
    required_line,
    settings_in,
    text_of,
)
from macros.kit.for_features import LONGEST_LINK, fingerprint, is_in_this_book
from rules_py.core import Phrase, RuleError, json_files, one_of, say, slug

KIND_LABELS = {
    "unclear": Phrase("Unclear", meaning="what a playtester found a rule"),
    "unbalanced": Phrase("Unbalanced", meaning="what a playtester found a rule"),
    "broken": Phrase("Broken", meaning="what a playtester found a rule"),
    "loved": Phrase("Loved", meaning="what a playtester found a rule"),
}
STATE_LABELS = {
    "open": Phrase("Open", meaning="the state of a note"),
    "fixed": Phrase("Fixed", meaning="the state of a note"),
    "declined": Phrase("Declined", meaning="the state of a note"),
    "removed": Phrase("Removed", meaning="the state of a note"),
}
KINDS = tuple(KIND_LABELS)
*STATES, REMOVED = STATE_LABELS
LONGEST_TEXT, LONGEST_REPLY = 5000, 1000


class Note(NamedTuple):
    """What a playtester said about one rule.

    `digest` is of the rule's text as its writer read it. `link` starts from the book's front page.
    `figures` has the book's own setting of each that its result used. Edition 0.1.0 recorded none.
    `heading` is the title, as it then was, of a rule that is a folder's heading.
    """

    id: str
    writer: str
    rule: str
    kind: str
    text: str
    edition: str
    digest: str
    house_rules: dict[str, str]
    link: str
    tester: str = ""
    figures: Mapping[str, str] | None = None
    heading: str = ""

    @property
    def fingerprint(self) -> str:
        """What tells one note from another. It leaves out the name, which a writer may change."""
        return _fingerprint(self.id, self.rule, self.kind, self.text, self.link)

    @property
    def person(self) -> str:
        """The writer's id, or failing that their name."""
        return self.tester or f"named {self.writer}"

    @property
    def is_in_this_book(self) -> bool:
        return is_in_this_book(self.link)

    def entry(self) -> dict[str, Any]:
        """The note for a file, with only the fields of format 1 if it needs no more."""
        unused = self._field_defaults.items()
        return {name: value for name, value in self._asdict().items() if (name, value) not in unused}


class Mark(NamedTuple):
    """What the designer has made of a note. Of two marks on one note, the one with the later `at` holds."""

    state: str = STATES[0]
    reply: str = ""
    at: int = 0


@lru_cache(maxsize=40_000)
def _fingerprint(*parts: str) -> str:
    return fingerprint(parts)


_rule_id = lru_cache(maxsize=1024)(slug)  # ten thousand notes name few rules


def note_in(entry: object) -> Note:
    given = entry_fields(entry, Note._fields)
    fields = ("id", "writer", "edition", "digest", "tester", "heading")
    lines = {field: line_of(given, field) for field in fields}
    rule, kind = required_line(given, "rule"), line_of(given, "kind")
    return Note(
        **lines,
        rule=_rule_id(rule),
        kind=kind if kind in KINDS else one_of(KINDS, kind, its("kind")),
        text=text_of(given, "text", LONGEST_TEXT),
        house_rules=settings_in(given, "house_rules"),
        link=line_of(given, "link", LONGEST_LINK + LONGEST_LINE),
        figures=settings_in(given, "figures") if "figures" in given else None,
    )


def mark_in(entry: object) -> tuple[str, Mark]:
    """Read a mark from a file, with the fingerprint of what it is on."""
    given = entry_fields(entry, ("on", *Mark._fields))
    if not re.fullmatch("[0-9A-Za-z]{12}", on := line_of(given, "on")):
        raise RuleError(say("Its “on” should be the 12 letters and digits that the book wrote there."))
    state = one_of(STATE_LABELS, line_of(given, "state") or STATES[0], its("state"))
    return on, Mark(
        state, text_of(given, "reply", LONGEST_REPLY), json_files.whole(given.get("at", "0"), its("at"))
    )
