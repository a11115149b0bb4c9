"""The character that a builder has open, which is saved on the shelf at every change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from macros.features.builder.changes_since import note_edition
from macros.features.builder.shelf import CHARACTERS, FOLDER, Who, within_limits
from macros.kit import Notice, Part, say
from macros.kit.for_features import PerTab, Surroundings
from rules_py.core import TextField, listed


class OpenCharacter(Part, Generic[Who]):
    """The character that a builder shows, which is the builder's `character`.

    The input `character` holds only somebody who is not on the shelf, such as one from a link.
    """

    key = PerTab("")  # its place on the shelf, once it has been changed or kept

    def __init__(self, within: Surroundings) -> None:
        super().__init__(within)
        self.blank: Who = self.form.inputs["character"].default
        self.when_opened: list[Callable[[], None]] = []

    @property
    def who(self) -> Who:
        return self.shelved_at(self.key) or self.form.values["character"]

    def shelved_at(self, key: str) -> Who | None:
        character = CHARACTERS.at(self.visit, key)
        return character if isinstance(character, type(self.blank)) else None

    def open(self, character: Who, key: str = "") -> None:
        """Turn to another character. One with no key is not on the shelf until it is changed."""
        self.form.forget_typing(*self.form.typed)
        self._show(character, key)
        for opened in self.when_opened:
            opened()

    def open_shelved(self, key: str) -> bool:
        if character := self.shelved_at(key):
            self.open(character, key)
        return character is not None

    def follow_widget(self) -> None:
        if not self.shelved_at(self.key):  # it has gone, or a newer edition has saved it
            self.key = ""

    def edited(self, **changes: Any) -> Who:
        """The character with these changes, if a sheet has room for them. Nothing is saved."""
        return within_limits(replace(self.who, **changes))

    def update(self, said: str = "", /, **changes: Any) -> None:
        """`said` words a change that removes something, so that its Undo comes into view."""
        self.save(self.edited(**changes), said)

    def save(self, character: Who, said: str = "") -> None:
        was, key = self.who, self.key or self.visit.new_key(FOLDER)
        fields = was.fields().items()
        if labels := [each.label for name, each in fields if getattr(was, name) != getattr(character, name)]:
            changed = say("Changed {fields}.", fields=listed(labels, "and"))
            self.visit.name_step(said or changed, quietly=not said)
        CHARACTERS.put(self.visit, key, character)
        if key != self.key:
            note_edition(self.visit, key)
        self._show(character, key)

    def save_with_followers(self, character: Who, name: str, said: str = "") -> None:
        """Save a change to that field, and say what became of the fields that depend on it."""
        was, fields = self.who, character.fields()
        changed = [each for each in fields if getattr(was, each) != getattr(character, each)]
        if others := [fields[each].label for each in changed if each != name]:
            said = say(
                "Changed {field}, and with it {others}.",
                field=fields[name].label,
                others=listed(others, "and"),
            )
        self.save(within_limits(character), said)
        self.form.forget_typing(name, *changed)
        if kept := [
            field.label
            for each, field in fields.items()
            if field.depends_on in changed and getattr(was, field.depends_on)
            if isinstance(field, TextField) and getattr(character, each) and each not in character.field_rolls
        ]:
            said = say("What you wrote under {fields} is kept. See if it fits.", fields=listed(kept, "and"))
            self.visit.notice = Notice("info", said)

    def _show(self, character: Who, key: str) -> None:
        self.key = key
        self.form.set("character", self.blank if key else character)
        self.form.set("sent_as", "")
        if self.house_rules.from_sender:  # they were for the sender's character, and this one is the reader's
            self.house_rules.release()
