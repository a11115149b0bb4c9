"""What a widget knows of the browser that it stands in, and what it can ask of it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from macros.kit import _base62 as base62
from macros.kit._book import Book
from macros.kit._storage import Storage


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Download:
    name: str
    text: str
    type: str = "application/json"


@dataclass(frozen=True)
class Again:
    """An action that the browser is to send back after so many milliseconds."""

    action: str
    after: int = 0


@dataclass(frozen=True)
class ForwardedEvent:
    """An event for another widget on the page."""

    to: str
    action: str
    value: str


@dataclass(frozen=True)
class GoTo:
    """A link's fragment, on the page of this book with which `address` ends, or else on the page `home`."""

    address: str
    home: str
    fragment: str


@dataclass(frozen=True)
class Share:
    words: str
    link: str


@dataclass
class Effects:
    """What an answer asks of the browser. `focus` and `reveal` name a `data-part`."""

    copy: str = ""
    share: Share | None = None
    download: Download | None = None
    print: bool = False
    focus: str = ""
    reveal: str = ""
    update: bool = False
    forward_event: ForwardedEvent | None = None
    again: Again | None = None
    go_to: GoTo | None = None
    figures: list[str | None] | None = None

    def asked_for(self) -> dict[str, Any]:
        return {name: effect for name, effect in asdict(self).items() if effect}


@dataclass
class Visit:
    """One answer's surroundings. `entropy` is the only source of chance, and `now` is in milliseconds."""

    book: Book
    widget: str
    id: str
    page: str
    site: str = ""
    entropy: int = 0
    now: int = 0
    storage: Storage = field(default_factory=Storage)
    rule_texts: Mapping[str, str] = field(default_factory=dict)
    effects: Effects = field(default_factory=Effects)
    began: int = 0  # when the page was last loaded
    was_as_sent: bool = False  # whether the widget showed just what a link held, before this event
    _keys_made: int = 0

    def new_key(self, folder: str) -> str:
        """Keys sort by age. No two tabs make the same one, so neither overwrites the other's work."""
        self._keys_made += 1
        parts = ((self.now, 8), (self._keys_made, 3), (self.entropy, 5))
        return folder + "".join(base62.write_number(number, width) for number, width in parts)
