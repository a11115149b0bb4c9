"""A declared character's fields, from their plain data."""

import keyword
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from rules_py.core import (
    Character,
    ChoiceField,
    Field,
    Limit,
    ListField,
    NumberField,
    OnTable,
    Phrase,
    Rules,
    SkillsField,
    TextField,
)
from rules_py.core.random_tables import Tables
from rules_py.declared.sheet_names import Data, LackingError

_KINDS: dict[str, type[Field[Any]]] = {
    "text": TextField,
    "choice": ChoiceField,
    "number": NumberField,
    "list": ListField,
    "skills": SkillsField,
}
_TAKEN = {"format", "game", "made_by", "field_rolls", "kept", "declared", "values"}


def attribute_of(name: str) -> str:
    """What Python calls a field. A field may be called `class`, and an attribute may not."""
    is_taken = keyword.iskeyword(name) or name in _TAKEN or hasattr(Character, name)
    return f"{name}_" if is_taken and name != "name" else name


def field_from(data: Data) -> Field[Any]:
    """`data` has its `kind`, and under `settings` what the kit's field of that kind is given."""
    settings = _settings(data["settings"], data["label"])
    if "slots_for" in data:
        settings["slots_for"] = partial(_slots_for, data["slots_for"])
    if "depends_on" in data:
        cases = {choice: _settings(each, data["label"]) for choice, each in data["cases"].items()}
        settings |= {"depends_on": attribute_of(data["depends_on"]), "cases": cases}
    return _KINDS[data["kind"]](data["label"] or Phrase("Name"), **settings)


def _slots_for(expression: str, who: Any) -> int:
    with suppress(LackingError):
        return int(who.declared.value(expression, who.values(Rules())))
    return 0


def _settings(given: Data, label: str) -> dict[str, Any]:
    settings = dict(given)
    if "limit" in given:
        settings["limit"] = Limit(label, *given["limit"])
    if "choices" in given:  # the words are the id, so a saved choice can be read whatever becomes of its row
        settings["choices"] = {words: words for words in given["choices"]}
    if "into" in given:
        settings["into"] = attribute_of(given["into"])
    if "adds" in given:
        settings["adds"] = [{attribute_of(to): each for to, each in row.items()} for row in given["adds"]]
    if "roll" in given:
        settings["roll"] = _source(given["roll"])
    if isinstance(given.get("starts"), list):
        settings["starts"] = list(map(_source, given["starts"]))
    return settings


def _source(data: Any) -> Any:
    return OnTable(Tables(data["tables"]), data["id"]) if isinstance(data, Mapping) else data
