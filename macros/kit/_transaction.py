"""One event: the widget is loaded, changed and saved, and what that replaced becomes a step of undo."""

from binascii import a2b_base64
from collections.abc import Callable, Mapping
from typing import Any

from macros.kit._addresses import TO_SLOT
from macros.kit._committing import add_step, commit
from macros.kit._keeper import Keeper
from macros.kit._links import Link, LinkError, NewerLinkError, checksum
from macros.kit._noting import start_note
from macros.kit._opening import open_link
from macros.kit._snapshots import holders, snapshot
from macros.kit._undoing import undo
from macros.kit._visit import Effects, File, GoTo, Notice, Visit
from macros.kit._widget import Widget
from rules_py.core import RuleError, say

Event = Mapping[str, Any]

_PAUSE_MS = 3000  # presses on one stepper are one step, until a pause this long
_UNTIL_FINISHED = 2**53
_TO_PLAY = "to-play"  # the `data-part` to which the book's own links scroll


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
    if action == "open" and not keeper.kind.kept_in_tab:
        return _open(value, keeper, is_return=event.get("again", False))
    if action == "start-afresh":  # without loading it, which may be what fails
        keeper.visit.name_step(say("Went back to the example."))
        keeper.visit.storage.put(slot.key, None)
        keeper.tab.passing.fleeting = {}
        add_step(keeper, slot)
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
        keeper.tab.passing.fleeting = {}
        keeper.turn_to(keeper.own.called(value) if value else keeper.own)
    elif not action.startswith("un"):  # such a button is an Undo whose step has gone
        raise AttributeError(f"{type(widget).__name__} has no method on_{action} for its button {action!r}.")
    return keeper.load(keeper.slot)


def _handler(widget: Widget, action: str) -> Callable[[Any], None] | None:
    """The widget's own method for an action, or else the first of its parts'."""
    method = f"on_{action.replace('-', '_')}"
    return next((getattr(each, method) for each in holders(widget).values() if hasattr(each, method)), None)


def _field_of(event: Event) -> str:
    """The one field that an event edits, if any."""
    if event["action"] == "step":
        return str(event["value"].partition("=")[0])
    return next(iter(event["changes"])) if len(event.get("changes", ())) == 1 else ""


def _step_joined_by(event: Event, keeper: Keeper) -> str | None:
    """The last step, if this event is more typing in its field, or one more press of its stepper."""
    history = keeper.history(keeper.slot)
    for key in history.done()[-1:]:
        last = history[key]
        is_alike = (event["action"] == "step") == (last.open_until < _UNTIL_FINISHED)
        if (
            is_alike
            and keeper.visit.now < last.open_until
            and (last.field, last.tab) == (_field_of(event), keeper.tab.id)
        ):
            return key
    return None


def _change(event: Event, widget: Widget, keeper: Keeper) -> Widget:
    visit, slot, action, field = keeper.visit, keeper.slot, event["action"], _field_of(event)
    before, joins = snapshot(widget), _step_joined_by(event, keeper)
    visit.effects, visit.step_keys = Effects(), keeper.history(slot).keys_of(joins) if joins else ()
    _apply(event, widget)
    widget.review()
    if (
        snapshot(widget) == before
        and not visit.storage.writes
        and not (action == "change" and widget.greeting)
    ):
        return widget
    if action == "tick":  # which is the widget's own doing, and no step
        keeper.save(widget, slot)
        return widget
    if field in widget.form.inputs and not (visit.step.words or joins):
        visit.name_step(say("Changed “{field}”.", field=widget.form.inputs[field].label), quietly=True)
    if widget.form.draft_hint(field) and not joins:
        visit.name_step(say("Began to type a figure."), quietly=True)
    open_until = _UNTIL_FINISHED if event.get("typing") else visit.now + _PAUSE_MS if action == "step" else 0
    commit(widget, before, keeper, joins, field=field, open_until=open_until)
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


def _new_place_of(link: Link, visit: Visit) -> GoTo | None:
    """Where to open a link whose widget its author has moved."""
    book, is_here = visit.book, (link.id, link.widget) == (visit.id, visit.widget)
    if is_here or link.widget not in book.contents.homes or book.is_older_than(link.edition):
        return None
    page, id = book.home(link.widget)
    return GoTo("", page, book.links.write(link._replace(id=id)))


def _open(fragment: str, keeper: Keeper, *, is_return: bool) -> Widget:
    """A link has a slot of its own, unless all that it does is add to what the reader has stored."""
    visit, tab, name = keeper.visit, keeper.tab, checksum(fragment.rpartition("#")[2], 6)
    if is_return and name in tab.opened:
        tab.slot = tab.opened[name]
        return keeper.load(keeper.slot)
    tab.passing.fleeting = {}
    try:
        link = visit.book.links.read(fragment)
        if moved := _new_place_of(link, visit):
            widget = keeper.load(keeper.slot)
            visit.effects.go_to = None if is_return else moved
            return widget
        if TO_SLOT in link.inputs and link.id == visit.id:
            keeper.turn_to(keeper.own.called(link.inputs[TO_SLOT]))
            widget, visit.effects.reveal = keeper.load(keeper.slot), _TO_PLAY
            return widget
        widget = keeper.example() if keeper.kind.shows_stored is None else keeper.load(keeper.own)
        visit.effects.update = visit.book.is_older_than(link.edition)
        before = snapshot(widget)
        open_link(link, widget)
    except LinkError as error:
        visit.effects.update |= isinstance(error, NewerLinkError)
        raise RuleError(say("{why} What is shown below did not come from the link.", why=error)) from error
    if widget.shows_stored is not None and not widget.previews():
        visit.notice, tab.slot = widget.notice, keeper.own.name
        commit(widget, before, keeper)
    else:
        if (kept := keeper.kept(keeper.slot)) and kept.is_touched and kept.under_way and widget.greeting:
            put_aside = say("Your last one is put aside.")
            widget.greeting = widget.greeting._replace(text=f"{widget.greeting.text} {put_aside}")
        keeper.make_room()
        tab.slot = visit.new_key("")
        is_sent = bool(link.outcome) and not widget.link_from
        keeper.save(widget, keeper.own.called(tab.slot), is_sent=is_sent, is_touched=False)
        if not link.outcome:  # whoever is sent a link should see its greeting first
            visit.effects.reveal = _TO_PLAY
    tab.opened[name] = keeper.slot.name
    return widget
