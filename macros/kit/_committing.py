"""Saving what an event has made of a widget, with the step that would undo it."""

from collections.abc import Mapping
from typing import Any

from macros.kit._history import STEPS, UndoStep
from macros.kit._keeper import Keeper
from macros.kit._kept import Slot
from macros.kit._snapshots import snapshot, twin
from macros.kit._storage import folder_of
from macros.kit._widget import Widget

State = Mapping[str, Any]


def _whole_state(widget: Widget, before: State, last_saved: State) -> State:
    """A value that could not be read back refuses the event. One that is half typed stays only a draft."""
    state, form = snapshot(widget), widget.form
    values, typing = state["values"], form.being_typed
    for name, text in values.items():
        if text != before["values"].get(name):
            form.inputs[name].read(text)
    if (input := form.inputs.get(typing)) and input.limit and typing in form.typed:
        values[typing] = last_saved["values"].get(typing, input.write(input.default))
    return state


def commit(widget: Widget, before: State, keeper: Keeper, joins: str | None = None, **more: Any) -> None:
    """`before` is the widget as it was loaded, and `more` is for the `UndoStep`."""
    was, widget.greeting = keeper.slot, None
    slot = keeper.own if widget.shows_stored is not None and not widget.previews() else was
    kept, seen = keeper.kept(slot), keeper.as_this_tab_had_it(was)
    state = _whole_state(widget, before, kept.snapshot if kept else before)
    if not keeper.visit.step.quietly:
        keeper.put_aside(was)
    if slot.name and not kept:
        keeper.make_room()
    if slot == keeper.own and state == snapshot(twin(widget)):
        keeper.visit.storage.put(slot.key, None)
    else:
        keeper.save(widget, slot, state, is_touched=True)
    keeper.turn_to(slot)
    add_step(keeper, was, joins, seen, **more)


def add_step(
    keeper: Keeper, was: Slot, joins: str | None = None, seen: Mapping[str, str] = {}, **more: Any
) -> None:
    """For all that this event has written. `seen` has any text to go back to in place of the stored one."""
    visit, slot = keeper.visit, keeper.slot
    history, storage = keeper.history(slot), visit.storage
    replaced = {key: text for key, text in storage.replaced.items() if folder_of(key) != STEPS}
    if visit.step.final and not (joins := history.join_since(visit.step.since)):
        history.clear()
    elif replaced:
        # Its state is put back even if this event left it alone, since a tick may yet change it.
        replaced.setdefault(slot.key, storage.peek(slot.key))
        log = max(storage.logs & set(map(folder_of, replaced)), default="")
        step = UndoStep(slot.key, was.key, keeper.tab.id, visit.step.words, visit.step.button, log, **more)
        key = history.add(step, {**replaced, **seen}, joins)
        keeper.tab.passing.in_view = "" if visit.step.quietly else key
