"""Long random walks through every widget, with a digest of what the reader saw at each step.

After a change that readers are meant to see, record them again with `python -m tests.released.walks`.
Give it a folder, and it writes every step out there instead, to be compared with another checkout's.
"""

import json
import random
import re
import sys
import zlib
from html.parser import HTMLParser
from pathlib import Path

from tests.player import HOSTILE, TYPED, Player, read_link
from tests.released import HERE, KEPT

RECORD = HERE / "walks.json"
STEPS = 120

# Each walk's widget, its page's arguments, and whether the reader has the released storage.
WALKS = {
    "task": ("task", {}, False),
    "task, wounded": ("task", {"cap": 6, "top": "KS 4D 9D"}, True),
    "contest": ("contest", {}, False),
    "spell": ("spell", {"verb": "change", "size": "person"}, True),
    **{f"odds of {of}": ("odds", {"of": of}, True) for of in ("task", "contest", "wounds", "spell")},
    "duel": ("duel", {"seed": 5}, False),
    "duel of friends": ("duel", {"players": "friend", "rival_kind": "band"}, False),
    "duel with a party": ("duel", {"level": "strong"}, True),
    "fray": ("fray", {"seed": 5}, False),
    "fray with a party": ("fray", {}, True),
    "faerie builder": ("faerie-builder", {}, False),
    "faerie builder with a shelf": ("faerie-builder", {}, True),
    "pupil builder": ("pupil-builder", {}, False),
    "pupil builder with a shelf": ("pupil-builder", {}, True),
    "check": ("check", {}, False),
    "wand duel": ("check", {"mode": "wands"}, False),
    "wand duel with a party": ("check", {"mode": "wands"}, True),
    "npc": ("npc", {}, False),
    "lesson": ("procedure", {}, False),
    "scramble": ("procedure", {"kind": "scramble"}, True),
    "mystery": ("mystery", {}, False),
    "mission": ("mission", {}, False),
    "house rules": ("house-rules", {}, True),
    "lab of duels": ("lab", {"duels": 4}, False),
    "lab of spells": ("lab", {"duels": 4, "of": "spell"}, True),
    "notes": ("notes", {}, True),
    "margin": ("margin", {}, True),
    "table": ("table", {}, True),
}

_SHOWN = ("class", "href", "value", "name", "selected", "checked", "disabled", "placeholder", "style", "d")


class _Picture(HTMLParser):
    """The words and marks of a widget, and its controls."""

    def __init__(self, html):
        super().__init__()
        self.lines, self.buttons, self.fields = [], [], []
        self.feed(re.sub(r'<svg viewBox="0 0 60 84".*?</svg>', "", html))  # a card's face is slow to parse

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        shown = {
            name: " ".join((value or "").split())
            for name, value in sorted(attrs.items())
            if name in _SHOWN or name.startswith(("data-", "aria-"))
        }
        self.lines.append(f"<{tag} {shown}")
        if "data-action" in attrs and "disabled" not in attrs:
            self.buttons.append((attrs["data-action"], attrs.get("value", "")))
        elif "name" in attrs:
            texts = {"checkbox": ["on", ""], "radio": [attrs.get("value")]}.get(attrs.get("type"))
            self.fields.append((attrs["name"], texts or ([] if tag == "select" else [*TYPED, HOSTILE])))
        elif tag == "option":
            self.fields[-1][1].append(attrs["value"])

    def handle_data(self, text):
        self.lines += [" ".join(text.split())] if text.strip() else []


def _unpacked(text):
    """Two builds of zlib may pack one link differently."""
    return re.sub(
        r"play1W\w+", lambda link: json.dumps(read_link(link[0]), default=str, sort_keys=True), text
    )


def _sorted(text):
    return json.dumps(json.loads(text), sort_keys=True) if text and text.startswith("{") else text


def walk(name):
    """What the reader saw, and what was saved, at each step."""
    widget, arguments, has_storage = WALKS[name]
    storage = dict(KEPT["storage"]) if has_storage else {}
    player, chance = Player(widget, storage=storage, **arguments), random.Random(name)
    for step in range(STEPS):
        picture, answer = _Picture(player.html), player.answer
        asked = {effect: answer.get(effect) for effect in ("copy", "download", "print", "focus", "again")}
        asked["download"] = asked["download"] and {
            part: asked["download"][part] for part in ("name", "type", "text")
        }
        saved = {key: _sorted(text) for key, text in sorted(answer.get("save", {}).items())}
        yield _unpacked("\n".join([*picture.lines, json.dumps([asked, saved], ensure_ascii=False)]))
        if widget == "margin" and step % 8 == 0:
            player.send("write", value="faerie-duel")
        elif not picture.buttons:
            return
        elif answer.get("copy") and chance.random() < 0.5:
            player.open(answer["copy"])
        elif picture.fields and chance.random() < 0.25:
            field, texts = chance.choice(picture.fields)
            player.send("change", changes={field: chance.choice(texts)})
        else:
            # By kind of button first, so that the steppers do not crowd out the rest.
            action = chance.choice(sorted({action for action, _ in picture.buttons}))
            player.send(
                action, value=chance.choice([value for each, value in picture.buttons if each == action])
            )


def digests(name):
    return [f"{zlib.crc32(seen.encode()) & 0xFFFF:04x}" for seen in walk(name)]


if __name__ == "__main__":
    if sys.argv[1:]:
        for name in sys.argv[2:] or WALKS:
            steps = (f"STEP {number}\n{seen}\n" for number, seen in enumerate(walk(name)))
            Path(sys.argv[1], f"{name}.txt").write_text("".join(steps), encoding="utf-8")
    else:
        RECORD.write_text(json.dumps({name: " ".join(digests(name)) for name in WALKS}, indent=0) + "\n")
