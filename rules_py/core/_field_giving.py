"""What one roll puts into a field of each kind, and takes out again."""

import re
from dataclasses import replace
from typing import Any, TypeVar

from rules_py.core._chance import Chance
from rules_py.core._character import Character
from rules_py.core._character_fields import ChoiceField, Field, NumberField, WordsField
from rules_py.core._errors import RuleError, quoted
from rules_py.core._field_rolls import FieldRoll, Source
from rules_py.core._language import say, spoken
from rules_py.core._list_fields import ListField, SkillsField
from rules_py.core._rolled_text import Thrower
from rules_py.core._skills import Skill, Skills, name_key

Who = TypeVar("Who", bound=Character)

_TRIES = 20


def with_field(who: Who, name: str, value: object, roll: FieldRoll | None) -> Who:
    others = {other: each for other, each in who.field_rolls.items() if other != name}
    changes: dict[str, Any] = {name: value, "field_rolls": others | {name: roll} if roll else others}
    return replace(who, **changes)


def with_roll(who: Who, name: str, field: Field[Any], thrower: Thrower) -> Who:
    """The character with what that field starts with or is rolled on. Other fields do not follow yet."""
    if isinstance(field, WordsField):
        words = (
            field.choice_in(thrower.row(field.roll))
            if isinstance(field, ChoiceField)
            else thrower.words(field.roll)
        )
        return with_row(who, name, words, thrower)
    own: Any
    gave: Any
    old = who.field_rolls.get(name, FieldRoll(())).gave
    if isinstance(field, ListField):
        own = _without(getattr(who, name), old, field)
        value: Any = (*(gave := _entries(field, own, thrower)), *own)
    elif isinstance(field, SkillsField):
        own = tuple(skill for skill in getattr(who, name) if skill not in old)
        value = (*(gave := _skills(field, own, thrower)), *own)
    else:
        value = gave = _figure(field, thrower) + sum(who.added_by_rows(name).values())
    return with_field(who, name, value, FieldRoll(gave, thrower.kept()) if field.can_be_rolled else None)


def with_row(who: Who, name: str, words: str, thrower: Thrower) -> Who:
    """The character with that choice, or with the thrower's last row, and all that it gives."""
    field, brought = who.own_fields[name], tuple[str, ...]()
    assert isinstance(field, WordsField)
    place = [*field.choices, words].index(words) if isinstance(field, ChoiceField) else thrower.place
    added = tuple[tuple[str, int], ...]()
    for to, written in field.adds[place].items() if place < len(field.adds) else ():
        shown, amount = _with_amount(words, written, who.own_fields[to].label, thrower)
        who, added = with_more(who, to, amount), (*added, (to, amount))
        words = words if isinstance(field, ChoiceField) else shown
    if isinstance(into := who.own_fields.get(field.into), ListField):
        held, row = getattr(who, field.into), field.gives[place : place + 1]
        brought = _entries(replace(into, starts=row[0] if row else (), roll=""), held, thrower)
        who = with_field(who, field.into, (*held, *brought), who.field_rolls.get(field.into))
    is_only_a_choice = isinstance(field, ChoiceField) and not (thrower.throws or brought or added)
    return with_field(
        who, name, words, None if is_only_a_choice else FieldRoll(words, thrower.kept(), brought, added)
    )


def _with_amount(words: str, written: str | int, label: str, thrower: Thrower) -> tuple[str, int]:
    """The row's words, with what its dice for that number came to, as in "+d4 [3] Grit", and the amount."""
    if isinstance(written, int):
        return words, written
    dice = rf"(?i)(?<!\w)1?{re.escape(re.sub('^1d', 'd', written))}".replace("d", f"[d{spoken().die}]")
    if shown := re.search(rf"{dice} \[([0-9]+)\]", words):
        return words, int(shown[1])
    amount = thrower.total(written)
    return re.sub(rf"{dice}(?= ?{re.escape(label)})", rf"\g<0> [{amount}]", words, count=1), amount


def with_more(who: Who, name: str, amount: int) -> Who:
    """The character with so much more of that number, which still counts as rolled if it did."""
    if not amount or not isinstance(who.own_fields.get(name), NumberField):
        return who
    roll = who.field_rolls.get(name)
    return with_field(who, name, getattr(who, name) + amount, roll and roll._replace(gave=roll.gave + amount))


def take_back(was: Character, who: Who, name: str) -> Who:
    """The character without what the last row for that field put on a list, or added to a number."""
    into, roll = getattr(was.own_fields[name], "into", ""), who.field_rolls.get(name)
    for to, amount in roll.added if roll else ():
        who = with_more(who, to, -amount)
    if not (roll and isinstance(field := who.own_fields.get(into), ListField)):
        return who
    return with_field(who, into, _without(getattr(who, into), roll.brought, field), who.field_rolls.get(into))


def _figure(field: Field[Any], thrower: Thrower) -> int:
    row = thrower.with_dice(thrower.row(field.roll)[0], is_entry=True)
    if not (figure := re.search("-?[0-9]{1,9}", row.replace("−", "-"))):
        raise RuleError(
            say("{label} needs a figure, and the row {row} has none.", label=field.label, row=quoted(row))
        )
    return field.limit.clamp(int(figure[0])) if isinstance(field, NumberField) else int(figure[0])


def _without(entries: tuple[str, ...], given: tuple[str, ...], field: ListField) -> tuple[str, ...]:
    """The entries, less one of each that was given. A half-burnt torch is still the one that was given."""
    left = list(entries)
    for entry in given:
        if same := [each for each in left if field.unused(each) == field.unused(entry)]:
            left.remove(same[0])
    return tuple(left)


def _entries(field: ListField, own: tuple[str, ...], thrower: Thrower) -> tuple[str, ...]:
    """Where a list holds nothing twice, a row that is there already is rolled again."""
    entries: list[str] = []

    def is_new(entry: str) -> bool:
        return bool(entry) and (field.repeats or name_key(entry) not in map(name_key, (*own, *entries)))

    def roll(source: Source) -> None:
        for _ in range(_TRIES):
            thrown = len(thrower.throws)
            if is_new(entry := thrower.words(source, is_entry=True)):
                entries.append(entry)
                return
            del thrower.throws[thrown:]

    for start in field.starts:
        roll([start] if isinstance(start, str) else start)
    if field.roll:
        for _ in range((field.slots or 0) - field.filled((*own, *entries)) if field.must_be_full else 1):
            roll(field.roll)
    return tuple(entries)


def _skills(field: SkillsField, own: Skills, thrower: Thrower) -> Skills:
    """The starting skills and a rolled one, but for those that the player has set."""
    held = {name_key(skill.name) for skill in own}
    levels = {name: level for name, level in field.starts.items() if name_key(name) not in held}
    if field.roll and name_key(rolled := thrower.words(field.roll)) not in {*held, *map(name_key, levels)}:
        levels[rolled] = max(field.limit.low, 1)
    return tuple(Skill(*pair) for pair in levels.items())


def skills_to_raise(field: SkillsField, skills: Skills) -> list[Skill]:
    """Each suggested skill one level higher, where the limit and the points allow it."""
    left, held = field.points_left(skills), {name_key(skill.name): skill.level for skill in skills}
    levels = ((name, held.get(name_key(name), 0)) for name in field.ideas)
    raised = ((Skill(name, max(level + 1, field.limit.low)), max(level, 0)) for name, level in levels)
    return [skill for skill, was in raised if skill.level <= min(field.limit.high, was + left) and left > 0]


def spend_points(who: Who, name: str, field: SkillsField, chance: Chance) -> Who:
    """The points that are left go at random to skills that the player has not set."""
    roll = who.field_rolls[name]
    own = tuple(skill for skill in getattr(who, name) if skill not in roll.gave)
    gave, taken = {name_key(skill.name): skill for skill in roll.gave}, {name_key(each.name) for each in own}
    while room := [
        skill for skill in skills_to_raise(field, (*gave.values(), *own)) if name_key(skill.name) not in taken
    ]:
        skill = chance.pick(room)
        gave[name_key(skill.name)] = skill
    return with_field(who, name, (*gave.values(), *own), roll._replace(gave=tuple(gave.values())))
