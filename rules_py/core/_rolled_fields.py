"""Rolling a character's fields, and what follows for the fields that depend on them."""

from math import inf
from typing import Any

from rules_py.core._chance import Chance
from rules_py.core._character import Character
from rules_py.core._character_fields import NumberField, TextField
from rules_py.core._errors import RuleError, quoted
from rules_py.core._field_giving import (
    Who,
    skills_to_raise,
    spend_points,
    take_back,
    with_field,
    with_more,
    with_roll,
    with_row,
)
from rules_py.core._field_rolls import FieldRoll
from rules_py.core._language import say
from rules_py.core._list_fields import ListField, SkillsField
from rules_py.core._options import Rules, as_rules
from rules_py.core._rolled_text import Thrower
from rules_py.core._scores import ScoreGroup

_TRIES = 40


def roll_field(who: Who, name: str, seed: int | Chance) -> Who:
    """The character with that field rolled. A list loses what its last roll gave, and keeps the rest."""
    field, chance = who.own_fields[name], _chance(seed)
    if not field.can_be_rolled:
        raise RuleError(say("{label} has nothing to be rolled on.", label=quoted(str(field.label))))
    rolled = with_roll(take_back(who, who, name), name, field, _thrower(who, chance))
    if isinstance(field, SkillsField):
        return spend_points(rolled, name, field, chance)
    return _follow(who, rolled, name, chance)


def choose(who: Who, name: str, choice: str, seed: int | Chance) -> Who:
    """The character with that choice, or with that one of a text field's suggestions, as if it were rolled.

    What the old choice gave is replaced, and what the player typed stays.
    """
    if choice == getattr(who, name):
        return who
    field, thrower = who.own_fields[name], _thrower(who, _chance(seed))
    if isinstance(field, TextField):
        thrower.place = [*field.suggestions, choice].index(choice)
        choice = thrower.with_dice(choice)
    return _follow(who, with_row(take_back(who, who, name), name, choice, thrower), name, thrower.chance)


def roll_all(who: Who, seed: int | Chance, rules: Rules | None = None) -> Who:
    """The character with every field rolled that is not yet filled in. Arrays and points are shared out.

    One who has any of the game's own `faults`, or more than a list holds, is rolled again, up to 40 times.
    """
    chance, tried = _chance(seed), list[tuple[float, Who]]()
    for _ in range(_TRIES):
        rolled = _roll_the_rest(who, chance)
        is_whole = not any(any(it.faults(getattr(rolled, name))) for name, it in rolled.own_fields.items())
        if _overfull(rolled) - _overfull(who):
            tried.append((inf, rolled))
        elif is_whole and (faults := len(list(rolled.faults(as_rules(rules))))):
            tried.append((faults, rolled))
        elif is_whole or all(faults == inf for faults, _ in tried):
            return rolled
    return min(tried, key=lambda each: each[0])[1]


def _overfull(who: Character) -> set[str]:
    lists = ((name, field) for name, field in who.own_fields.items() if isinstance(field, ListField))
    return {name for name, it in lists if it.slots is not None and it.filled(getattr(who, name)) > it.slots}


def _roll_the_rest(who: Who, chance: Chance) -> Who:
    for name in who.own_fields:
        if not _is_unrolled(who, name):
            continue
        if scores := _shared_scores(who, name):
            fields = [who.own_fields[each] for each in scores.fields]
            figures = scores.at_random(
                [each.limit for each in fields if isinstance(each, NumberField)], chance
            )
            for each, figure in zip(scores.fields, figures, strict=True):
                value = figure + sum(who.added_by_rows(each).values())
                who = with_field(who, each, value, FieldRoll(value))
        else:
            who = roll_field(who, name, chance)
    return who


def unrolled(who: Character) -> list[str]:
    """The names of the fields that `roll_all` would fill in."""
    return [name for name in who.own_fields if _is_unrolled(who, name)]


def _is_unrolled(who: Character, name: str) -> bool:
    if scores := _shared_scores(who, name):
        return all(_is_untouched(who, each) for each in scores.fields)
    return who.own_fields[name].can_be_rolled and _is_untouched(who, name)


def _is_untouched(who: Character, name: str) -> bool:
    field, value, roll = who.own_fields[name], getattr(who, name), who.field_rolls.get(name)
    if isinstance(field, SkillsField) and roll and roll.gave == value:
        return bool(skills_to_raise(field, value))
    if isinstance(field, ListField) and field.must_be_full:
        return not roll and field.filled(value) < (field.slots or 0)
    if isinstance(field, ListField) or (roll and roll.gave == value):
        return not roll
    return bool(value == _at_first(who, name) and not (roll and isinstance(field, NumberField)))


def swap_scores(who: Who, first: str, second: str) -> Who:
    """The character with those two scores in each other's place. Their dice go with them.

    What a row has added to either stays where it is. Where there is one swap, only those two can swap back.
    """
    groups = [each for each in who.score_groups if each.may_swap and {first, second} <= {*each.fields}]
    if not groups:
        raise RuleError(say("Those two scores cannot be swapped."))
    group = min(groups, key=lambda each: each.has_one_swap)
    if (pair := group.swapped_in(who.field_rolls)) and {*pair} != {first, second}:
        raise RuleError(say("Only one swap is allowed. Swap the other two back first."))
    swapped = who
    for name, other in ((first, second), (second, first)):
        value, roll = getattr(who, other), who.field_rolls.get(other)
        if group.has_one_swap and (roll or value != _at_first(who, other)):
            roll = (roll or FieldRoll(value))._replace(swapped="" if pair else other)
        more = sum(who.added_by_rows(name).values()) - sum(who.added_by_rows(other).values())
        swapped = with_more(with_field(swapped, name, value, roll), name, more)
    return swapped


def _at_first(who: Character, name: str) -> Any:
    """What a field holds until it is rolled or typed in."""
    default, added = who.own_fields[name].default, who.added_by_rows(name)
    return default + sum(added.values()) if added else default


def _chance(seed: int | Chance) -> Chance:
    return seed if isinstance(seed, Chance) else Chance(seed)


def _thrower(who: Character, chance: Chance) -> Thrower:
    return Thrower(chance, (each.label for each in who.fields().values() if isinstance(each, NumberField)))


def _shared_scores(who: Character, name: str) -> ScoreGroup | None:
    shared = (each for each in who.score_groups if each.array or each.points is not None)
    return next((each for each in shared if name in each.fields), None)


def _follow(was: Who, who: Who, name: str, chance: Chance) -> Who:
    """Bring each field that depends on that one into line with it."""
    if getattr(was, name) == getattr(who, name):
        return who
    for other in (other for other, field in who.fields().items() if field.depends_on == name):
        before, field, value = who, who.own_fields[other], getattr(who, other)
        roll = who.field_rolls.get(other)
        if field == was.own_fields[other]:
            continue
        if isinstance(field, ListField | SkillsField):
            if roll or field.starts:
                who = with_roll(who, other, field, _thrower(who, chance))
        elif roll and roll.gave == value and field.can_be_rolled:
            who = with_roll(take_back(was, who, other), other, field, _thrower(who, chance))
        else:
            added = sum(who.added_by_rows(other).values())
            old = was.own_fields[other].default
            is_typed = value != (roll.gave if roll else old + added if added else old)
            who = with_field(
                who if is_typed else take_back(was, who, other),
                other,
                value if is_typed else _at_first(who, other),
                None,
            )
        who = _follow(before, who, other, chance)
    return who
