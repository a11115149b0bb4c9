"""Editing the open character by its table of fields: words, figures, lists and skills."""

import re
from typing import Any, Generic

from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.shelf import Who, longest_in, within_limits
from macros.kit import Input, LiveField, Part, Text, say
from macros.kit.for_features import checksum
from rules_py.core import (
    Chance,
    Character,
    ChoiceField,
    Field,
    ListField,
    NumberField,
    Phrase,
    RuleError,
    Skill,
    SkillsField,
    TextField,
    choose,
    json_files,
    name_key,
)


def own_entry_inputs(kind: type[Character]) -> dict[str, Input[Any]]:
    """For each list, the field in which the reader types an entry of their own."""
    return {
        f"new_{name}": Text(Phrase("Or type your own"), longest=longest_in(field), shared=False)
        for name, field in kind.fields().items()
        if isinstance(field, ListField | SkillsField)
    }


class Editing(Part, Generic[Who]):
    def __init__(self, character: OpenCharacter[Who]) -> None:
        super().__init__(character)
        self._character = character

    @property
    def _fields(self) -> dict[str, Field[Any]]:
        return self._character.who.own_fields

    @staticmethod
    def level_field(kind: str, skill: str) -> str:
        """A level's field is named after its list and its skill."""
        return f"level-{kind}-{re.sub('[^a-z]+', '', skill.lower())[:12]}-{checksum(skill)}"

    def live_field(self, name: str) -> LiveField | None:
        field, character = self._fields.get(name), self._character
        if isinstance(field, ChoiceField):
            return self._choice(name)
        if not isinstance(field, TextField | NumberField):
            return self._level(name) or self._uses(name)
        limit = field.limit if isinstance(field, NumberField) else None
        return LiveField(
            str(getattr(character.who, name)),
            lambda text: character.edited(
                **{
                    name: limit.read(text)
                    if limit
                    else json_files.text(text, say("This", meaning="what was typed"))
                }
            ),
            character.save,
            limit,
        )

    def _choice(self, name: str) -> LiveField:
        character = self._character
        return LiveField(
            getattr(character.who, name),
            lambda text: within_limits(
                choose(
                    character.who,
                    name,
                    json_files.text(text, say("This", meaning="what was typed")),
                    Chance(self.visit.entropy),
                )
            ),
            lambda chosen: character.save_with_followers(chosen, name),
        )

    def _uses(self, id: str) -> LiveField | None:
        who = self._character.who
        if not (track := who.entry_uses().get(id)):
            return None
        return LiveField(
            str(track.start),
            lambda text: within_limits(who.with_uses(id, track.limit.read(text))),
            self._character.save,
            track.limit,
        )

    def _level(self, name: str) -> LiveField | None:
        kind = name.removeprefix("level-").partition("-")[0]
        if not isinstance(field := self._fields.get(kind), SkillsField):
            return None
        skills = self._entries(kind)
        if not (skill := next((each for each in skills if self.level_field(kind, each.name) == name), None)):
            return None

        def read(text: str) -> Who:
            levelled = Skill(skill.name, field.limit.read(text))
            return self._character.edited(
                **{kind: tuple(levelled if each is skill else each for each in skills)}
            )

        return LiveField(str(skill.level), read, self._character.save, field.limit)

    def _entries(self, kind: str) -> tuple[Any, ...]:
        return tuple(getattr(self._character.who, kind))

    def _place_of(self, kind: str, entry: str) -> int | None:
        names = [name_key(each.name if isinstance(each, Skill) else each) for each in self._entries(kind)]
        return names.index(name_key(entry)) if name_key(entry) in names else None

    def has(self, kind: str, entry: str) -> bool:
        return self._place_of(kind, entry) is not None

    def repeats(self, kind: str) -> bool:
        return isinstance(field := self._fields[kind], ListField) and field.repeats

    def on_toggle(self, pair: str) -> None:
        """A list that may hold two of a thing gets one more."""
        kind, _, entry = pair.partition("=")
        if (place := self._place_of(kind, entry)) is not None and not self.repeats(kind):
            self._drop(kind, place)
        else:
            self._add(kind, entry)

    def on_drop(self, pair: str) -> None:
        kind, _, place = pair.partition("=")
        self._drop(kind, int(place))

    def on_add(self, kind: str) -> None:
        field = f"new_{kind}"
        if field in self.form.errors or not (
            entry := json_files.line(self.form.values[field], say("This", meaning="what was typed"))
        ):
            return
        if self.has(kind, entry) and not self.repeats(kind):
            raise RuleError(say("“{entry}” is on that list already.", entry=entry))
        self._add(kind, entry)
        self.form.set(field, "")

    def _add(self, kind: str, entry: str) -> None:
        field = self._fields[kind]
        added = Skill(entry, field.limit.low) if isinstance(field, SkillsField) else entry
        self._character.update(**{kind: (*self._entries(kind), added)})

    def _drop(self, kind: str, place: int) -> None:
        entries = self._entries(kind)
        for gone in entries[place : place + 1]:
            name = gone.name if isinstance(gone, Skill) else gone
            said = say("Removed {entry}.", entry=name) if name else say("Removed a blank entry.")
            self._character.update(said, **{kind: entries[:place] + entries[place + 1 :]})
