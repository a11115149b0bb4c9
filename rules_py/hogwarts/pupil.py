"""Making a pupil."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from rules_py.core import (
    Character,
    ChoiceField,
    Field,
    Limit,
    ListField,
    NumberField,
    NumberOption,
    Problem,
    Rules,
    Skills,
    SkillsField,
    Track,
    figure,
    json_files,
    list_faults,
    listed,
    name_key,
    number_schema,
    object_schema,
    quoted,
    sheet_field,
    skill_faults,
    spent_on,
)
from rules_py.hogwarts import knocks, stats, years
from rules_py.hogwarts.stats import BOUGHT_SIZE, HOUSES, SCORE, STAT_POINTS, TWO_D6, Stats
from rules_py.hogwarts.years import YEAR


class Upbringing(NamedTuple):
    """The most starting points that may go on each kind of skill."""

    magical: NumberOption
    muggle: NumberOption


def _limit(birth: str, kind: str, usual: int) -> NumberOption:
    name, label = f"{birth.replace('-', '_')}_{kind.lower()}", f"{birth.capitalize()}: most in {kind} skills"
    return figure(name, usual, between=(0, 60), rule="hogwarts-birth", label=label)


BIRTHS = {
    birth: Upbringing(_limit(birth, "magical", magical), _limit(birth, "Muggle", muggle))
    for birth, (magical, muggle) in {"pureblood": (6, 0), "half-breed": (3, 3), "muggle-born": (0, 6)}.items()
}
SKILL_KINDS = ("magical", "muggle", "general")
MOST_ADVANTAGES = figure(
    "most_advantages", 3, between=(1, 10), rule="hogwarts-advantages", label="Advantages, at most"
)
MIS_SORTED = "Mis-Sorted"
ALTERS = {
    **{f"Gifted ({stat.title()})": (stat, 1) for stat in stats.ADDED_TO_CHECKS},
    "Giant’s blood": ("size", 3),
}
# What an advantage or a flaw adds to a figure, for whoever has it.
EFFECTS = {"Young at heart": {years.FIRST_YOUTH: 1}}

_BIRTH_WORDS = {birth: birth.capitalize() for birth in BIRTHS}
_SYNONYMS = {"half-blood": "half-breed"}


class _StatsField(Field[Stats]):
    @property
    def default(self) -> Stats:
        return Stats(*[SCORE.low] * len(Stats._fields))

    def missing(self) -> Stats:
        return self.read(json_files.EMPTY_OBJECT, "")

    def read(self, found: object, name: str) -> Stats:
        given = json_files.fields(found, f"“{name}”", Stats._fields)
        return Stats(
            *(json_files.whole(given[stat], f"“{stat}”") if stat in given else 0 for stat in Stats._fields)
        )

    def write(self, value: Stats) -> object:
        return value._asdict()

    def schema(self) -> dict[str, Any]:
        return object_schema(dict.fromkeys(Stats._fields, number_schema(SCORE)))


class _RollsField(Field[tuple[int, ...] | None]):
    @property
    def default(self) -> None:
        return None

    def read(self, found: object, name: str) -> tuple[int, ...]:
        return tuple(
            json_files.whole(total, f"Each of “{name}”") for total in json_files.items(found, f"“{name}”")
        )

    def schema(self) -> dict[str, Any]:
        count = len(Stats._fields)
        return {"type": "array", "items": number_schema(TWO_D6), "minItems": count, "maxItems": count}


@dataclass(frozen=True, eq=False)
class Pupil(Character):
    """`stats` are the starting scores, before advantages and growth. Only a rolled pupil has `rolls`."""

    game: ClassVar[str] = "hogwarts"
    made_by: ClassVar[str] = "hogwarts-name"
    rests: ClassVar = knocks.RESTS
    entry_effects: ClassVar = EFFECTS

    birth: str = sheet_field(ChoiceField("Birth", _BIRTH_WORDS, _SYNONYMS))
    raised_as: str = sheet_field(ChoiceField("Brought up", _BIRTH_WORDS, _SYNONYMS, optional=True))
    house: str = sheet_field(ChoiceField("House", {house: house.title() for house in HOUSES}))
    year: int = sheet_field(NumberField("Year", YEAR))
    stats: Stats = sheet_field(_StatsField("Statistics"))
    rolls: tuple[int, ...] | None = sheet_field(_RollsField("Rolls", optional=True))
    advantages: tuple[str, ...] = sheet_field(ListField("Advantages"))
    flaws: tuple[str, ...] = sheet_field(ListField("Flaws"))
    magical: Skills = sheet_field(SkillsField("Magical skills", within="skills"))
    muggle: Skills = sheet_field(SkillsField("Muggle skills", within="skills"))
    general: Skills = sheet_field(SkillsField("General skills", within="skills"))

    @property
    def legal_year(self) -> int:
        return YEAR.clamp(self.year)

    def youth(self, rules: Rules) -> int:
        return years.youth(self.legal_year, rules, self.effects)

    @property
    def skills(self) -> Skills:
        return self.magical + self.muggle + self.general

    def points(self, rules: Rules) -> int:
        return years.skill_points(self.legal_year, rules, self.effects)

    def later_points(self, rules: Rules) -> int:
        return years.later_points(self.legal_year, rules, self.effects)

    def points_left(self, rules: Rules) -> int:
        return self.points(rules) - spent_on(self.skills)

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
        return Stats(**scores | {"size": years.grown(scores["size"], self.legal_year)})

    @property
    def houses(self) -> list[str]:
        """Those that would have this pupil."""
        return list(HOUSES) if self.has(MIS_SORTED) else stats.houses_for(self.scores)

    def has(self, advantage: str) -> bool:
        return name_key(advantage) in map(name_key, self.advantages)

    @property
    def size(self) -> int:
        """A draft's is brought within its limit."""
        return knocks.SIZE.clamp(self.scores.size)

    def tracks(self, rules: Rules) -> dict[str, Track]:
        most = knocks.knocks_to_go_out(self.size)
        return {
            "youth": Track("Youth", Limit("Youth", 0, self.youth(rules))),
            "knocks": Track("Knocks", Limit("The number of knocks", 0, most), counts_up=True),
        }

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        return knocks.is_out(figures["knocks"], self.size)

    def broken_rules(self, rules: Rules) -> Iterator[Problem]:
        faults = {
            "name": [] if self.name.strip() else ["Give the pupil a name."],
            "birth": self._birth_faults(rules),
            "year": []
            if YEAR.allows(self.year)
            else [f"There is no year {self.year}. Choose one from {YEAR.low} to {YEAR.high}."],
            "stats": self._stat_faults(),
            "points": self._point_faults(rules) if self.scores_in_range and self.rolls is None else [],
            "rolls": self._roll_faults(self.rolls) if self.scores_in_range and self.rolls is not None else [],
            "advantages": self._advantage_faults(rules),
            "lucky": self._luck_faults(rules) if self.scores_in_range and self.rolls is not None else [],
            "house": self._house_faults(),
            "skills": skill_faults(self.skills, self.points(rules)),
        }
        return (Problem(f"hogwarts-{rule}", fault) for rule, found in faults.items() for fault in found)

    def _birth_faults(self, rules: Rules) -> Iterator[str]:
        if self.birth not in BIRTHS:
            unknown = f"There is no birth {quoted(self.birth)}. " if self.birth else ""
            yield f"{unknown}Choose a birth: {listed(BIRTHS)}."
        if self.raised_as and self.raised_as not in BIRTHS:
            yield f"Nobody is raised as {quoted(self.raised_as)}. Choose {listed(BIRTHS)}, or leave it out."
        if self.upbringing:
            most_magical, most_muggle = (self.figure(limit, rules) for limit in self.upbringing)
            magical, muggle = spent_on(self.magical), spent_on(self.muggle)
            over = max(0, magical - most_magical) + max(0, muggle - most_muggle)
            if over > (free := self.later_points(rules)):
                later = f", with {free} more between them from later years" if free else ""
                yield (
                    f"A {self.raised_as or self.birth} upbringing allows {most_magical} points in magical "
                    f"skills and {most_muggle} in Muggle ones{later}. These have {magical} and {muggle}. "
                    f"Move {over - free} to general skills."
                )

    def _stat_faults(self) -> Iterator[str]:
        for stat, score in self.stats._asdict().items():
            if not SCORE.allows(score):
                yield f"{stat.title()} starts at {score}. Give it a score from {SCORE.low} to {SCORE.high}."

    def _point_faults(self, rules: Rules) -> Iterator[str]:
        if (cost := stats.cost(self.stats, rules)) > (points := self.figure(STAT_POINTS, rules)):
            yield f"The scores cost {cost} points, and there are {points} to spend. Lower one or more."
        if not BOUGHT_SIZE.allows(self.stats.size):
            yield f"By points, Size starts at {BOUGHT_SIZE.high} or less, not {self.stats.size}. Lower it."

    def _roll_faults(self, rolls: tuple[int, ...]) -> Iterator[str]:
        if len(rolls) != len(self.stats) or not all(map(TWO_D6.allows, rolls)):
            yield (
                f"The rolls should be {len(self.stats)} totals, each from {TWO_D6.low} to {TWO_D6.high}. "
                "Mend them, or roll again."
            )
        elif (given := sorted(stats.scores_for(rolls))) != sorted(self.stats):
            yield f"The rolls give the scores {listed(map(str, given), 'and')}. Place exactly those."

    def _luck_faults(self, rules: Rules) -> Iterator[str]:
        if stats.is_lucky(self.stats, rules) and (altering := list(filter(self.has, ALTERS))):
            yield (
                f"Rolls worth {stats.worth(self.stats, rules)} are lucky, so no advantage may alter a "
                f"statistic. Choose something other than {listed(altering, 'and')}."
            )

    def _advantage_faults(self, rules: Rules) -> Iterator[str]:
        for what, entries in (("advantage", self.advantages), ("flaw", self.flaws)):
            if not entries:
                yield f"Take at least one {what}."
            elif len(entries) > (most := self.figure(MOST_ADVANTAGES, rules)):
                yield f"There are {len(entries)} {what}s. Keep at most {most}."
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
