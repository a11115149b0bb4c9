"""The invitations that the reader has written, in storage.

Each thing to try and each question has a key to itself, so that undoing one undoes nothing else.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from macros.features.invitations.invitation import KINDS, Invitation, read_invitation
from macros.kit import Visit
from macros.kit.for_features import RuleSet, Storage, read_rule_set, saved_rules
from rules_py.core import RuleError, Rules, json_files

FOLDER, PARTS = "invitation/", "invitation-part/"

Fields = dict[str, str]

HEAD = {"title": "", "message": ""}
BLANK = {
    "thing": {"text": "", "link": ""},
    "question": {"text": "", "kind": "text", "choices": "", "low": "", "high": ""},
}


def fields_at(storage: Storage, key: str, blank: Fields) -> Fields | None:
    """The fields that are stored under a key, or None if this edition cannot read them."""
    with suppress(ValueError):
        found = json.loads(storage.get(key) or "")
        is_whole = isinstance(found, dict) and found.keys() == blank.keys()
        if is_whole and all(isinstance(text, str) for text in found.values()):
            return found if found.get("kind", "text") in KINDS else None
    return None


def titles(storage: Storage) -> dict[str, str]:
    """The title of each invitation that the reader has written, by its id, the latest first."""
    heads = {key: fields_at(storage, key, HEAD) for key in reversed(storage.under(FOLDER))}
    return {key.removeprefix(FOLDER): head["title"] for key, head in heads.items() if head}


def choices_typed(text: str) -> list[str]:
    """The choices in a text: one to a line, with or without bullets, or split at commas or slashes."""
    lines = text.splitlines() if "\n" in text.strip() else re.split(r"[;/]|,(?!\d{3})", text)
    return [choice for line in lines if (choice := re.sub(r"^\s*[-*•]\s", "", line).strip())]


class Draft:
    """An invitation that is being written. One with no id yet is stored when something is first put in it."""

    def __init__(self, visit: Visit, id: str) -> None:
        self.visit, self.id, self._storage = visit, id, visit.storage
        self.key, self._start = FOLDER + id, f"{PARTS}{id}/"
        self.rules_key = f"{self._start}rules"

    @property
    def head(self) -> Fields:
        return fields_at(self._storage, self.key, HEAD) or HEAD

    def stored_keys(self) -> list[str]:
        return [self.key, *(key for key in self._storage.under(PARTS) if key.startswith(self._start))]

    def key_of(self, item: str) -> str:
        return self._start + item

    def items(self, kind: str) -> dict[str, Fields]:
        """Its things or its questions, each under a name such as `thing-ID`, the oldest first."""
        keys = (key for key in self.stored_keys() if key.startswith(self.key_of(f"{kind}-")))
        found = {key: fields_at(self._storage, key, BLANK[kind]) for key in keys}
        return {key.removeprefix(self._start): fields for key, fields in found.items() if fields}

    def put(self, key: str, fields: Fields) -> None:
        self._storage.put(key, json_files.compact(fields))

    @property
    def sent_rules(self) -> Rules | None:
        with suppress(RuleError):
            if file := self._storage.get(self.rules_key):
                return read_rule_set(self.visit.book, file).rules
        return None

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
