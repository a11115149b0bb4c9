"""A widget's state as plain data, which the page keeps without reading."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from macros.kit._remembered import Remembered, remembered_by

if TYPE_CHECKING:
    from macros.kit._widget import Widget

FORMAT = 2


def remembered_in(widget: "Widget") -> dict[str, tuple[object, Remembered[Any]]]:
    """Each `Remembered` of the widget and its parts, with its holder. The steps of undo are kept apart."""
    holders = (holder for holder in (widget, *widget.parts) if holder is not widget.undo)
    return {name: (holder, kept) for holder in holders for name, kept in remembered_by(holder).items()}


def snapshot(widget: "Widget") -> dict[str, Any]:
    form = widget.form
    return {
        "values": {name: input.write(form.values[name]) for name, input in form.inputs.items()},
        "typed": dict(form.typed),
        "remembered": {
            name: kept.dump(getattr(holder, name)) for name, (holder, kept) in remembered_in(widget).items()
        },
    }


def restore(widget: "Widget", state: Mapping[str, Any]) -> None:
    widget.form.forget_typing(*widget.form.typed)
    for name, text in state["values"].items():
        widget.form.set_from_text(name, text)
    widget.form.typed = dict(state["typed"])
    for name, (holder, kept) in remembered_in(widget).items():
        data = state["remembered"].get(name)
        setattr(holder, name, kept.default if data is None else kept.load(data))


def write_state(widget: "Widget", drawn: str) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            **snapshot(widget),
            "undo": widget.undo.steps,
            "being_typed": widget.form.being_typed,
            "drawn": drawn,
        }
    )


def read_state(widget: "Widget", state: Mapping[str, Any]) -> None:
    if state["format"] != FORMAT:
        raise ValueError("The state is of another format.")
    restore(widget, state)
    widget.form.being_typed = state.get("being_typed", "")
    widget.undo.steps = type(widget.undo).steps.load(state["undo"])
    widget.rules  # noqa: B018 (house rules that this edition lacks raise here)
