"""Making a pupil."""

from collections.abc import Iterable, Iterator, Mapping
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
from rules_py.hogwarts import knocks, messages, stats, years
from rules_py.hogwarts.check import ADVANTAGE_ADDS, FLAW_TAKES
from rules_py.hogwarts.learning import most_early_spells
from rules_py.hogwarts.spells import UNTAUGHT_ADDS
from rules_py.hogwarts.stats import (
    BOUGHT_SIZE,
    HOUSES,
    SCORE,
    STAT_POINTS,
    TWO_D6,
    Stats,
    cost,
    houses_for,
    is_lucky,
    worth,
)
from rules_py.hogwarts.years import YEAR, grown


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
YOUNG_AT_HEART = "Young at heart"
ALTERS = {
    **{f"Gifted ({stat.title()})": (stat, 1) for stat in stats.ADDED_TO_CHECKS},
    "Giant’s blood": ("size", 3),
}
# What an advantage or a flaw adds to a figure, for whoever has it.
EFFECTS = {YOUNG_AT_HEART: {years.FIRST_YOUTH: 1}}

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
    early_spells: tuple[str, ...] = sheet_field(ListField("Spells learned early", optional=True))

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
        return limits_of_birth(self)

    @property
    def scores_in_range(self) -> bool:
        return all(map(SCORE.allows, self.stats))

    @property
    def scores(self) -> Stats:
        return scores_in_play(self)

    @property
    def houses(self) -> list[str]:
        """The houses that would have this pupil."""
        return houses_open_to(self)

    def has(self, advantage: str) -> bool:
        return name_key(advantage) in map(name_key, self.advantages)

    @property
    def size(self) -> int:
        """The pupil's Size in play. A draft's is brought within its limit."""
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
            "name": name_faults(self),
            "birth": self._birth_faults(rules),
            "year": [] if YEAR.allows(self.year) else [messages.no_such_year(self.year)],
            "stats": stat_faults(self),
            "points": point_faults(self, rules) if self.scores_in_range and self.rolls is None else [],
            "rolls": self._roll_faults(self.rolls) if self.scores_in_range and self.rolls is not None else [],
            "advantages": advantage_faults(self, rules),
            "lucky": luck_faults(self, rules) if self.scores_in_range and self.rolls is not None else [],
            "house": self._house_faults(),
            "skills": skill_faults(self.skills, self.points(rules)),
            "learning": early_spell_faults(self),
        }
        return _as_problems(faults)

    def idle_choices(self, rules: Rules) -> Iterator[Problem]:
        faults = {
            "birth": _idle_upbringing(self, rules),
            "advantages": _idle_entries(self, rules),
            "learning": [messages.IDLE_SPELLS] if self.early_spells and not rules[UNTAUGHT_ADDS] else [],
        }
        return _as_problems(faults)

    def _birth_faults(self, rules: Rules) -> Iterator[str]:
        if self.birth not in BIRTHS:
            yield messages.no_such("birth", self.birth, BIRTHS)
        if self.raised_as and self.raised_as not in BIRTHS:
            yield f"Nobody is raised as {quoted(self.raised_as)}. Choose {listed(BIRTHS)}, or leave it out."
        if (limits := self.upbringing) and (over := points_over(self, limits, rules)):
            most = [self.figure(limit, rules) for limit in limits]
            spent = [spent_on(self.magical), spent_on(self.muggle)]
            yield messages.beyond_birth(
                self.raised_as or self.birth, most, spent, self.later_points(rules), over
            )

    def _roll_faults(self, rolls: tuple[int, ...]) -> Iterator[str]:
        if len(rolls) != len(self.stats) or not all(map(TWO_D6.allows, rolls)):
            yield (
                f"The rolls should be {len(self.stats)} totals, each from {TWO_D6.low} to {TWO_D6.high}. "
                "Mend them, or roll again."
            )
        elif not stats.matches_rolls(self.stats, rolls):
            given = sorted(stats.scores_for(rolls))
            yield f"The rolls give the scores {listed(map(str, given), 'and')}. Place exactly those."

    def _house_faults(self) -> Iterator[str]:
        if self.house not in HOUSES:
            yield messages.no_such("house", self.house, map(str.title, HOUSES))
        elif self.scores_in_range and self.house not in self.houses:
            yield messages.wrong_house(self.house, MIS_SORTED, self.houses)


def _as_problems(faults: Mapping[str, Iterable[str]]) -> Iterator[Problem]:
    """Each fault as a `Problem`. The keys are rules' ids, without the game's name."""
    return (Problem(f"hogwarts-{rule}", fault) for rule, found in faults.items() for fault in found)


def name_faults(pupil: Pupil) -> Iterator[str]:
    """Every pupil must have a name."""
    if not pupil.name.strip():
        yield "Give the pupil a name."


def limits_of_birth(pupil: Pupil) -> Upbringing | None:
    """A pupil who was raised as another birth uses that row of the table."""
    if pupil.raised_as:
        return BIRTHS.get(pupil.raised_as)
    return BIRTHS.get(pupil.birth)


def points_over(pupil: Pupil, limits: Upbringing, rules: Rules) -> int:
    """How many more points are in limited skills than birth allows."""
    most_magical = pupil.figure(limits.magical, rules)
    most_muggle = pupil.figure(limits.muggle, rules)
    over = max(0, spent_on(pupil.magical) - most_magical)
    over += max(0, spent_on(pupil.muggle) - most_muggle)
    # The points of later years may go anywhere.
    return max(0, over - pupil.later_points(rules))


def stat_faults(pupil: Pupil) -> Iterator[str]:
    """Each of the six starting scores must be within the range."""
    for statistic, score in pupil.stats.by_name().items():
        if score < SCORE.low or score > SCORE.high:
            yield messages.out_of_range(statistic, score)


def scores_in_play(pupil: Pupil) -> Stats:
    """An advantage may add to a starting score. After that only Size grows."""
    scores = pupil.stats.by_name()
    for advantage, (statistic, adds) in ALTERS.items():
        if pupil.has(advantage):
            scores[statistic] += adds
    scores["size"] = grown(scores["size"], pupil.legal_year)
    return Stats(**scores)


def point_faults(pupil: Pupil, rules: Rules) -> Iterator[str]:
    """The points must pay for the starting scores, and Size has a limit."""
    spent = cost(pupil.stats, rules)
    points = pupil.figure(STAT_POINTS, rules)
    if spent > points:
        yield messages.too_dear(spent, points)
    if pupil.stats.size > BOUGHT_SIZE.high:
        yield messages.too_big(pupil.stats.size)


def luck_faults(pupil: Pupil, rules: Rules) -> Iterator[str]:
    """A pupil with lucky rolls may take no advantage that alters a score."""
    altering = [advantage for advantage in ALTERS if pupil.has(advantage)]
    if is_lucky(pupil.stats, rules) and altering:
        yield messages.too_lucky(worth(pupil.stats, rules), altering)


def houses_open_to(pupil: Pupil) -> list[str]:
    """The scores after advantages decide, unless the pupil is Mis-Sorted."""
    if pupil.has(MIS_SORTED):
        return list(HOUSES)
    return houses_for(pupil.scores)


def advantage_faults(pupil: Pupil, rules: Rules) -> Iterator[str]:
    """A pupil takes a flaw for each advantage, from one up to a limit."""
    most = pupil.figure(MOST_ADVANTAGES, rules)
    lists = {"advantage": pupil.advantages, "flaw": pupil.flaws}
    for what, entries in lists.items():
        if not entries:
            yield f"Take at least one {what}."
        if len(entries) > most:
            yield f"There are {len(entries)} {what}s. Keep at most {most}."
        yield from list_faults(entries, what)  # blank, or there twice
    advantages, flaws = len(pupil.advantages), len(pupil.flaws)
    if advantages and flaws and advantages != flaws:
        yield messages.unequal(advantages, flaws)


def early_spell_faults(pupil: Pupil) -> Iterator[str]:
    """A pupil may know only so many spells early."""
    most = most_early_spells(pupil.scores.intellect)
    if pupil.early_spells and len(pupil.early_spells) > most:
        yield messages.too_many_spells(len(pupil.early_spells), most)
    yield from list_faults(pupil.early_spells, "spell")


def _idle_upbringing(pupil: Pupil, rules: Rules) -> Iterator[str]:
    if pupil.birth in BIRTHS and pupil.raised_as in BIRTHS:
        born, raised = ([rules[limit] for limit in BIRTHS[row]] for row in (pupil.birth, pupil.raised_as))
        if born == raised:
            yield messages.IDLE_UPBRINGING


def _idle_entries(pupil: Pupil, rules: Rules) -> Iterator[str]:
    with_own_rule = set(map(name_key, (*ALTERS, *EFFECTS, MIS_SORTED)))
    plain = [entry for entry in pupil.advantages if name_key(entry) not in with_own_rule]
    if plain and not rules[ADVANTAGE_ADDS]:
        yield messages.idle_advantages(plain)
    if pupil.flaws and not rules[FLAW_TAKES]:
        yield messages.IDLE_FLAWS
    if pupil.has(YOUNG_AT_HEART) and pupil.youth(rules) == years.youth(pupil.legal_year, rules):
        yield messages.idle_youth(YOUNG_AT_HEART)
    if pupil.has(MIS_SORTED) and pupil.house in houses_for(pupil.scores):
        yield messages.idle_sorting(MIS_SORTED, pupil.house)
