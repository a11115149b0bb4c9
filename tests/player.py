"""Using a widget through the browser's own protocol, without a browser."""

import json
import random
from base64 import b64encode

from bs4 import BeautifulSoup

from macros._links import read as read_link  # noqa: F401
from macros._protocol import Reader
from macros._rules import RULES
from macros._widgets import widget_class
from macros._widgets.visit import apply

RULE_TEXTS = dict.fromkeys(RULES, "as-today")
NOW = 1_800_000_000_000


class Player:
    def __init__(self, widget, id=None, page="here/", setup=None, storage=None, **inputs):
        setup = widget_class(widget).setup_from(inputs) if setup is None else setup
        self.identity = {
            "widget": widget,
            "id": id or widget,
            "page": page,
            "setup": setup,
            "site": "https://x.test/",
        }
        self.reader, self.state, self.chance = Reader(json.dumps(RULE_TEXTS)), None, random.Random(1)
        self.transcript, self._told, self._clock = [], {}, NOW
        self.storage = {} if storage is None else storage  # two tabs share one
        self.send("show")

    def _now(self):
        """Later than all that is stored, and the same on every run."""
        self._clock = max(self._clock + 1, NOW + 1000 * len(self.storage))
        return self._clock

    def send(self, action, **event):
        entropy = self.chance.getrandbits(32)
        stored = {
            key: self.storage.get(key)
            for key in self._told | self.storage
            if self._told.get(key) != self.storage.get(key)
        }
        self._told = dict(self.storage)
        asked = {
            "state": self.state,
            "entropy": entropy,
            "now": self._now(),
            "stored": stored,
            "unsaved": False,
        }
        request = json.dumps({**self.identity, **asked, "event": {"action": action, **event}})
        answer = self.reader.answer(request)
        self.transcript.append((request, answer))
        self.answer = json.loads(answer)
        apply(self.answer.get("save", {}), to=self.storage)
        self.state, self.html, self._page = self.answer["state"], self.answer["html"], None
        return self

    @property
    def page(self):
        self._page = self._page or BeautifulSoup(self.html, "html.parser")
        return self._page

    def type(self, **changes):
        for name, text in changes.items():
            assert self.page.select(f'[name="{name}"]'), f"there is no field {name}"
            self.send("change", changes={name: str(text)})
        return self

    def press(self, action, value=None):
        buttons = self.page.select(f'button[data-action="{action}"]:not([disabled])')
        button = next((button for button in buttons if value in (None, button.get("value", ""))), None)
        assert button, f"there is no button {action} {value}"
        return self.send(action, value=button.get("value", ""))

    def give(self, **files):
        encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        return self.send(
            "files",
            files=[
                {"name": f"{name}.json", "data": b64encode(data).decode()} for name, data in encoded.items()
            ],
        )

    def link(self):
        return self.press("share").page.select_one("input[data-link]")["value"]

    def open(self, link):
        return self.send("open", value=link)

    def friend(self):
        """Someone else, on the same page."""
        return Player(*(self.identity[part] for part in ("widget", "id", "page", "setup")))

    def text(self, selector="*"):
        found = self.page if selector == "*" else self.page.select_one(selector)
        return " ".join(found.get_text().split()) if found else None

    def all(self, attribute):
        return [tag[attribute] for tag in self.page.select(f"[{attribute}]")]

    def value(self, name):
        field = self.page.select_one(f'[name="{name}"]')
        if field.name == "textarea":
            return field.text
        if field.get("type") == "radio":
            return self.page.select_one(f'[name="{name}"][checked]')["value"]
        return field.select_one("[selected]")["value"] if field.name == "select" else field["value"]

    def error(self, name):
        return self.text(f'.field:has([name="{name}"][aria-invalid]) .field-error')

    @property
    def notice(self):
        return self.text("[data-notice]")

    def result(self):
        """What two people with one link must both see."""
        return [self.all(name) for name in ("data-card", "data-outcome", "data-odds")], self.text(".steps")


TYPED = [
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
]
HOSTILE = '"><img src=x onerror=alert(1)>{{ 7*7 }}é'


def wander(player, steps, seed):
    """Press and type at random, as a restless reader might."""
    chance = random.Random(seed)
    for _ in range(steps):
        buttons = player.page.select("button[data-action]:not([disabled])")
        fields = player.page.select("[name]:not([type=file])")
        if not buttons + fields:
            return
        control = chance.choice(chance.choice([kind for kind in (buttons, buttons, fields) if kind]))
        if control.name == "button":
            player.send(control["data-action"], value=control.get("value", ""))
        else:
            options = [option["value"] for option in control.select("option")]
            texts = {"checkbox": ["on", ""], "radio": [control.get("value")]}.get(control.get("type"))
            player.send(
                "change", changes={control["name"]: chance.choice(options or texts or [*TYPED, HOSTILE])}
            )
        yield player


def players_of(site):
    """One for each widget in a built site."""
    for path in sorted(site.rglob("index.html")):
        html = path.read_text(encoding="utf-8")
        for tag in (
            BeautifulSoup(html, "html.parser").select("[data-widget]") if "data-widget" in html else ()
        ):
            yield Player(tag["data-widget"], tag["data-id"], tag["data-page"], json.loads(tag["data-setup"]))
