"""Reading the state that edition 0.1.0 left in an open tab, when all of it was inputs written as text."""

import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from macros.kit._state import FORMAT, remembered_in
from macros.kit._undo import Step

if TYPE_CHECKING:
    from macros.kit._widget import Widget


def migrated(old: Mapping[str, Any], widget: "Widget") -> dict[str, Any]:
    steps = list(_steps_in(old["values"]))
    if old["before_link"]:
        steps.append(Step("close-link", _snapshot(json.loads(old["before_link"]), widget), {}))
    return {"format": FORMAT, **_snapshot(old, widget), "undo": steps}


def _snapshot(old: Mapping[str, Any], widget: "Widget") -> dict[str, Any]:
    values, remembered = old["values"], {}
    for name, (_, kept) in remembered_in(widget).items():
        if (text := values.get(kept.was or name)) is None:
            continue
        if isinstance(kept.default, str | bool):
            remembered[name] = type(kept.default)(text)
        elif text:
            remembered[name] = json.loads(text) if text[0] in "[{" or text.isdigit() else text
    remembered |= {name: old[name] for name in ("as_sent", "notice", "link")}
    return {
        "values": {name: text for name, text in values.items() if name in widget.form.inputs},
        "typed": old["typed"],
        "remembered": remembered | {"own_choices": old["rules"], "from_sender": old["senders_rules"]},
    }


def _steps_in(values: Mapping[str, str]) -> Iterator[Step]:
    """What had been deleted or undone was a list of keys with their contents, or one key and a space."""
    for name, action in (("binned", "undelete"), ("undone", "redo")):
        if text := values.get(name):
            for key, contents in json.loads(text) if text.startswith("[") else [text.split(" ", 1)]:
                name = json.loads(contents).get("name")
                said = f"{name} is off the shelf." if name else "Deleted one."
                yield Step(action, None, {key: contents}, said if action == "undelete" else "")
