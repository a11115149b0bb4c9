"""What a widget knows of the browser that it stands in, and what it can ask of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from macros import _base62 as base62


class File(NamedTuple):
    name: str
    data: bytes


def apply(changes: Mapping[str, str | None], to: dict[str, str]) -> None:
    for key, value in changes.items():
        if value is None:
            to.pop(key, None)
        else:
            to[key] = value


class Storage:
    """The browser's storage. One answer's `writes` are saved all together or not at all."""

    def __init__(self, stored: Mapping[str, str] | None = None, *, failing: bool = False) -> None:
        self._stored, self.failing = stored or {}, failing
        self.writes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self.writes[key] if key in self.writes else self._stored.get(key)

    def under(self, folder: str) -> dict[str, str]:
        """In the order of their keys."""
        keys = sorted({key for key in (*self._stored, *self.writes) if key.startswith(folder)})
        return {key: value for key in keys if (value := self.get(key)) is not None}

    def put(self, key: str, value: str | None) -> None:
        """None removes the key."""
        if value != self.get(key):
            self.writes[key] = value


@dataclass
class Visit:
    """`entropy` is the only source of chance, and `now` is in milliseconds.

    `effects` go back with the answer.
    """

    id: str
    page: str
    site: str = ""
    entropy: int = 0
    now: int = 0
    storage: Storage = field(default_factory=Storage)
    rule_texts: Mapping[str, str] = field(default_factory=dict)
    effects: dict[str, Any] = field(default_factory=dict)
    _keys_made: int = 0

    def new_key(self, folder: str) -> str:
        """Keys sort by age. No two tabs make the same one, so neither overwrites the other's work."""
        self._keys_made += 1
        parts = ((self.now, 8), (self._keys_made, 3), (self.entropy, 5))
        return folder + "".join(base62.write_number(number, width) for number, width in parts)

    def download(self, name: str, text: str, type: str = "application/json") -> None:
        self.effects["download"] = {"name": name, "type": type, "text": text}
