"""Having back whatever a widget has removed or replaced."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from macros.kit._part import Part
from macros.kit._remembered import Remembered
from macros.kit._state import restore, snapshot

DEPTH = 30
_MOST_STORED = 2_000_000  # characters, beyond those of the latest step


class Step(NamedTuple):
    """`action` is the button that takes it back, `state` the widget as it was, and `stored` some keys.

    One that is `said` in words is offered by the widget's frame. `about` is for the widget's own use.
    """

    action: str
    state: Mapping[str, Any] | None
    stored: Mapping[str, str | None]
    said: str = ""
    about: str = ""


def _steps_from(kept: list[Any]) -> tuple[Step, ...]:
    return tuple(Step(*step) for step in kept)


class Undo(Part):
    """Steps are part of the widget's state, so they outlast a reload."""

    steps = Remembered[tuple[Step, ...]]((), _steps_from)

    def keep(
        self,
        action: str,
        said: str = "",
        *,
        state: bool = False,
        keys: Iterable[str] = (),
        about: str = "",
        quietly: bool = False,
    ) -> None:
        """Call it just before the change: it notes the widget's state, or these keys in storage, or both."""
        stored = {key: self.visit.storage.get(key) for key in keys}
        self._add(Step(action, snapshot(self.widget) if state else None, stored, said, about))
        if said:
            self.forget("undo-undo")
            self.widget.undo_in_view = not quietly

    def remove(self, action: str, said: str, keys: Iterable[str], *, about: str = "") -> None:
        """Take these keys out of storage, as one step."""
        if keys := list(keys):
            self.keep(action, said, keys=keys, about=about)
        for key in keys:
            self.visit.storage.put(key, None)

    def _add(self, step: Step) -> None:
        kept, size = [step], 0
        for earlier in reversed(self.steps[1 - DEPTH :]):
            if (size := size + sum(len(text or "") for text in earlier.stored.values())) > _MOST_STORED:
                break
            kept.append(earlier)
        self.steps = tuple(reversed(kept))

    def latest(self, action: str, about: str | None = None) -> Step | None:
        found = (step for step in reversed(self.steps) if step.action == action)
        return next((step for step in found if about is None or step.about in ("", about)), None)

    def offered(self) -> Step | None:
        """The step that the frame's Undo would take back."""
        return next((step for step in reversed(self.steps) if step.said and step.action != "undo-undo"), None)

    def take_back(self, action: str, about: str | None = None) -> Step | None:
        if not (step := self.latest(action, about)):
            return None
        self.steps = tuple(other for other in self.steps if other is not step)
        if step.said:
            # What an undo replaces can be had back too.
            now = {key: self.visit.storage.get(key) for key in step.stored}
            opposite = step.about if action == "undo-undo" else "undo-undo"
            self._add(Step(opposite, snapshot(self.widget) if step.state else None, now, step.said, action))
        for key, text in step.stored.items():
            self.visit.storage.put(key, text)
        if step.state is not None:
            restore(self.widget, step.state)
        self.widget.undo_in_view = bool(step.said)
        return step

    def on_undo(self, _: str) -> None:
        self.take_back("undo")

    def on_undo_undo(self, _: str) -> None:
        self.take_back("undo-undo")

    def on_close_link(self, _: str) -> None:
        """Work that is under way goes to the back of the queue, so that pressing again comes round to it."""
        is_work = self.widget.is_under_way() and not self.visit.was_as_sent
        now = Step("close-link", snapshot(self.widget), {})
        if self.take_back("close-link") and is_work:
            self.steps = (now, *self.steps)

    def forget(self, action: str, key: str | None = None) -> None:
        """Drop the steps of that button, or only those that concern one key."""
        self.steps = tuple(
            step
            for step in self.steps
            if step.action != action or (key is not None and key not in step.stored)
        )
