"""Using a widget through the browser's own protocol, without a browser."""

import json
import random
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, Self

import lxml.html
from bs4 import BeautifulSoup
from lxml.html import HtmlElement

from macros.kit import Book
from macros.kit._addresses import as_text
from macros.kit._base62 import read_number
from macros.kit._history import STEPS
from macros.kit._kept import STATES
from macros.kit._reader import Reader

TYPED = (
    "",
    "0",
    "1",
    "2",
    "3",
    "5",
    "9",
    "12",
    "20",
    "200",
    "-1",
    " 4 ",
    "x",
    "7♥ king of clubs",
    "KH 2S 9D",
)
"""What `wander` types."""
HOSTILE = '"><img src=x onerror=alert(1)>{{ 7*7 }}é'
"""Text that would do harm if a widget took it for HTML or for a template."""

_TABS = count()  # so that two that open at one moment have different ids
_A_DAY = 86_400_000
_ID_LENGTH = 16
_NOW = 1_800_000_000_000


def parsed(html: str) -> HtmlElement:
    return lxml.html.document_fromstring(f"<body>{html}")


def _new_reader(book: Book) -> Reader:
    """There are no pages here, so every rule's text has the one digest."""
    return Reader(book, dict.fromkeys(book.rules, "as-today"))


class Player:
    """One widget in one tab, used without a browser.

    Two players who are given the same `storage` are two tabs of one browser.
    """

    def __init__(
        self,
        book: Book,
        widget: str,
        /,
        id: str | None = None,
        page: str = "here/",
        setup: Mapping[str, str] | None = None,
        storage: dict[str, str] | None = None,
        **inputs: object,
    ) -> None:
        self.book, self.storage = book, {} if storage is None else storage
        setup = as_text(book, widget, inputs) if setup is None else setup
        self.identity: dict[str, Any] = {"widget": widget, "id": id or widget, "page": page, "setup": setup}
        self.state: str | None = None
        self.transcript: list[tuple[str, str]] = []
        self._reader = _new_reader(book)
        self._chance, self._clock = random.Random(1), _NOW
        self._told: dict[str, str] = {}
        self.answer: dict[str, Any] = {}
        self.send("show", arrived="anew")

    def _tick(self, event: object) -> int:
        """A time later than all that is stored. It is the same on every run, and differs between readers."""
        ids = (key.rpartition("/")[2] for key in self.storage)
        latest = max((id[:8] for id in ids if len(id) == _ID_LENGTH and id < "1"), default="0")
        self._clock = (
            max(self._clock, read_number(latest))
            + 1
            + zlib.crc32(str(event).encode("utf-8", "replace")) % 500
        )
        return self._clock

    def send(self, action: str, **event: object) -> Self:
        """Any event, whether or not the widget has a control for it."""
        keys = self._told | self.storage
        news = {key: self.storage.get(key) for key in keys if self._told.get(key) != self.storage.get(key)}
        if action == "show" and any(key.startswith(tuple(self.answer.get("reads", ()))) for key in news):
            event["changed"] = True
        request = {
            "site": "https://x.test/",
            **self.identity,
            "state": self.state,
            "entropy": self._chance.getrandbits(32) ^ (next(_TABS) if "arrived" in event else 0),
            "now": self._tick(event),
            "stored": news,
            "unsaved": False,
            "event": {"action": action, **event},
        }
        self.transcript.append((asked := json.dumps(request), self._reader.answer(asked)))
        self.answer = json.loads(self.transcript[-1][1])
        for key, text in self.answer.get("save", {}).items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        self._told = dict(self.storage)
        self.state, self.html = self.answer["state"], str(self.answer["html"])
        self._page: BeautifulSoup | None = None
        self._tree: HtmlElement | None = None
        return self

    @property
    def saved(self) -> dict[str, str]:
        """The storage, without the states of widgets and their steps of undo."""
        return {key: text for key, text in self.storage.items() if not key.startswith((STATES.place, STEPS))}

    def _without_cards(self) -> str:
        """Their drawings are most of the work of parsing it."""
        first, *rest = self.html.split('<svg viewBox="0 0 60 84"')
        return "<svg></svg>".join([first, *(part.partition("</svg>")[2] for part in rest)])

    @property
    def page(self) -> BeautifulSoup:
        """Without the drawings of cards."""
        if self._page is None:
            self._page = BeautifulSoup(self._without_cards(), "lxml")
        return self._page

    def tags(self, path: str, **names: Any) -> list[HtmlElement]:
        """The elements at an XPath, which are found ten times sooner than by a selector."""
        if self._tree is None:
            self._tree = parsed(self._without_cards())
        found: list[HtmlElement] = self._tree.xpath(path, **names)
        return found

    def _field(self, name: str) -> HtmlElement:
        fields = self.tags("//*[@name=$name]", name=name)
        assert fields, f"there is no field {name}"
        return fields[0]

    def type(self, **changes: object) -> Self:
        """Set the fields of these names."""
        for name, text in changes.items():
            self._field(name)
            self.send("change", changes={name: str(text)})
        return self

    def type_slowly(self, **changes: object) -> Self:
        """A letter at a time, and then leave the field."""
        for name, text in changes.items():
            for end in range(1, len(str(text)) + 1):
                self.send("change", changes={name: str(text)[:end]}, typing=True)
        return self.type(**changes)

    def reload(self, *, later: int = 1000) -> Self:
        """Start Python again, so many milliseconds `later`, with what the tab has kept."""
        self._reader, self._told = _new_reader(self.book), {}
        self._clock += later
        return self.send("show", arrived="back")

    def close_browser(self) -> Self:
        """Close the browser, and come back to the page next day in a new tab."""
        self.state = None
        return self.reload(later=_A_DAY)

    def press(self, action: str, value: str | None = None) -> Self:
        """Press the first button that has this action, and this value if one is given."""
        buttons = self.tags("//button[@data-action=$action][not(@disabled)]", action=action)
        button = next((button for button in buttons if value in (None, button.get("value", ""))), None)
        assert button is not None, f"there is no button {action} {value}"
        return self.send(action, value=button.get("value", ""))

    def give(self, **files: str | bytes) -> Self:
        """Choose files, each named after its argument."""
        encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        return self.send(
            "files",
            files=[
                {"name": f"{name}.json", "data": b64encode(data).decode()} for name, data in encoded.items()
            ],
        )

    def link(self) -> str:
        """The link that it would share."""
        return self.press("share").tags("//input[@data-link]")[0].attrib["value"]

    def open(self, link: str) -> Self:
        """Open a link in this widget."""
        return self.send("open", value=link)

    def friend(self) -> "Player":
        """Someone else, on the same page."""
        identity = self.identity
        return Player(self.book, identity["widget"], identity["id"], identity["page"], identity["setup"])

    def text(self, selector: str = "*") -> str | None:
        """The text of the first element that a CSS selector finds, or else of the whole widget."""
        found = self.page if selector == "*" else self.page.select_one(selector)
        return " ".join(found.get_text().split()) if found else None

    def all(self, attribute: str) -> list[str]:
        return [tag.attrib[attribute] for tag in self.tags(f"//*[@{attribute}]")]

    def value(self, name: str) -> str:
        field = self._field(name)
        if field.tag == "textarea":
            return field.text or ""
        if field.get("type") == "radio":
            field = self.tags("//*[@name=$name][@checked]", name=name)[0]
        return str((field.xpath(".//*[@selected]")[0] if field.tag == "select" else field).attrib["value"])

    def error(self, name: str) -> str | None:
        return self.text(f'.field:has([name="{name}"][aria-invalid]) .field-error')

    @property
    def notice(self) -> str | None:
        return next((" ".join(each.text_content().split()) for each in self.tags("//*[@data-notice]")), None)

    def result(self) -> tuple[list[list[str]], str | None]:
        """What two people with one link must both see."""
        return [self.all(name) for name in ("data-card", "data-outcome", "data-odds")], self.text(".steps")


def wander(player: Player, steps: int, seed: int) -> Iterator[Player]:
    """Press and type at random, as a restless reader might."""
    chance = random.Random(seed)
    for _ in range(steps):
        buttons, fields = player.tags("//button[@data-action][not(@disabled)]"), player.tags("//*[@name]")
        if not buttons + fields:
            return
        control = chance.choice(chance.choice([kind for kind in (buttons, buttons, fields) if kind]))
        if control.tag == "button":
            player.send(control.attrib["data-action"], value=control.get("value", ""))
        else:
            options = [option.attrib["value"] for option in control.iter("option")]
            texts = {"checkbox": ["on", ""], "radio": [str(control.get("value"))]}.get(
                str(control.get("type"))
            )
            typed: list[Any] = options or texts or [*TYPED, HOSTILE]
            player.send("change", changes={control.attrib["name"]: chance.choice(typed)})
        yield player
