"""The character that a builder has open, which is saved on the shelf at every change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from macros.features.builder import shelf
from macros.features.builder.changes_since import note_edition
from macros.features.builder.shelf import Who
from macros.kit import Part, Remembered, Widget
from macros.kit.for_features import digest
from rules_py.core import listed


class OpenCharacter(Part, Generic[Who]):
    """The shelf has the last word: a change made in another tab shows here before the next one is made."""

    key = Remembered("")  # its place on the shelf, once it has been changed or kept
    stored_digest = Remembered("", was="seen")

    def __init__(self, widget: Widget) -> None:
        super().__init__(widget)
        self.blank: Who = self.form.inputs["character"].default
        self.when_opened: list[Callable[[], None]] = []
        self._last_key = f"last/{self.blank.game}"

    @property
    def who(self) -> Who:
        return self.form.values["character"]  # type: ignore[no-any-return]

    def shelved(self) -> dict[str, Who]:
        """This game's characters, by their keys."""
        everyone = shelf.characters(self.visit).items()
        return {key: character for key, character in everyone if isinstance(character, type(self.blank))}

    def shelved_at(self, key: str) -> Who | None:
        character = shelf.character_at(self.visit, key)
        return character if isinstance(character, type(self.blank)) else None

    def open(self, character: Who, key: str = "") -> None:
        """Turn to another character. One with no key is not on the shelf until it is changed."""
        self.form.forget_typing(*self.form.typed)
        self._show(character, key)
        self._drop_senders_rules()
        for opened in self.when_opened:
            opened()

    def open_shelved(self, key: str) -> bool:
        if character := self.shelved_at(key):
            self.open(character, key)
        return character is not None

    def open_last(self) -> None:
        self.open_shelved(self.visit.storage.get(self._last_key) or "")

    def remember_as_last(self) -> None:
        self.visit.storage.put(self._last_key, self.key)

    def follow_shelf(self) -> None:
        stored = self.visit.storage.get(self.key)
        if not self.key or digest(stored or "", 6) == self.stored_digest:
            return
        if who := self.shelved_at(self.key):
            self._show(who, self.key)
        else:  # deleted in another tab, or saved there by a newer edition
            self._show(self.who, "")

    def _drop_senders_rules(self) -> None:
        """They were for the sender's character, and this one is the reader's."""
        if self.widget.house_rules.from_sender:
            self.widget.house_rules.release()

    def undo_change(self) -> None:
        """Turn to whoever it concerns, so that the reader sees it undone."""
        self.form.forget_typing(*self.form.typed)
        if (step := self.widget.undo.take_back("undo")) and (key := next(iter(step.stored))) != self.key:
            self.open_shelved(key)

    def _keep_for_undo(self, character: Who, said: str) -> None:
        """Every change is a step, so that undoing one never takes a later one with it."""
        undo, fields = self.widget.undo, self.who.fields().items()
        labels = [
            field.label for name, field in fields if getattr(self.who, name) != getattr(character, name)
        ]
        # Changes to one field run together, but each entry that is added is a step of its own.
        entries = sum(len(value) for value in vars(character).values() if isinstance(value, tuple))
        last, about = undo.offered(), f"{self.key} {labels} {entries}"
        if labels and (said or not last or last.about != about):
            words = said or f"Changed {listed(labels, 'and').lower()}."
            undo.keep("undo", words, keys=[self.key], about="" if said else about, quietly=not said)

    def edited(self, **changes: Any) -> Who:
        """The character with these changes, if a sheet has room for them. Nothing is saved."""
        return shelf.within_limits(replace(self.who, **changes))

    def update(self, said: str = "", /, **changes: Any) -> None:
        """`said` words a change that removes something, so that its Undo comes into view."""
        self.save(self.edited(**changes), said)

    def save(self, character: Who, said: str = "") -> None:
        if not self.key and self.who not in (self.blank, character):
            self.save(self.who)  # one from a link has nothing on the shelf to go back to
        if self.key:
            self._keep_for_undo(character, said)
        self._drop_senders_rules()
        text, key = shelf.compact(character), self.key or self.visit.new_key(shelf.FOLDER)
        self.visit.storage.put(key, text)
        if key != self.key:
            note_edition(self.visit, key)
        self._show(self.form.inputs["character"].read(text), key)
        self.remember_as_last()

    def _show(self, character: Who, key: str) -> None:
        self.form.set("character", character)
        self.key, self.stored_digest = key, digest(self.visit.storage.get(key) or "", 6)
