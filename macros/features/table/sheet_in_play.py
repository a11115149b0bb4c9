"""All that a member's sheet says which matters in play, apart from their tracks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from macros.features.table.entries import Member, uses_track
from rules_py.core import ChoiceField, ListField, NumberField, Rules, Skill, in_figures, with_commas


class Belongings(NamedTuple):
    """One list that has slots or uses. Each entry has its words, and the name of its track if it has uses."""

    label: str
    filled: int
    slots: int | None
    entries: list[tuple[str, str]]


def worked_out_in_words(member: Member[Any], rules: Rules) -> list[tuple[str, str]]:
    figures = member.character.worked_out(rules).values()
    return [(each.label, str(each)) for each in figures]


def foes_fields(member: Member[Any], rules: Rules) -> Iterator[tuple[str, str]]:
    """The label and the words of each field that is filled in, and is not a track."""
    who, tracks = member.character, member.tracks(rules)
    for name, field in who.own_fields.items():
        value = getattr(who, name)
        is_a_modifier = isinstance(field, NumberField) and field.limit.low < 0
        is_blank = value is None or not (value or value != field.default or is_a_modifier)
        if name == "name" or name in tracks or is_blank:
            continue
        if isinstance(field, ChoiceField):
            value = field.choices.get(value, value)
        elif isinstance(value, tuple):
            value = with_commas(f"{each[0]} {each[1]}" if isinstance(each, Skill) else each for each in value)
        yield field.label, in_figures(value) if isinstance(value, int) else str(value)


def belongings(member: Member[Any]) -> Iterator[Belongings]:
    who, uses = member.character, member.character.entry_uses()
    for name, field in who.own_fields.items():
        if isinstance(field, ListField):
            ids = [(entry, who.uses_at(name, place)) for place, entry in enumerate(getattr(who, name))]
            entries = [(entry, id and uses_track(id, uses[id])) for entry, id in ids]
            if field.slots or any(id for _, id in ids):
                yield Belongings(field.label, field.filled(getattr(who, name)), field.slots, entries)
