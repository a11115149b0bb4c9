"""Making a faerie (faerie-identity, faerie-merits, faerie-skills)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import rules_py._json as _json
from rules_py._character import (
    Character,
    Problem,
    Skills,
    level_of,
    list_faults,
    name_key,
    read_choice,
    read_line,
    read_names,
    read_skills,
    skill_faults,
    spent_on,
)
from rules_py._errors import quoted
from rules_py._house_rules import HouseRules
from rules_py._words import listed
from rules_py.faerie._draw import SKILL
from rules_py.faerie._sides import Fencer
from rules_py.faerie._wounds import IRON

COURTS = ("seelie", "unseelie")
SKILL_POINTS = 15
POINTS_A_MISSION = 1
ADVISED_MOST = 6

# The entries that come in grades, from the lowest. Under `merit_cost: graded` they count 1, 2 and so on.
GRADES = {"Shapeshift": ("one form", "few forms", "any form"), "Iron": tuple(IRON)}
_GRADED = {
    name_key(f"{entry} ({grade})"): (name_key(entry), cost)
    for entry, grades in GRADES.items()
    for cost, grade in enumerate(grades, 1)
}


def family(entry: str) -> str:
    """What all the grades of one entry share."""
    return _GRADED.get(name_key(entry), (name_key(entry), 1))[0]


def weight(entries: tuple[str, ...], rules: HouseRules) -> int:
    if rules.merit_cost == "each":
        return len(entries)
    return sum(_GRADED.get(name_key(entry), ("", 1))[1] for entry in entries)


@dataclass(frozen=True, eq=False)
class Faerie(Character):
    game: ClassVar[str] = "faerie"
    _FIELDS: ClassVar = ("name", "description", "court", "merits", "flaws", "skills", "domains", "missions")

    description: str = ""
    court: str = ""
    merits: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    skills: Skills = ()
    domains: Skills = ()
    missions: int = 0

    @property
    def points(self) -> int:
        return SKILL_POINTS + POINTS_A_MISSION * max(0, self.missions)

    @property
    def points_left(self) -> int:
        return self.points - spent_on(self.skills + self.domains)

    def fencer(self) -> Fencer:
        """This faerie as a side in a duel. A draft's figures are brought within their limits."""
        fencing, toughness = (SKILL.clamp(level_of(name, self.skills)) for name in ("Fencing", "Toughness"))
        flaws = set(map(name_key, self.flaws))
        iron = next((grade for grade in reversed(IRON) if name_key(f"Iron ({grade})") in flaws), None)
        return Fencer(self.name, fencing, toughness, iron_flaw=iron)

    def _problems(self, rules: HouseRules) -> Iterator[Problem]:
        yield from (Problem("faerie-identity", fault) for fault in self._identity_faults())
        yield from (Problem("faerie-merits", fault) for fault in self._merit_faults(rules))
        yield from (
            Problem("faerie-skills", fault) for fault in skill_faults(self.skills + self.domains, self.points)
        )
        if self.missions < 0:
            yield Problem(
                "faerie-skills", f"Nobody has completed {self.missions} missions. Make it 0 or more."
            )

    def _identity_faults(self) -> Iterator[str]:
        if not self.name.strip():
            yield "Give the faerie a name."
        if not self.description.strip():
            yield "Describe the faerie’s looks."
        if self.court not in COURTS:
            unknown = f"There is no court {quoted(self.court)}. " if self.court else ""
            yield f"{unknown}Choose a court: {listed(court.title() for court in COURTS)}."

    def _merit_faults(self, rules: HouseRules) -> Iterator[str]:
        for what, entries in (("merit", self.merits), ("flaw", self.flaws)):
            if not entries:
                yield f"Take at least one {what}."
            yield from list_faults(entries, what)
            for graded in GRADES:
                if len({name_key(entry) for entry in entries if family(entry) == name_key(graded)}) > 1:
                    yield f"There is more than one grade of {graded}. Keep one."
        merits, flaws = weight(self.merits, rules), weight(self.flaws, rules)
        if merits and flaws and merits != flaws:
            more, fewer = ("flaw", "merit") if merits > flaws else ("merit", "flaw")
            yield (
                f"Merits count {merits} and flaws {flaws}, and they must be equal. Add a {more}, or drop "
                f"a {fewer}."
            )

    @classmethod
    def _read(cls, given: dict[str, Any]) -> Self:
        return cls(
            name=read_line(given, "name"),
            description=_json.text(given.get("description", ""), "“description”"),
            court=read_choice(given, "court", COURTS),
            merits=read_names(given, "merits"),
            flaws=read_names(given, "flaws"),
            skills=read_skills(given, "skills"),
            domains=read_skills(given, "domains"),
            missions=0 if given.get("missions") is None else _json.whole(given["missions"], "“missions”"),
        )

    def _file(self) -> dict[str, Any]:
        plain = {field: getattr(self, field) for field in self._FIELDS}
        return {
            "format": 1,
            "game": self.game,
            **plain,
            "skills": dict(self.skills),
            "domains": dict(self.domains),
        }
