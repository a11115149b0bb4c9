"""What the characters of both games have in common."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, NamedTuple

import rules_py._json as _json
from rules_py._errors import quoted
from rules_py._house_rules import HouseRules, as_rules
from rules_py._limits import Limit

LEVEL = Limit("A skill's level", 1, 20)


class Problem(NamedTuple):
    """A broken rule's id, and what to do about it."""

    rule: str
    message: str


class Skill(NamedTuple):
    name: str
    level: int


Skills = tuple[Skill, ...]


def name_key(name: str) -> str:
    """Names are the same whatever their letter case, spacing or style of apostrophe."""
    plain = unicodedata.normalize("NFKC", name.replace("\xb4", "'")).casefold()
    for apostrophe in "’‘`\u02bc":
        plain = plain.replace(apostrophe, "'")
    return " ".join(plain.split())


def level_of(name: str, skills: Skills) -> int:
    """A missing skill counts 0."""
    return next((skill.level for skill in skills if name_key(skill.name) == name_key(name)), 0)


@dataclass(frozen=True, eq=False)
class Character:
    """A draft is still a character: one that breaks the rules has `problems`."""

    game: ClassVar[str]

    name: str = ""

    def problems(self, rules: HouseRules | None = None) -> tuple[Problem, ...]:
        return tuple(self._problems(as_rules(rules)))

    def to_json(self) -> str:
        """The character's file."""
        return _json.written(self._file())

    def _problems(self, rules: HouseRules) -> Iterator[Problem]:
        raise NotImplementedError

    def _file(self) -> dict[str, Any]:
        raise NotImplementedError

    def _essence(self) -> tuple[object, ...]:
        return (self.game, *(_compared(getattr(self, field.name)) for field in fields(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and self._essence() == other._essence()

    def __hash__(self) -> int:
        return hash(self._essence())


def _compared(value: object) -> object:
    """Skills are in no order, and neither they nor the entries of a list depend on how they are typed."""
    if isinstance(value, tuple) and all(isinstance(entry, Skill) for entry in value):
        return tuple(sorted((name_key(skill.name), skill.level) for skill in value))
    if isinstance(value, tuple) and all(isinstance(entry, str) for entry in value):
        return tuple(map(name_key, value))
    return value


def list_faults(entries: Iterable[str], what: str, key: Callable[[str], str] = name_key) -> Iterator[str]:
    """No list may hold a blank entry, or one twice."""
    spelling = {key(entry): entry for entry in entries}
    for same, count in Counter(map(key, entries)).items():
        if not same:
            yield f"One {what} has no name. Name it, or take it off."
        elif count > 1:
            yield (
                f"The {what} {quoted(spelling[same])} is there "
                f"{'twice' if count == 2 else f'{count} times'}. Keep one."
            )


def skill_faults(skills: Skills, points: int) -> Iterator[str]:
    yield from list_faults([skill.name for skill in skills], "skill")
    for name, level in skills:
        if not LEVEL.allows(level):
            yield (
                f"{quoted(name)} has level {level}. Give it one from {LEVEL.low} to {LEVEL.high}, or take "
                "it off."
            )
    if (spent := spent_on(skills)) > points:
        yield f"The skills cost {spent} points, and there are {points} to spend. Take off {spent - points}."


def spent_on(skills: Skills) -> int:
    return sum(max(0, skill.level) for skill in skills)


# Reading a file's fields. A missing one counts as empty.


def read_line(given: Mapping[str, Any], field: str) -> str:
    return _json.line(given.get(field, ""), f"“{field}”")


def read_choice(given: Mapping[str, Any], field: str, choices: Iterable[str], **synonyms: str) -> str:
    """The choice that was meant, or else the words as they stand, which will be a problem."""

    def letters(word: str) -> str:
        return "".join(filter(str.isalnum, name_key(word)))

    typed = read_line(given, field)
    return ({letters(choice): choice for choice in choices} | synonyms).get(letters(typed), typed)


def read_names(given: Mapping[str, Any], field: str) -> tuple[str, ...]:
    entries = _json.items(given.get(field, []), f"“{field}”")
    return tuple(_json.line(entry, f"Each of “{field}”") for entry in entries)


def read_skills(given: Mapping[str, Any], field: str) -> Skills:
    levels = _json.pairs(given.get(field, _json.EMPTY_OBJECT), f"“{field}”")
    return tuple(Skill(name, _json.whole(level, f"In “{field}”, {quoted(name)}")) for name, level in levels)
