"""One event: the widget is loaded, changed and saved, and what that replaced becomes a step of undo."""

from binascii import a2b_base64
from collections.abc import Callable, Mapping
from typing import Any

from macros.kit._addresses import TO_SLOT
from macros.kit._history import STEPS, Step
from macros.kit._keeper import Keeper
from macros.kit._kept import Slot
from macros.kit._links import LinkError, NewerLinkError, digest
from macros.kit._noting import start_note
from macros.kit._opening import open_link
from macros.kit._snapshots import holders, snapshot, twin
from macros.kit._storage import folder_of
from macros.kit._undoing import undo
from macros.kit._visit import Effects, File, Notice
from macros.kit._widget import Widget
from macros.kit._wording import say
from rules_py.core import RuleError

Event = Mapping[str, Any]

_PAUSE_MS = 3000  # presses on one stepper are one step, until a pause this long
_UNTIL_FINISHED = 2**53


def after(event: Event, keeper: Keeper) -> Widget:
    """The widget as an event leaves it. One that is refused changes nothing."""
    visit, slot = keeper.visit, keeper.slot.name
    try:
        return _carry_out(event, keeper)
    except RuleError as error:
        visit.storage.drop_writes()
        keeper.tab.slot, update = slot, visit.effects.update
        widget = keeper.load(keeper.slot)
        visit.notice, visit.effects.update = Notice("error", str(error)), update
        return widget


def _carry_out(event: Event, keeper: Keeper) -> Widget:
    action, value, slot = event["action"], event.get("value", ""), keeper.slot
    if action == "open":
        return _open(value, keeper, is_return=event.get("again", False))
    if action == "start-afresh":  # without loading it, which may be what fails
        keeper.visit.name_step(say("Went back to the example."))
        keeper.visit.storage.put(slot.key, None)
        keeper.tab.passing.fleeting = {}
        _add_step(keeper, slot, slot)
        return keeper.load(keeper.slot)
    widget = keeper.load(slot)
    if action == "show":
        return widget
    if action in ("change", "files", "note") or _handler(widget, action):
        return _change(event, widget, keeper)
    history = keeper.history(slot)
    if action in ("undo", "take-back", *(history[key].button for key in history.done())):
        undo(keeper, value)
    elif action in ("undo-undo", "redo"):
        undo(keeper, value, redo=True)
    elif action == "close-link":
        _turn_to(keeper.own.called(value) if value else keeper.own, keeper)
    elif not action.startswith("un"):  # such a button is an Undo whose step has gone
        raise AttributeError(f"{type(widget).__name__} has no method on_{action} for its button {action!r}.")
    return keeper.load(keeper.slot)


def _turn_to(slot: Slot, keeper: Keeper) -> None:
    keeper.tab.slot, keeper.tab.passing.fleeting = slot.name, {}
    keeper.come_back_to(keeper.slot)


def _handler(widget: Widget, action: str) -> Callable[[Any], None] | None:
    """The widget's own method for an action, or else the first of its parts'."""
    method = f"on_{action.replace('-', '_')}"
    return next((getattr(each, method) for each in holders(widget).values() if hasattr(each, method)), None)


def _field_of(event: Event) -> str:
    """The one field that an event edits, if any."""
    if event["action"] == "step":
        return str(event["value"].partition("=")[0])
    return next(iter(event["changes"])) if len(event.get("changes", ())) == 1 else ""


def _change(event: Event, widget: Widget, keeper: Keeper) -> Widget:
    visit, slot, action, field = keeper.visit, keeper.slot, event["action"], _field_of(event)
    before, history, joins = snapshot(widget), keeper.history(slot), None
    if field and (done := history.done()):
        last = history[done[-1]]
        is_open = visit.now < last.open_until and (action == "step") == (last.open_until < _UNTIL_FINISHED)
        if is_open and (last.field, last.tab) == (field, keeper.tab.id):
            joins, visit.step_keys = done[-1], history.keys_of(done[-1])
    visit.effects = Effects()
    _apply(event, widget)
    widget.review()
    is_changed = snapshot(widget) != before or bool(visit.storage.writes) or action == "change"
    if action == "tick":  # which is the widget's own doing, and no step
        if is_changed:
            keeper.save(widget, slot)
        return widget
    if not is_changed or (
        not visit.storage.writes and not joins and not widget.greeting and snapshot(widget) == before
    ):
        return widget
    widget.greeting = None
    if field in widget.form.inputs and not visit.step.words:
        visit.name_step(say("Changed “{field}”.", field=widget.form.inputs[field].label), quietly=True)
    now = keeper.own if widget.shows_stored is not None and not widget.previews() else slot
    if not visit.step.quietly:
        keeper.put_aside(slot)
    seen = keeper.as_this_tab_had_it(slot)
    _save(widget, before, now, keeper)
    open_until = _UNTIL_FINISHED if event.get("typing") else visit.now + _PAUSE_MS if action == "step" else 0
    _add_step(keeper, slot, now, joins, seen, field=field, open_until=open_until)
    return widget


def _apply(event: Event, widget: Widget) -> None:
    action, form = event["action"], widget.form
    if action != "tick":
        form.being_typed = ""
    if action == "change":
        for name, text in event["changes"].items():
            form.being_typed = name if event.get("typing") else ""
            if form.being_typed and form.must_wait(name):
                form.typed[name] = text
            elif name == "called":
                form.enter(name, text)
            else:
                widget.change(name, text)
    elif action == "note":
        start_note(widget)
    elif handler := _handler(widget, action):
        files = [File(file["name"], a2b_base64(file["data"])) for file in event.get("files", ())]
        handler(files or event.get("value", ""))


def _save(widget: Widget, before: Mapping[str, Any], slot: Slot, keeper: Keeper) -> None:
    """A value that could not be read back refuses the event. One that is half typed stays only a draft."""
    state, form, storage = snapshot(widget), widget.form, keeper.visit.storage
    values, typing = state["values"], form.being_typed
    for name, text in values.items():
        if text != before["values"].get(name):
            form.inputs[name].read(text)
    if typing in form.inputs and typing in form.typed and form.limit(typing):
        kept = keeper.kept(slot)
        last = (kept.snapshot if kept else before)["values"]
        values[typing] = last.get(typing, form.inputs[typing].write(form.inputs[typing].default))
    if slot.name and not storage.peek(slot.key):
        keeper.make_room()
    if slot == keeper.own and state == snapshot(twin(widget)):
        storage.put(slot.key, None)
    else:
        keeper.save(widget, slot, state, is_touched=True)
    keeper.tab.slot = slot.name
    keeper.come_back_to(slot)


def _add_step(
    keeper: Keeper,
    before: Slot,
    now: Slot,
    joins: str | None = None,
    seen: Mapping[str, str] = {},
    **more: Any,
) -> None:
    visit, history = keeper.visit, keeper.history(now)
    replaced = {key: text for key, text in visit.storage.replaced.items() if folder_of(key) != STEPS}
    if visit.step.final:
        history.clear()
    elif replaced or joins:
        # Its state is put back even if this event left it alone, since a tick may yet change it.
        replaced.setdefault(now.key, visit.storage.peek(now.key))
        log = max(visit.storage.logs & set(map(folder_of, replaced)), default="")
        step = Step(now.key, before.key, keeper.tab.id, visit.step.words, visit.step.button, log, **more)
        key = history.add(step, {**replaced, **seen}, joins)
        keeper.tab.passing.in_view = "" if visit.step.quietly else key


def _open(fragment: str, keeper: Keeper, *, is_return: bool) -> Widget:
    """A link has a slot of its own, unless all that it does is add to what the reader has stored."""
    visit, tab, name = keeper.visit, keeper.tab, digest(fragment.rpartition("#")[2], 6)
    if is_return and name in tab.opened:
        tab.slot = tab.opened[name]
        return keeper.load(keeper.slot)
    tab.passing.fleeting = {}
    try:
        link = visit.book.links.read(fragment)
        if TO_SLOT in link.inputs and link.id == visit.id:
            _turn_to(keeper.own.called(link.inputs[TO_SLOT]), keeper)
            return keeper.load(keeper.slot)
        widget = keeper.example() if keeper.kind.shows_stored is None else keeper.load(keeper.own)
        visit.effects.update = visit.book.is_older_than(link.edition)
        before = snapshot(widget)
        open_link(link, widget)
    except LinkError as error:
        visit.effects.update |= isinstance(error, NewerLinkError)
        raise RuleError(say("{why} What is shown below did not come from the link.", why=error)) from error
    if widget.shows_stored is not None and not widget.previews():
        visit.notice, widget.greeting = widget.notice, None
        _save(widget, before, keeper.own, keeper)
        _add_step(keeper, keeper.own, keeper.own)
    else:
        if (kept := keeper.kept(keeper.slot)) and kept.is_touched and kept.under_way and widget.greeting:
            put_aside = say("The one that you had under way is put aside.")
            widget.greeting = widget.greeting._replace(text=f"{widget.greeting.text} {put_aside}")
        keeper.make_room()
        tab.slot = visit.new_key("")
        is_sent = bool(link.outcome) and not widget.link_from
        keeper.save(widget, keeper.own.called(tab.slot), is_sent=is_sent, is_touched=False)
    tab.opened[name] = keeper.slot.name
    return widget
