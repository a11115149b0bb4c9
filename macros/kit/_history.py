"""The steps that can be undone, a key each in storage. No widget has code of its own for them."""

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from macros.kit._visit import Visit
from rules_py.core import json_files

STEPS = "undo/"
DEPTH = 40

Texts = Mapping[str, str | None]


class UndoStep(NamedTuple):
    """The first line of a step's text. The second has what it replaced, and is read only to undo it.

    `slot` and `slot_before` are the keys of the states that it led to and from, and `tab` made it.
    `order` counts every step and undoing, as `undone` does once it has been. It may have written to a `log`,
    which then ended at `log_end`. A later edit of its `field` joins it, until the time `open_until`.
    """

    slot: str
    slot_before: str
    tab: str
    words: str
    button: str = "undo"
    log: str = ""
    log_end: str = ""
    field: str = ""
    open_until: int = 0
    order: int = 0
    undone: int = 0


class _Steps:
    """Every step's first line, following the browser's storage."""

    def __init__(self) -> None:
        self.all: dict[str, UndoStep] = {}
        self.count = 0

    def hear(self, key: str, text: str | None) -> None:
        self.all.pop(key, None)
        with suppress(ValueError, TypeError):
            if text:
                step = UndoStep(**json.loads(text[: text.index("\n")]))
                self.all[key], self.count = step, max(self.count, step.order, step.undone)


def _checksum(text: str | None) -> int | None:
    return None if text is None else zlib.crc32(text.encode("utf-8", "replace"))


class History:
    """The steps of one slot. A widget that shows a `log` can also undo what others have added to it."""

    def __init__(self, visit: Visit, slot: str, log: str = "") -> None:
        self._visit, self._storage, self._slot, self._log = visit, visit.storage, slot, log
        self._steps = visit.storage.follower(STEPS, _Steps)

    def __getitem__(self, key: str) -> UndoStep:
        return self._steps.all[key]

    def _mine(self) -> dict[str, UndoStep]:
        found = (
            (key, step)
            for key, step in self._steps.all.items()
            if step.slot == self._slot
            or (step.undone and step.slot_before == self._slot)
            or (self._log and step.log == self._log)
        )
        return dict(sorted(found, key=lambda pair: pair[1].order))

    def done(self) -> list[str]:
        """The keys of the steps that stand, the oldest first."""
        return [key for key, step in self._mine().items() if not step.undone]

    def has_earlier_by(self, tab: str, key: str) -> bool:
        return any(step.tab == tab and step.order < self[key].order for step in self._mine().values())

    def to_redo(self) -> str | None:
        """The step that was last undone, unless another has been made since."""
        steps = self._mine()
        key = max(steps, key=lambda key: steps[key].undone or steps[key].order, default=None)
        return key if key and steps[key].undone else None

    def _body(self, key: str) -> dict[str, Any]:
        """For each key of the step, the text to put back, and a checksum of the one that should be there."""
        body: dict[str, Any] = json.loads((self._storage.peek(key) or "").partition("\n")[2])
        return body

    def keys_of(self, key: str) -> list[str]:
        """All that a step wrote, but for the widget's state."""
        return [each for each in self._body(key) if not self._is_state_of(key, each)]

    def _is_state_of(self, step: str, key: str) -> bool:
        return key.partition("@")[0] == self[step].slot.partition("@")[0]

    def _put(self, key: str, step: UndoStep, replaced: Texts) -> None:
        body = {each: (text, _checksum(self._storage.peek(each))) for each, text in replaced.items()}
        step = step._replace(log_end=step.log and self._storage.last_key(step.log))
        self._storage.put(key, f"{json_files.compact(step._asdict())}\n{json_files.compact(body)}")

    def add(self, step: UndoStep, replaced: Texts, joins: str | None = None) -> str:
        """Note what this answer has replaced, as a new step or as more of the one that it `joins`."""
        if joins:
            first = self[joins]
            replaced = {**replaced, **{key: text for key, (text, _) in self._body(joins).items()}}
            step = step._replace(
                log=step.log or first.log, words=step.words or first.words, slot_before=first.slot_before
            )
        own = [key for key, each in self._mine().items() if each.slot == self._slot and key != joins]
        kept = [key for key in own if not self[key].undone][1 - DEPTH :]
        self.drop(key for key in own if key not in kept)
        key = joins or self._visit.new_key(STEPS)
        self._put(key, step._replace(order=self._steps.count + 1), replaced)
        return key

    def join_since(self, written: str) -> str | None:
        """Make one step of the one that wrote that key and all after it, if they are this slot's."""
        done, later = self.done(), list[str]()
        while done and self[first := done.pop()].slot == self._slot:
            if written in self._body(first):
                texts = {key: text for each in (*later, first) for key, (text, _) in self._body(each).items()}
                self._put(first, self[first], texts)
                self.drop(later)
                return first
            later.append(first)
        return None

    def add_older(self, step: UndoStep, replaced: Texts, *, is_undone: bool) -> None:
        """One that an earlier edition kept in a tab."""
        order = self._steps.count + 1
        self._put(self._visit.new_key(STEPS), step._replace(order=order, undone=order * is_undone), replaced)

    def changed_since(self, key: str) -> list[str]:
        """The keys that undoing or redoing a step would spoil: its own, and any after them in a log."""
        body, step = self._body(key), self[key]
        changed = [
            each
            for each, (_, checksum) in body.items()
            if not self._is_state_of(key, each) and _checksum(self._storage.peek(each)) != checksum
        ]
        if step.log and self._storage.last_key(step.log) > step.log_end:
            changed += (each for each in self._storage.under(step.log) if each > step.log_end)
        return changed

    def turn_over(self, key: str, *, with_state: bool = True) -> UndoStep:
        """Undo a step, or redo one that is undone. What that replaces is kept in its turn."""
        step, body = self[key], self._body(key)
        texts = dict.fromkeys(self.changed_since(key)) | {each: text for each, (text, _) in body.items()}
        if not with_state:
            texts = {each: text for each, text in texts.items() if not self._is_state_of(key, each)}
        replaced = {each: self._storage.peek(each) for each in texts}
        for each, text in texts.items():
            self._storage.put(each, text)
        self._put(key, step._replace(undone=0 if step.undone else self._steps.count + 1), replaced)
        return step

    def drop(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            self._storage.put(key, None)

    def clear(self) -> None:
        self.drop(key for key, step in self._mine().items() if step.slot == self._slot)
