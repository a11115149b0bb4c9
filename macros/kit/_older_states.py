"""Taking up what editions 0.1.0 and 0.2.0 kept of a widget: its state in a tab, or a link in storage."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from macros.kit._history import UndoStep
from macros.kit._keeper import UNREAD, Keeper, unread_notice
from macros.kit._kept import Slot
from macros.kit._opening import open_link
from macros.kit._remembered import remembered_by
from macros.kit._snapshots import holders, restore
from macros.kit._widget import Widget
from rules_py.core import RuleError, say

State = Mapping[str, Any]
LEFT_LINKS = "last/"


def take_up_link(keeper: Keeper) -> None:
    """A fray from the table, a mission or a mystery was kept as a link to itself."""
    visit = keeper.visit
    for key, address in visit.storage.under(LEFT_LINKS).items():
        if address.startswith(f"{visit.page}#play1W{visit.id.replace('-', 'H')}Z"):
            with suppress(RuleError):
                open_link(visit.book.links.read(address), widget := keeper.example())
                widget.greeting = None
                if not widget.is_under_way():
                    widget.house_rules.release()
                _keep(widget, keeper)
                visit.storage.put(key, None)


def take_up_state(text: str, keeper: Keeper) -> None:
    visit = keeper.visit
    try:
        state = json.loads(text)
        state = state if "format" in state else _as_format_2(state, keeper.example())
        if state["format"] != 2:
            raise ValueError("The state is of another format.")
        # What was put aside is the reader's own, and what is showing may have come from a link.
        for earlier in (step[1] for step in state["undo"] if step[0] == "close-link"):
            _keep(_restored(earlier, keeper), keeper)
        slot = _keep(_restored(state, keeper), keeper)
        for action, earlier, stored, words, *_ in state["undo"]:
            if action not in ("close-link", "undo-undo"):
                _add_step(keeper, slot, action, earlier, stored, words)
    except (ValueError, LookupError, TypeError, AttributeError):
        visit.storage.drop_writes()
        visit.storage.put(visit.new_key(UNREAD), text)
        keeper.tab.slot, visit.notice = None, unread_notice()


def _keep(widget: Widget, keeper: Keeper) -> Slot:
    """In the reader's own slot, if that is free."""
    is_free = not keeper.visit.storage.get(keeper.own.key)
    slot = keeper.own if is_free else keeper.own.called(keeper.visit.new_key(""))
    keeper.save(widget, slot)
    keeper.turn_to(slot)
    return slot


def _add_step(
    keeper: Keeper, slot: Slot, action: str, state: State | None, stored: State, words: str
) -> None:
    storage, replaced = keeper.visit.storage, dict(stored)
    if state:
        now = storage.peek(slot.key)
        keeper.save(_restored(state, keeper), slot)
        replaced[slot.key] = storage.peek(slot.key)
        storage.put(slot.key, now)
    is_undone = action == "redo"
    step = UndoStep(slot.key, slot.key, keeper.tab.id, words, "undo" if is_undone else action)
    keeper.history(slot).add_older(step, replaced, is_undone=is_undone)


def _restored(state: State, keeper: Keeper) -> Widget:
    """The parts of a widget shared one set of names, and None stood for the default."""
    widget, old = keeper.example(), state["remembered"]
    remembered = {
        start + name: old[name]
        for start, holder in holders(widget).items()
        for name in remembered_by(holder)
        if old.get(name) is not None
    }
    if old.get("as_sent"):
        remembered["greeting"] = old.get("notice")
    values = {name: text for name, text in state["values"].items() if name in widget.form.inputs}
    restore(widget, {**state, "values": values, "remembered": remembered})
    widget.review()
    return widget


def _as_format_2(old: State, widget: Widget) -> dict[str, Any]:
    """In format 1, all of it was inputs written as text."""
    steps: list[Any] = list(_steps_in(old["values"]))
    if old["before_link"]:
        steps.append(("close-link", _snapshot(json.loads(old["before_link"]), widget), {}, ""))
    return {"format": 2, **_snapshot(old, widget), "undo": steps}


def _snapshot(old: State, widget: Widget) -> dict[str, Any]:
    values, remembered = old["values"], {}
    for name, kept in (pair for holder in holders(widget).values() for pair in remembered_by(holder).items()):
        if (text := values.get(kept.was or name)) is None:
            continue
        if isinstance(kept.default, str | bool):
            remembered[name] = type(kept.default)(text)
        elif text:
            remembered[name] = json.loads(text) if text[0] in "[{" or text.isdigit() else text
    remembered |= {"as_sent": old["as_sent"], "notice": old["notice"]}
    remembered |= {"own_choices": old["rules"], "from_sender": old["senders_rules"]}
    return {"values": values, "typed": old["typed"], "remembered": remembered}


def _steps_in(values: Mapping[str, str]) -> Iterator[tuple[str, None, dict[str, str], str]]:
    """What had been deleted or undone was a list of keys with their contents, or one key and a space."""
    for name, action in (("binned", "undelete"), ("undone", "redo")):
        if text := values.get(name):
            for key, contents in json.loads(text) if text.startswith("[") else [text.split(" ", 1)]:
                name = json.loads(contents).get("name")
                said = say("{name} is off the shelf.", name=name) if name else say("Deleted one.")
                yield action, None, {key: contents}, said if action == "undelete" else ""
