"""The invitations that the reader has written, in storage.

Each thing to try and each question has a key to itself, so that undoing one undoes nothing else.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from macros.features.invitations.invitation import KINDS, Invitation, read_invitation
from macros.kit import Book, Visit, say
from macros.kit.for_features import KindOfRecord, RuleSet, read_rule_set, saved_rules
from rules_py.core import RuleError, Rules, json_files

Fields = dict[str, str]

HEAD = {"title": "", "message": ""}
BLANK = {
    "thing": {"text": "", "link": ""},
    "question": {"text": "", "kind": "text", "choices": "", "low": "", "high": ""},
}

_BETWEEN_CHOICES = r"[;/\u060c\u3001\uff0c]|(?<!\d),|,(?!\d)"  # with the Arabic and East Asian commas


def _fields_in(text: str, *blanks: Fields) -> Fields:
    with suppress(ValueError):
        found = json.loads(text)
        is_whole = isinstance(found, dict) and any(found.keys() == blank.keys() for blank in blanks)
        if (
            is_whole
            and all(isinstance(each, str) for each in found.values())
            and found.get("kind", "text") in KINDS
        ):
            return dict(found)
    raise RuleError(say("This is no part of an invitation."))


def _read_part(book: Book, text: str) -> Fields | RuleSet:
    with suppress(RuleError):
        return _fields_in(text, *BLANK.values())
    return read_rule_set(book, text)


def _name_part(part: Fields | RuleSet) -> str:
    if isinstance(part, RuleSet):
        return say("the house rules of an invitation")
    return say("“{text}”, in an invitation", text=part["text"])


HEADS = KindOfRecord(
    "invitation/",
    lambda _, text: _fields_in(text, HEAD),
    counted=lambda count: say(
        "{count} invitation of your own", "{count} invitations of your own", count=count
    ),
    name=lambda head: say("the invitation “{title}”", title=head["title"]),
)
PARTS = KindOfRecord("invitation-part/", _read_part, name=_name_part)


def titles(visit: Visit) -> dict[str, str]:
    """The title of each invitation that the reader has written, by its id, the latest first."""
    return {key.removeprefix(HEADS.place): head["title"] for key, head in reversed(HEADS.all(visit).items())}


def choices_typed(text: str) -> list[str]:
    """The choices in a text: one to a line, with or without bullets, or split at commas or slashes.

    A comma between digits is part of a figure, as in 1,5 or 1,000, unless nothing else parts the choices.
    """
    between = _BETWEEN_CHOICES if re.search(_BETWEEN_CHOICES, text) else r",(?!\d{3})"
    lines = text.splitlines() if "\n" in text.strip() else re.split(between, text)
    return [choice for line in lines if (choice := re.sub(r"^\s*[-*•]\s", "", line).strip())]


class Draft:
    """An invitation that is being written. One with no id yet is stored when something is first put in it."""

    def __init__(self, visit: Visit, id: str) -> None:
        self.visit, self.id, self._storage = visit, id, visit.storage
        self.key, self._start = HEADS.place + id, f"{PARTS.place}{id}/"
        self.rules_key = f"{self._start}rules"

    @property
    def head(self) -> Fields:
        return HEADS.at(self.visit, self.key) or HEAD

    def stored_keys(self) -> list[str]:
        return [self.key, *self._storage.under(self._start)]

    def key_of(self, item: str) -> str:
        return self._start + item

    def items(self, kind: str) -> dict[str, Fields]:
        """Its things or its questions, each under a name such as `thing-ID`, the oldest first."""
        found = {key: PARTS.at(self.visit, key) for key in self._storage.under(self.key_of(f"{kind}-"))}
        return {
            key.removeprefix(self._start): fields
            for key, fields in found.items()
            if isinstance(fields, dict) and fields.keys() == BLANK[kind].keys()
        }

    def put(self, key: str, fields: Fields) -> None:
        self._storage.put(key, json_files.compact(fields))

    @property
    def sent_rules(self) -> Rules | None:
        sent = PARTS.at(self.visit, self.rules_key)
        return sent.rules if isinstance(sent, RuleSet) else None

    @property
    def rules(self) -> Rules:
        """The invitation's house rules, which follow the reader's own until it is first sent."""
        return self.sent_rules or saved_rules(self.visit).rules

    @property
    def settings(self) -> Mapping[str, Any]:
        """The house rules as they were sent, even one that is now the book's, so its answers add up."""
        if self.sent_rules is None:
            return self.rules.changes
        return dict(json.loads(self._storage.get(self.rules_key) or "").get("house_rules", {}))

    def fix_rules(self, rules: Rules) -> None:
        self._storage.put(self.rules_key, RuleSet("", rules).file())

    def finished(self) -> Invitation:
        """The draft as an invitation. It is read as a file would be, which says what is missing."""
        questions: list[dict[str, Any]] = [
            fields | {"choices": choices_typed(fields["choices"]) if fields["kind"] == "choice" else []}
            for fields in self.items("question").values()
        ]
        contents = {
            "format": 1,
            "id": self.id,
            **self.head,
            "house_rules": self.settings,
            "things": list(self.items("thing").values()),
            "questions": questions,
        }
        return read_invitation(json_files.compact(contents))
