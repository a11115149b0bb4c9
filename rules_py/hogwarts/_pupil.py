"""Making a pupil."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

import rules_py._json as _json
from rules_py._character import (
    Character,
    Problem,
    Skills,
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
from rules_py._limits import Limit
from rules_py._words import listed
from rules_py.hogwarts import _stats, _years
from rules_py.hogwarts._stats import BOUGHT_SIZE, HOUSES, SCORE, STAT_POINTS, TWO_D6, Stats
from rules_py.hogwarts._years import YEAR


class Upbringing(NamedTuple):
    """The most starting points that may go on each kind of skill."""

    magical: int
    muggle: int


BIRTHS = {"pureblood": Upbringing(6, 0), "half-breed": Upbringing(3, 3), "muggle-born": Upbringing(0, 6)}
SKILL_KINDS = ("magical", "muggle", "general")
ADVANTAGES = Limit("The number of advantages", 1, 3)
MIS_SORTED = "Mis-Sorted"
ALTERS = {
    **{f"Gifted ({stat.title()})": (stat, 1) for stat in _stats.ADDED_TO_CHECKS},
    "Giant’s blood": ("size", 3),
}

_LOWEST = Stats(*[SCORE.low] * len(Stats._fields))


@dataclass(frozen=True, eq=False)
class Pupil(Character):
    """`stats` are the starting scores, before advantages and growth. Only a rolled pupil has `rolls`."""

    game: ClassVar[str] = "hogwarts"
    _FIELDS: ClassVar = (
        "name",
        "birth",
        "raised_as",
        "house",
        "year",
        "stats",
        "rolls",
        "advantages",
        "flaws",
        "skills",
    )

    birth: str = ""
    raised_as: str = ""
    house: str = ""
    year: int = YEAR.low
    stats: Stats = _LOWEST
    rolls: tuple[int, ...] | None = None
    advantages: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    magical: Skills = ()
    muggle: Skills = ()
    general: Skills = ()

    @property
    def legal_year(self) -> int:
        return YEAR.clamp(self.year)

    @property
    def youth(self) -> int:
        return _years.youth(self.legal_year)

    @property
    def skills(self) -> Skills:
        return self.magical + self.muggle + self.general

    @property
    def points(self) -> int:
        return _years.skill_points(self.legal_year)

    @property
    def points_left(self) -> int:
        return self.points - spent_on(self.skills)

    @property
    def upbringing(self) -> Upbringing | None:
        return BIRTHS.get(self.raised_as or self.birth)

    @property
    def scores_in_range(self) -> bool:
        return all(map(SCORE.allows, self.stats))

    @property
    def scores(self) -> Stats:
        """As they are used in play: after advantages, and with Size grown to this year."""
        scores = self.stats._asdict()
        for stat, more in (ALTERS[advantage] for advantage in ALTERS if self.has(advantage)):
            scores[stat] += more
        return Stats(**scores | {"size": _years.grown(scores["size"], self.legal_year)})

    @property
    def houses(self) -> list[str]:
        """Those that would have this pupil."""
        return list(HOUSES) if self.has(MIS_SORTED) else _stats.houses_for(self.scores)

    def has(self, advantage: str) -> bool:
        return name_key(advantage) in map(name_key, self.advantages)

    def _problems(self, rules: HouseRules) -> Iterator[Problem]:
        faults = {
            "name": [] if self.name.strip() else ["Give the pupil a name."],
            "birth": self._birth_faults(),
            "year": []
            if YEAR.allows(self.year)
            else [f"There is no year {self.year}. Choose one from {YEAR.low} to {YEAR.high}."],
            "stats": self._stat_faults(),
            "points": self._point_faults() if self.scores_in_range and self.rolls is None else [],
            "rolls": self._roll_faults(self.rolls) if self.scores_in_range and self.rolls is not None else [],
            "advantages": self._advantage_faults(),
            "lucky": self._luck_faults(rules) if self.scores_in_range and self.rolls is not None else [],
            "house": self._house_faults(),
            "skills": skill_faults(self.skills, self.points),
        }
        return (Problem(f"hogwarts-{rule}", fault) for rule, found in faults.items() for fault in found)

    def _birth_faults(self) -> Iterator[str]:
        if self.birth not in BIRTHS:
            unknown = f"There is no birth {quoted(self.birth)}. " if self.birth else ""
            yield f"{unknown}Choose a birth: {listed(BIRTHS)}."
        if self.raised_as and self.raised_as not in BIRTHS:
            yield f"Nobody is raised as {quoted(self.raised_as)}. Choose {listed(BIRTHS)}, or leave it out."
        if limits := self.upbringing:
            magical, muggle = spent_on(self.magical), spent_on(self.muggle)
            over = max(0, magical - limits.magical) + max(0, muggle - limits.muggle)
            if over > (free := _years.later_points(self.legal_year)):
                later = f", with {free} more between them from later years" if free else ""
                yield (
                    f"A {self.raised_as or self.birth} upbringing allows {limits.magical} points in "
                    "magical skills "
                    f"and {limits.muggle} in Muggle ones{later}. These have {magical} and {muggle}. "
                    f"Move {over - free} to general skills."
                )

    def _stat_faults(self) -> Iterator[str]:
        for stat, score in self.stats._asdict().items():
            if not SCORE.allows(score):
                yield f"{stat.title()} starts at {score}. Give it a score from {SCORE.low} to {SCORE.high}."

    def _point_faults(self) -> Iterator[str]:
        if (cost := _stats.cost(self.stats)) > STAT_POINTS:
            yield f"The scores cost {cost} points, and there are {STAT_POINTS} to spend. Lower one or more."
        if not BOUGHT_SIZE.allows(self.stats.size):
            yield f"By points, Size starts at {BOUGHT_SIZE.high} or less, not {self.stats.size}. Lower it."

    def _roll_faults(self, rolls: tuple[int, ...]) -> Iterator[str]:
        if len(rolls) != len(self.stats) or not all(map(TWO_D6.allows, rolls)):
            yield (
                f"The rolls should be {len(self.stats)} totals, each from {TWO_D6.low} to {TWO_D6.high}. "
                "Mend them, or roll again."
            )
        elif (given := sorted(map(_stats.score_for, rolls))) != sorted(self.stats):
            yield f"The rolls give the scores {listed(map(str, given), 'and')}. Place exactly those."

    def _luck_faults(self, rules: HouseRules) -> Iterator[str]:
        if _stats.is_lucky(self.stats, rules) and (altering := list(filter(self.has, ALTERS))):
            yield (
                f"Rolls worth {_stats.worth(self.stats)} are lucky, so no advantage may alter a statistic. "
                f"Choose something other than {listed(altering, 'and')}."
            )

    def _advantage_faults(self) -> Iterator[str]:
        for what, entries in (("advantage", self.advantages), ("flaw", self.flaws)):
            if not entries:
                yield f"Take at least one {what}."
            elif not ADVANTAGES.allows(len(entries)):
                yield f"There are {len(entries)} {what}s. Keep at most {ADVANTAGES.high}."
            yield from list_faults(entries, what)
        advantages, flaws = len(self.advantages), len(self.flaws)
        if advantages and flaws and advantages != flaws:
            yield f"Advantages number {advantages} and flaws {flaws}. Add or drop some until they are equal."

    def _house_faults(self) -> Iterator[str]:
        if self.house not in HOUSES:
            unknown = f"There is no house {quoted(self.house)}. " if self.house else ""
            yield f"{unknown}Choose a house: {listed(house.title() for house in HOUSES)}."
        elif self.scores_in_range and self.house not in self.houses:
            yield (
                f"{self.house.title()} needs {HOUSES[self.house].title()} to be the highest quality. "
                "Raise it, "
                f"take {MIS_SORTED}, or join {listed(house.title() for house in self.houses)}."
            )

    @classmethod
    def _read(cls, given: dict[str, Any]) -> Self:
        given = {
            field: value
            for field, value in given.items()
            if value is not None or field not in ("raised_as", "rolls")
        }
        stats = _json.fields(given.get("stats", _json.EMPTY_OBJECT), "“stats”", Stats._fields)
        skills = _json.fields(given.get("skills", _json.EMPTY_OBJECT), "“skills”", SKILL_KINDS)
        rolls = [
            _json.whole(total, "Each of “rolls”") for total in _json.items(given.get("rolls", []), "“rolls”")
        ]
        return cls(
            name=read_line(given, "name"),
            birth=read_choice(given, "birth", BIRTHS, halfblood="half-breed"),
            raised_as=read_choice(given, "raised_as", BIRTHS, halfblood="half-breed"),
            house=read_choice(given, "house", HOUSES),
            year=_json.whole(given["year"], "“year”") if "year" in given else YEAR.low,
            stats=Stats(
                *(_json.whole(stats[stat], f"“{stat}”") if stat in stats else 0 for stat in Stats._fields)
            ),
            rolls=tuple(rolls) if "rolls" in given else None,
            advantages=read_names(given, "advantages"),
            flaws=read_names(given, "flaws"),
            **{kind: read_skills(skills, kind) for kind in SKILL_KINDS},
        )

    def _file(self) -> dict[str, Any]:
        plain = {field: getattr(self, field) for field in self._FIELDS}
        plain |= {"raised_as": self.raised_as or None, "stats": self.stats._asdict()}
        plain["skills"] = {kind: dict(getattr(self, kind)) for kind in SKILL_KINDS}
        return {
            "format": 1,
            "game": self.game,
            **{field: value for field, value in plain.items() if value is not None},
        }
