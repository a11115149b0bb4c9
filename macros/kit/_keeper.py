"""Loading a widget from the slot that its tab is showing, and saving it there."""

from collections.abc import Mapping
from typing import Any

from macros.kit._history import History
from macros.kit._kept import STATES, Kept, Slot, other_slots
from macros.kit._links import checksum
from macros.kit._snapshots import recall, restore, snapshot
from macros.kit._tab import Tab
from macros.kit._visit import Effects, Notice, Visit
from macros.kit._widget import Widget, words_for
from rules_py.core import say

MOST_SLOTS = 20
UNREAD = "unread/"  # where a state goes that this edition cannot read


def unread_notice() -> Notice:
    said = say("What you had here cannot be read by this edition. It is kept, and a backup includes it.")
    return Notice("warning", said)


class Keeper:
    """In a preview, an author who has changed the page's example sees the new one."""

    def __init__(self, visit: Visit, setup: Mapping[str, str], tab: Tab, *, is_preview: bool) -> None:
        self.visit, self.tab, self._setup, self._is_preview = visit, tab, setup, is_preview
        self.kind: type[Widget] = visit.book.widgets[visit.widget]
        self.own = Slot(visit.page, visit.id, tab.id if self.kind.starts_afresh else "")
        self._setup_digest = checksum(str(setup))
        self._is_unread = False

    @property
    def slot(self) -> Slot:
        """A tab that has just come takes up where the reader last was, and then stays there."""
        storage = self.visit.storage
        if self.tab.slot is None:
            self.tab.slot = storage.get(self.own.pointer) or ""
        if not storage.get(self.own.called(self.tab.slot).key):
            self.tab.slot = self.own.name
        return self.own.called(self.tab.slot)

    def history(self, slot: Slot) -> History:
        return History(self.visit, slot.key, self.kind.shows_log if slot == self.own else "")

    def kept(self, slot: Slot) -> Kept | None:
        kept = STATES.at(self.visit, slot.key)
        is_outdated = kept and self._is_preview and kept.setup != self._setup_digest
        return None if is_outdated else kept

    def example(self) -> Widget:
        return self.kind(self.visit, self._setup)

    def load(self, slot: Slot) -> Widget:
        widget, kept = self.example(), self.kept(slot)
        self._is_unread = bool(self.visit.storage.get(slot.key)) and not STATES.at(self.visit, slot.key)
        try:
            if kept:
                restore(widget, kept.snapshot)
        except (ValueError, LookupError, TypeError, AttributeError):
            widget, kept, self._is_unread = self.example(), None, True
        if not kept:
            widget.resume()
        recall(widget, self.tab.chosen if slot == self.own else {})
        recall(widget, self.tab.passing.fleeting, fleeting=True)
        if self._is_unread:
            self.visit.notice = self.visit.notice or unread_notice()
        widget.review()
        self.visit.effects = Effects(again=self.visit.effects.again)
        return widget

    def save(self, widget: Widget, slot: Slot, state: Mapping[str, Any] | None = None, **marks: bool) -> None:
        """`marks` are those of `Kept`. Any that is left out stays as it was."""
        if self._is_unread and (text := self.visit.storage.get(slot.key)):
            self.visit.storage.put(self.visit.new_key(UNREAD), text)
            self._is_unread = False
        was = STATES.at(self.visit, slot.key) or Kept("", "", {})
        kept = Kept(
            self.visit.widget,
            self._setup_digest,
            state or snapshot(widget),
            marks.get("is_sent", was.is_sent),
            marks.get("is_touched", was.is_touched),
            False,
            words_for(widget) if widget.is_under_way() and not widget.saves_house_rules else "",
        )
        STATES.put(self.visit, slot.key, kept)

    def as_this_tab_had_it(self, slot: Slot) -> dict[str, str]:
        """The slot's key and text, if another tab has turned it to something else than this one shows."""
        kept = self.kept(slot)
        if slot != self.own or not kept:
            return {}
        stored = kept.snapshot["remembered"]
        if all(stored.get(name, "") == chosen for name, chosen in self.tab.chosen.items()):
            return {}
        snapshot = {**kept.snapshot, "remembered": stored | self.tab.chosen}
        return {slot.key: STATES.write(kept._replace(snapshot=snapshot))}

    def put_aside(self, slot: Slot) -> None:
        """Keep a fight that is about to be replaced, for longer than Undo would."""
        if (kept := self.kept(slot)) and kept.under_way and self.kind.shows_stored is None:
            self.make_room()
            STATES.put(
                self.visit,
                slot.called(self.visit.new_key("")).key,
                kept._replace(is_touched=True, is_replaced=True),
            )

    def turn_to(self, slot: Slot) -> None:
        """New tabs show it too, though what somebody sent never takes the place of the reader's own."""
        self.tab.slot = slot.name
        storage, slot = self.visit.storage, self.slot
        kept = self.kept(slot)
        if self.kind.starts_afresh or self.kind.shows_stored is not None:
            return
        if not (kept and kept.is_sent and (storage.get(self.own.key) or storage.get(slot.pointer))):
            storage.put(slot.pointer, slot.name or None)

    def make_room(self) -> None:
        """For one more slot. The oldest goes: first any that was only looked at, and last any fight."""
        others = other_slots(self.visit, self.own)
        for showing in (self.tab.slot, self.visit.storage.get(self.own.pointer)):
            others.pop(showing or "", None)
        in_order = sorted((kept.is_touched, bool(kept.under_way), name) for name, kept in others.items())
        for *_, name in in_order[: 1 - MOST_SLOTS]:
            self.visit.storage.put(self.own.called(name).key, None)
            self.history(self.own.called(name)).clear()
