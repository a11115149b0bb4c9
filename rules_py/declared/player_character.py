"""The character of a declared game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from rules_py.core import (
    ListField,
    Rules,
    ScoreGroup,
    Weapon,
    WorkedOut,
    say,
    unrolled,
)
from rules_py.declared.person import Declared, Person, class_of
from rules_py.declared.sheet_fields import attribute_of, field_from
from rules_py.declared.sheet_names import (
    Data,
    LackingError,
    Values,
    as_name,
    filled_in,
)


class PlayerCharacter(Person):
    """A player's character."""

    def _own(self, name: str, values: Values, rules: Rules) -> Any:
        own, _, part = name.partition(".")
        field = self.declared.data["fields"].get(own)
        if not field or field["kind"] == "worked":
            return self._worked(name, values, rules)
        value = getattr(self, attribute_of(own))
        if field["kind"] == "choice":
            if part:
                return field["facts"][part].get(value)
            return None if "worth" in field and value not in field["worth"] else value
        if field["kind"] == "skills":
            levels = {as_name(skill.name): skill.level for skill in value}
            whole = {"count": len(value), "total": sum(each.level for each in value)}
            return (levels | whole | {"highest": max(levels.values(), default=0)}).get(part, 0)
        return self._of_list(attribute_of(own), part) if part else value

    def _of_list(self, name: str, part: str) -> int:
        entries, field = getattr(self, name), self.fields()[name]
        assert isinstance(field, ListField)
        if part in ("count", "slots"):
            return len(entries) if part == "count" else field.filled(entries)
        if part in self.declared.labels:
            return sum(self.declared.reader.figures_of_entry(entry).get(part, 0) for entry in entries)
        return sum(as_name(entry) == part for entry in entries)

    def _most(self, name: str, track: Data, values: Values) -> int:
        """A track that waits for a choice has no room yet."""
        with suppress(LackingError):
            return super()._most(name, track, values)
        return 0

    def worked_out(self, rules: Rules) -> dict[str, WorkedOut]:
        """One that waits for a choice is left out."""
        values, found = self.values(rules), {}
        for name, field in self.declared.data["fields"].items():
            with suppress(LackingError):
                if field["kind"] == "worked":
                    found[name] = WorkedOut(field["label"], values[name], field.get("signed", False))
        return found

    def faults(self, rules: Rules) -> Iterator[str]:
        values, value = self.values(rules), self.declared.value
        waiting = unrolled(self)
        for name, field in self.declared.data["fields"].items():
            if field.get("must_roll") and attribute_of(name) in waiting:
                yield say("Roll {field}, or give it a figure.", field=field["label"])
        for check in self.declared.data.get("checks", ()):
            if "python" in check:
                yield from map(str, self.declared.function_named(check["python"])(self, rules) or ())
                continue
            with suppress(LackingError):
                if not value(check["needs"], values, is_a_test=True):
                    yield filled_in(check["says"], partial(value, values=values))

    def weapons(self) -> list[Weapon]:
        lists = (name for name, field in self.fields().items() if isinstance(field, ListField))
        return self.declared.reader.weapons_among(entry for name in lists for entry in getattr(self, name))


def character_class(game: str, declared: Declared) -> type[PlayerCharacter]:
    given = declared.data["fields"].items()
    fields = {name: field_from(field) for name, field in given if field["kind"] != "worked"}
    groups = [
        ScoreGroup(
            **group
            | {"fields": list(map(attribute_of, group["fields"])), "costs": dict(group.get("costs", ()))}
        )
        for group in declared.data.get("groups", ())
    ]
    kind: type[PlayerCharacter] = class_of(PlayerCharacter, game, declared, fields, score_groups=groups)
    return kind
