"""What a widget knows of the browser that it stands in, and what it can ask of it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

import macros.kit._base62 as base62
from macros.kit._book import Book
from macros.kit._storage import Storage

_COUNTED = 27  # the digits of a key that count up, which leaves five to keep two tabs apart


class Notice(NamedTuple):
    """A message in a widget.

    `errata_since` is an edition, if the notice is to lead to what has changed since.
    """

    level: Literal["info", "warning", "error"]
    text: str
    errata_since: str = ""


class StepName(NamedTuple):
    words: str = ""
    quietly: bool = True
    final: bool = False
    button: str = "undo"
    since: str = ""


class WaysBack(NamedTuple):
    """What the kit offers under a widget. `undo` and `redo` have a step's words, or None if there is none.

    `to_own` is the words of the way out of a link, and `put_aside` each other fight, by its slot.
    """

    undo: str | None = None
    redo: str | None = None
    button: str = "undo"
    in_view: bool = False
    choices: Mapping[str, str] = {}  # for an undo that would overwrite something
    to_own: str = ""
    has_own: bool = False
    to_example: bool = False
    put_aside: Sequence[tuple[str, str]] = ()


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
    """An action that the browser is to send back after so many milliseconds.

    Give it to `visit.effects.again`.
    """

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
    borrowed_rules: str | None = None  # as `name=value`, standing in for the reader's own house rules
    effects: Effects = field(default_factory=Effects)
    notice: Notice | None = None
    link: str = ""  # the one that was just copied
    beside_link: int = 0  # how many characters went with it
    step: StepName = field(default_factory=StepName)
    step_keys: Collection[str] = ()  # those written so far, if this event carries on the last step
    ways_back: WaysBack = field(default_factory=WaysBack)
    _keys_made: int = 0

    def name_step(
        self, words: str, *, quietly: bool = False, final: bool = False, button: str = "undo", since: str = ""
    ) -> None:
        """Give this event its words beside Undo, which comes into view unless it is done `quietly`.

        A `final` step cannot be undone, and nor can any before it. With `since`, a key in storage, it is
        instead undone together with the step that wrote that key. `button` is its Undo's `data-action`.
        """
        self.step = StepName(str(words), quietly, final, button, since)

    def new_key(self, folder: str, after: str = "") -> str:
        """Keys sort by age, and `after` that one whatever the clock says. No two tabs make the same."""
        self._keys_made += 1
        parts = ((self.now, 8), (self._keys_made, 3), (self.entropy, 5))
        id = "".join(base62.write_number(number, width) for number, width in parts)
        if id <= (last := after.rpartition("/")[2]):
            place = base62.read_number(last.ljust(_COUNTED, "0")[:_COUNTED]) + 1
            id = base62.write_number(place, _COUNTED) + id[-5:]
        return folder + id
