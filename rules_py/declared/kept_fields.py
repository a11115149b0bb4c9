"""Opening a character who was saved before the author changed the fields, with nothing lost."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, Self

from rules_py.core import Character, Field, Problem, RuleError, Rules, json_files, quoted, say

_NOT_FIELDS = ("format", "game", "$schema")
_ROLLS, _FORMER = "field_rolls", "former_"
_EMPTY: tuple[object, ...] = (None, "", [], {})


class Keeping(Character):
    """`kept` has each value that no field can hold, with its key. It is saved, and returns with its field."""

    kept: tuple[tuple[str, str], ...]

    @classmethod
    @cache
    def fields(cls) -> dict[str, Field[Any]]:
        return {name: field for name, field in super().fields().items() if name != "kept"}

    @classmethod
    def from_file(cls, contents: object) -> Self:
        given = {
            key: _plain(value)
            for key, value in json_files.fields(contents, say("The character"), None).items()
        }
        rolls = given.pop(_ROLLS, {})
        saved = {key: value for key, value in given.items() if key not in _NOT_FIELDS}
        fitting = {}
        for name, field in cls.fields().items():
            own = [key for key in saved if _letters(_unprefixed(key)) == _letters(name)]
            forms = [(key, form) for key in sorted(own, key=len) for form in _forms_for(field, saved[key])]
            # A value of the field's own kind comes first, unless it is only what a new sheet has.
            forms.sort(key=lambda it: (it[1] in (*_EMPTY, field.default), it[1] != saved[it[0]]))
            if forms:
                fitting[name] = forms[0][1]
                del saved[forms[0][0]]
        taken, kept = set(map(_letters, cls.fields())), dict[str, Any]()
        for key, value in saved.items():
            while key in kept or _letters(key) in taken:
                key = _FORMER + key
            kept |= {} if value in _EMPTY else {key: value}
        if isinstance(rolls, Mapping):
            fitting[_ROLLS] = {
                name: roll
                for name, roll in rolls.items()
                if name in fitting and cls._can_open({name: fitting[name], _ROLLS: {name: roll}})
            }
        who = super().from_file(_as_parsed(fitting))
        return replace(who, kept=tuple((key, json_files.compact(value)) for key, value in kept.items()))  # type: ignore[call-arg]

    @classmethod
    def _can_open(cls, file: Mapping[str, Any]) -> bool:
        with suppress(RuleError):
            return bool(super().from_file(_as_parsed(file)))
        return False

    def to_file(self) -> dict[str, Any]:
        return super().to_file() | {key: _plain(json_files.parse(text)) for key, text in self.kept}

    def idle_choices(self, rules: Rules) -> Iterator[Problem]:
        for key, text in self.kept:
            name, words = _unprefixed(key).strip("_"), _in_words(_plain(json_files.parse(text)))
            said = say(
                "The sheet no longer has a place for {field}, which is kept in their file: {value}",
                field=quoted(name),
                value=words,
            )
            yield Problem(self.made_by, said)


def _letters(key: str) -> str:
    return key.replace("_", "").casefold()


def _unprefixed(key: str) -> str:
    return re.sub(f"^(?:{_FORMER})+", "", key)


def _as_parsed(value: object) -> Any:
    return json_files.parse(json_files.compact(value))


def _plain(found: Any) -> Any:
    """What `json_files.parse` gave, as dictionaries, lists, whole numbers and text."""
    if type(found) is type(json_files.EMPTY_OBJECT):
        return {key: _plain(value) for key, value in found}
    if isinstance(found, list):
        return list(map(_plain, found))
    if found is None or isinstance(found, str | bool):
        return found
    try:
        return json_files.whole(found, "A figure")
    except RuleError:
        return str(found)


def _forms_for(field: Field[Any], value: Any) -> Iterator[Any]:
    """Each way in which the field can hold it, such as a line of text as a list of one entry."""
    forms = [] if value is None else [value]
    if isinstance(value, str | int):
        forms += [str(value), [str(value)] * (value != "")]
    elif isinstance(value, list) and len(value) == 1:
        forms += value
    for form in forms:
        with suppress(RuleError):
            field.read(_as_parsed([form])[0], "")
            yield form


def _in_words(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_in_words(each)}" for key, each in value.items())
    return ", ".join(map(_in_words, value)) if isinstance(value, list) else str(value)
