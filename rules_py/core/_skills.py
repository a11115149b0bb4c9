"""Lists of named things on a sheet: skills with their levels, and entries without."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rules_py.core._errors import quoted
from rules_py.core._language import Phrase, say
from rules_py.core._limits import Limit
from rules_py.core._words import normalised

LEVEL = Limit(Phrase("A skill's level"), 1, 20)
"""The usual range of a skill's level."""


class Skill(NamedTuple):
    """A skill in the player's own words, and its level."""

    name: str
    level: int


Skills = tuple[Skill, ...]
"""A character's skills."""


def name_key(name: str) -> str:
    """A name without its letter case, spacing or style of apostrophe, by which to compare it."""
    plain = normalised(name.replace("\xb4", "'")).casefold()
    for apostrophe in "’‘`\u02bc":
        plain = plain.replace(apostrophe, "'")
    return " ".join(plain.split())


def level_of(name: str, skills: Skills) -> int:
    """The level of the skill of that name. A missing skill counts 0."""
    return next((skill.level for skill in skills if name_key(skill.name) == name_key(name)), 0)


def list_faults(entries: Iterable[str], what: str, key: Callable[[str], str] = name_key) -> Iterator[str]:
    """No list may hold a blank entry, or one twice. `what` is the noun for an entry."""
    spelling = {key(entry): entry for entry in entries}
    for same, count in Counter(map(key, entries)).items():
        if not same:
            yield say("One {what} has no name. Name it, or take it off.", what=what)
        elif count == 2:
            yield say("The {what} {name} is there twice. Keep one.", what=what, name=quoted(spelling[same]))
        elif count > 2:
            yield say(
                "The {what} {name} is there {times} times. Keep one.",
                what=what,
                name=quoted(spelling[same]),
                times=count,
            )


def level_faults(skills: Skills, limit: Limit = LEVEL) -> Iterator[str]:
    """A sentence for each skill whose level is out of range."""
    yield from list_faults([skill.name for skill in skills], say("skill"))
    for name, level in skills:
        if not limit.allows(level):
            yield say(
                "{skill} has level {level}. Give it one from {low} to {high}, or take it off.",
                skill=quoted(name),
                level=level,
                low=limit.low,
                high=limit.high,
            )


def skill_faults(skills: Skills, points: int) -> Iterator[str]:
    """Each skill needs its own name, and the points must pay for them all."""
    yield from level_faults(skills)  # a name twice, or a level out of range
    spent = spent_on(skills)
    if spent > points:
        yield say(
            "The skills cost {spent} points, "  # in two, to fit a phone
            "and there are {points} to spend. Take off {over}.",
            spent=spent,
            points=points,
            over=spent - points,
        )


def spent_on(skills: Skills) -> int:
    """Each level of a skill costs one point."""
    points = 0
    for skill in skills:
        if skill.level > 0:
            points += skill.level
    return points


def shared_evenly(points: int, skills: int) -> list[int]:
    """The levels that the points buy, as nearly equal as may be. Points beyond the highest level are lost."""
    each, over = divmod(points, skills)
    return [min(LEVEL.high, each + (place < over)) for place in range(skills)]
