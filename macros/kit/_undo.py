"""Having back whatever a widget has removed or replaced."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from macros.kit._part import Part
from macros.kit._remembered import Remembered
from macros.kit._state import restore, snapshot

DEPTH = 50


class Step(NamedTuple):
    """`action` is the button that takes it back, `state` the widget as it was, and `stored` some keys."""

    action: str
    state: Mapping[str, Any] | None
    stored: Mapping[str, str | None]


class Undo(Part):
    """Steps are part of the widget's state, so they outlast a reload."""

    steps = Remembered[tuple[Step, ...]]((), lambda steps: tuple(Step(*step) for step in steps))

    def keep(self, action: str, *, state: bool = False, keys: Iterable[str] = ()) -> None:
        """Call it just before the change: it notes the widget's state, or these keys in storage, or both."""
        stored = {key: self.visit.storage.get(key) for key in keys}
        step = Step(action, snapshot(self.widget) if state else None, stored)
        self.steps = (*self.steps, step)[-DEPTH:]

    def latest(self, action: str) -> Step | None:
        return next((step for step in reversed(self.steps) if step.action == action), None)

    def take_back(self, action: str) -> None:
        if not (step := self.latest(action)):
            return
        self.steps = tuple(other for other in self.steps if other is not step)
        for key, text in step.stored.items():
            self.visit.storage.put(key, text)
        if step.state is not None:
            restore(self.widget, step.state)

    def forget(self, action: str, key: str | None = None) -> None:
        """Drop the steps of that button, or only those that concern one key."""
        self.steps = tuple(
            step
            for step in self.steps
            if step.action != action or (key is not None and key not in step.stored)
        )
