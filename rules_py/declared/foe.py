"""The foe of a declared game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules_py.core import (
    ChoiceField,
    Field,
    Limit,
    NumberField,
    Phrase,
    Rules,
    TextField,
    Weapon,
)
from rules_py.declared.person import Declared, Person, class_of
from rules_py.declared.sheet_fields import attribute_of
from rules_py.declared.sheet_names import (
    Data,
    LackingError,
    Values,
)

_FOES_FIGURE = (-9999, 99_999)


class Foe(Person):
    """A foe has the figures that its stat line gives, and those that can be worked out from them."""

    is_foe = True
    foe_attacks: str

    def _own(self, name: str, values: Values, rules: Rules) -> Any:
        if name in self.declared.labels:
            stated = getattr(self, attribute_of(name))
            if isinstance(stated, str):
                return self.declared.data["foes"]["words"].get(name, {}).get(stated)
            return self._worked(name, values, rules) if stated is None else stated
        kind = self.declared.data["fields"].get(name.partition(".")[0], {}).get("kind")
        return 0 if kind in ("list", "skills") else None

    def _most(self, name: str, track: Data, values: Values) -> int:
        if (stated := getattr(self, attribute_of(name))) is not None:
            return int(stated)
        if name not in self.declared.data["foes"]["tracks"] and not track["is_for_foes"]:
            raise LackingError(name)
        return super()._most(name, track, values)

    def _test_for_being_out(self) -> str:
        return str(self.declared.data["foes"].get("out", super()._test_for_being_out()))

    def weapons(self) -> list[Weapon]:
        return self.declared.reader.weapons_listed(self.foe_attacks)


@dataclass(frozen=True)
class _StatedFigure(NumberField):
    @property
    def default(self) -> Any:
        return None

    def faults(self, value: int) -> Iterator[str]:
        return iter(()) if value is None else super().faults(value)


def foe_class(game: str, declared: Declared) -> type[Foe]:
    fields: dict[str, Field[Any]] = {
        name: _StatedFigure(label, Limit(label, *_FOES_FIGURE), optional=True)
        for name, label in declared.labels.items()
    }
    for name, worth in declared.data["foes"]["words"].items():
        if len(set(worth.values())) == len(worth):  # otherwise the number does not tell the word
            fields[name] = ChoiceField(declared.labels[name], {word: word for word in worth}, optional=True)
    fields["foe_attacks"] = TextField(
        Phrase("Attacks", meaning="a foe's weapons"), paragraph=True, optional=True
    )
    fields["foe_notes"] = TextField(Phrase("Notes"), paragraph=True, optional=True)
    kind: type[Foe] = class_of(Foe, game, declared, fields)
    return kind


def foe_from(kind: type[Foe], entry: Sequence[Any]) -> Foe:
    """A declaration has each foe as its name, its figures, its attacks, its notes and its address."""
    name, figures, attacks, notes, _ = entry
    stated = {attribute_of(each): figure for each, figure in figures.items()}
    for each, worth in kind.declared.data["foes"]["words"].items():
        if each in figures and isinstance(kind.fields()[attribute_of(each)], ChoiceField):
            stated[attribute_of(each)] = next((it for it in worth if worth[it] == figures[each]), "")
    return kind(name, **stated | {"foe_attacks": attacks, "foe_notes": notes})
