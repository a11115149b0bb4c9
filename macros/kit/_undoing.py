"""Undo and Redo, for every widget, and the other ways back that its frame offers."""

from macros.kit._history import History
from macros.kit._keeper import Keeper
from macros.kit._kept import Slot, other_slots
from macros.kit._tab import Tab
from macros.kit._visit import Notice, WaysBack
from rules_py.core import say

_MOST_OFFERED = 3


def _is_another_tabs(history: History, key: str, tab: Tab, slot: Slot) -> bool:
    """Whether another tab has made that step in this same widget, since this tab made one."""
    step = history[key]
    return step.slot == slot.key and step.tab != tab.id and history.has_earlier_by(tab.id, key)


def _to_undo(history: History, tab: Tab, slot: Slot) -> str | None:
    """The latest step. If that is another tab's, then this tab's own, so long as it can be undone apart."""
    if not (done := history.done()):
        return None
    own = [key for key in done if history[key].tab == tab.id]
    is_overtaken = own and _is_another_tabs(history, done[-1], tab, slot)
    return (
        own[-1]
        if is_overtaken and history.keys_of(own[-1]) and not history.changed_since(own[-1])
        else done[-1]
    )


def undo(keeper: Keeper, how: str, *, redo: bool = False) -> None:
    """`how` answers the question that is asked if it would overwrite something: `anyway` or `skip`."""
    tab, slot = keeper.tab, keeper.slot
    history = keeper.history(slot)
    if not (key := history.to_redo() if redo else _to_undo(history, tab, slot)):
        return
    how, tab.passing.asked = how if tab.passing.asked == key else "", ""
    if how == "skip":
        history.drop([key])
    elif not how and (history.changed_since(key) or (not redo and _is_another_tabs(history, key, tab, slot))):
        tab.passing.asked = key
        said = say("That would take back a later change, made in another tab or on another page.")
        keeper.visit.notice = Notice("warning", said)
    else:
        # Another widget's state has gone on since, and so has this one's if the step is not its latest.
        is_ours = slot.key in (history[key].slot, history[key].slot_before)
        with_state = is_ours and (redo or key == history.done()[-1])
        step = history.turn_over(key, with_state=with_state)
        if with_state:
            tab.slot, tab.chosen = Slot.at(step.slot if redo else step.slot_before).name, {}
        tab.passing.fleeting, tab.passing.in_view = {}, key if step.words and not redo else ""


def ways_back(keeper: Keeper) -> WaysBack:
    tab, slot, shows_stored = keeper.tab, keeper.slot, keeper.kind.shows_stored is not None
    history = keeper.history(slot)
    to_undo, to_redo = _to_undo(history, tab, slot), history.to_redo()
    choices = {}
    if to_undo and tab.passing.asked == to_undo:
        choices["anyway"] = say("Undo it anyway")
        if history.changed_since(to_undo):
            choices["skip"] = say("Skip this step")
    has_own = bool(keeper.kept(keeper.own))
    to_own = say("Back to what I had") if has_own or shows_stored else say("Back to the example")
    others = {} if shows_stored else other_slots(keeper.visit, slot)
    put_aside = [
        (name, kept.under_way)
        for name, kept in reversed(others.items())
        if kept.is_touched and kept.under_way and name not in (slot.name, keeper.own.name)
    ]
    return WaysBack(
        undo=history[to_undo].words if to_undo else None,
        redo=history[to_redo].words if to_redo else None,
        button=history[to_undo].button if to_undo else "undo",
        in_view=bool(tab.passing.in_view) and tab.passing.in_view in (to_undo, to_redo),
        choices=choices,
        to_own=to_own if slot != keeper.own else "",
        has_own=has_own,
        to_example=slot == keeper.own and not shows_stored and has_own,
        put_aside=put_aside[:_MOST_OFFERED],
    )
