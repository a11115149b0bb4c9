"""Making a faerie (faerie-identity, faerie-merits, faerie-skills)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from rules_py.core import (
    Character,
    ChoiceField,
    ChoiceOption,
    Limit,
    ListField,
    NumberField,
    Problem,
    Rules,
    Skills,
    SkillsField,
    TextField,
    Track,
    added_to,
    figure,
    level_of,
    list_faults,
    name_key,
    sheet_field,
    skill_faults,
    spent_on,
)
from rules_py.faerie import messages
from rules_py.faerie.draw import SKILL
from rules_py.faerie.duel import Fencer
from rules_py.faerie.panache import after_hurt, panache_tracks, starting_panache
from rules_py.faerie.wounds import (
    FULL_HIT_POINTS,
    IRON,
    RESTS,
    has_passed_out,
    hit_points_track,
    iron_factor,
    toughness_counts,
)

COURTS = ("seelie", "unseelie")
ADVISED_MOST = 6

SKILL_POINTS = figure("skill_points", 15, between=(1, 60), rule="faerie-skills", label="Skill points")
POINTS_A_MISSION = figure(
    "points_a_mission", 1, between=(0, 10), rule="faerie-skills", label="Points for a mission"
)

BOON_COSTS = figure("boon_costs", 3, between=(1, 20), rule="faerie-favour", label="Favour for a boon")

# What a merit or a flaw adds to a figure, for whoever has it.
EFFECTS = {"Heart of oak": {FULL_HIT_POINTS: 3}}

MERIT_COST = ChoiceOption(
    "merit_cost",
    rule="faerie-merits",
    label="Grades of merit and flaw",
    why="The notes give grades but no prices, and any shape is surely worth more than one.",
    values={"each": "Every entry counts as one", "graded": "Higher grades count for more"},
)

# The entries that come in grades, from the lowest. Under `merit_cost: graded` they count 1, 2 and so on.
GRADES = {"Shapeshift": ("one form", "few forms", "any form"), "Iron": tuple(IRON)}
_GRADED = {
    name_key(f"{entry} ({grade})"): (name_key(entry), cost)
    for entry, grades in GRADES.items()
    for cost, grade in enumerate(grades, 1)
}


def family(entry: str) -> str:
    """The name that all the grades of one merit or flaw share."""
    return _GRADED.get(name_key(entry), (name_key(entry), 1))[0]


def grade_of(entry: str) -> int:
    """A merit's or a flaw's grade, counted from 1. One that has no grades is of the first."""
    return _GRADED.get(name_key(entry), ("", 1))[1]


def in_two_grades(entries: tuple[str, ...]) -> Iterator[str]:
    for graded in GRADES:
        if len({name_key(entry) for entry in entries if family(entry) == name_key(graded)}) > 1:
            yield graded


def weight(entries: tuple[str, ...], rules: Rules) -> int:
    """Each merit or flaw counts as one, unless a house rule counts grades."""
    if rules[MERIT_COST] == "graded":
        return sum(grade_of(entry) for entry in entries)
    return len(entries)


class _Missions(NumberField):
    """Only the builder stops at the top of the limit. The rules allow any number."""

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.limit.low}


@dataclass(frozen=True, eq=False)
class Faerie(Character):
    game: ClassVar[str] = "faerie"
    made_by: ClassVar[str] = "faerie-identity"
    rests: ClassVar = RESTS
    entry_effects: ClassVar = EFFECTS

    description: str = sheet_field(TextField("Looks", paragraph=True))
    court: str = sheet_field(ChoiceField("Court", {court: court.title() for court in COURTS}))
    merits: tuple[str, ...] = sheet_field(ListField("Merits"))
    flaws: tuple[str, ...] = sheet_field(ListField("Flaws"))
    skills: Skills = sheet_field(SkillsField("Skills"))
    domains: Skills = sheet_field(SkillsField("Domains"))
    missions: int = sheet_field(_Missions("Missions", Limit("The number of missions", 0, 999)))
    boons: int = sheet_field(NumberField("Boons", Limit("The number of boons", 0, 60), optional=True))

    def points(self, rules: Rules) -> int:
        return skill_points(self, rules)

    def points_left(self, rules: Rules) -> int:
        return self.points(rules) - spent_on(self.skills + self.domains)

    def fencer(self) -> Fencer:
        """This faerie as a side in a duel. A draft's figures are brought within their limits."""
        fencing, toughness = (SKILL.clamp(level_of(name, self.skills)) for name in ("Fencing", "Toughness"))
        flaws = set(map(name_key, self.flaws))
        iron = next((grade for grade in reversed(IRON) if name_key(f"Iron ({grade})") in flaws), None)
        return Fencer(self.name, fencing, toughness, iron_flaw=iron, effects=self.effects)

    @property
    def best_skill(self) -> int:
        """The level with which this faerie resists a spell."""
        return SKILL.clamp(max((skill.level for skill in self.skills + self.domains), default=0))

    def side_at(self, figures: Mapping[str, int], rules: Rules) -> Fencer | None:
        """This faerie as a side in a duel, as their tracks stand, or None if they have passed out."""
        return self.fencer().at(figures, rules)

    def tracks(self, rules: Rules) -> dict[str, Track]:
        hit_points = hit_points_track(self.fencer().full(rules))
        return {"hit_points": hit_points, **panache_tracks(starting_panache(rules), rules)}

    def after_change(self, before: Mapping[str, int], changed: Mapping[str, int]) -> dict[str, int]:
        return after_hurt(before, changed)

    def idle_choices(self, rules: Rules) -> Iterator[Problem]:
        if level_of("Toughness", self.skills) and not toughness_counts(rules):
            yield Problem("faerie-wounds", messages.IDLE_TOUGHNESS)
        for name in ("Fencing", "Toughness"):
            if level_of(name, self.domains):
                yield Problem("faerie-skills", messages.not_a_domain(name))
        fencer = self.fencer()
        without_merits = replace(fencer, effects=())
        if added_to(FULL_HIT_POINTS, self.effects) and fencer.full(rules) == without_merits.full(rules):
            yield Problem("faerie-wounds", messages.IDLE_HIT_POINTS)
        if fencer.iron_flaw and iron_factor(fencer.iron_flaw, rules) == 1:
            yield Problem("faerie-wounds", messages.IDLE_IRON)

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        return has_passed_out(figures["hit_points"])

    def broken_rules(self, rules: Rules) -> Iterator[Problem]:
        yield from (Problem("faerie-identity", fault) for fault in identity_faults(self))
        yield from (Problem("faerie-merits", fault) for fault in merit_faults(self, rules))
        yield from (
            Problem("faerie-skills", fault)
            for fault in skill_faults(self.skills + self.domains, self.points(rules))
        )
        yield from (Problem("faerie-favour", fault) for fault in boon_faults(self, rules))
        if self.missions < 0:
            yield Problem(
                "faerie-skills", f"Nobody has completed {self.missions} missions. Make it 0 or more."
            )


def identity_faults(faerie: Faerie) -> Iterator[str]:
    """A faerie needs a name, looks and a court."""
    if not faerie.name.strip():
        yield "Give the faerie a name."
    if not faerie.description.strip():
        yield "Describe the faerie’s looks."
    if faerie.court not in COURTS:
        yield messages.no_such_court(faerie.court, COURTS)


def merit_faults(faerie: Faerie, rules: Rules) -> Iterator[str]:
    """A faerie takes at least one merit and one flaw, and as many of each.

    Each boon pays for a merit in place of a flaw.
    """
    lists = {"merit": faerie.merits, "flaw": faerie.flaws}
    for what, entries in lists.items():
        if not entries:
            yield f"Take at least one {what}."
        yield from list_faults(entries, what)  # blank, or there twice
        for entry in in_two_grades(entries):
            yield f"There is more than one grade of {entry}. Keep one."
    merits = weight(faerie.merits, rules)
    flaws = weight(faerie.flaws, rules)
    if merits and flaws and merits != flaws + faerie.boons:
        yield messages.unequal(merits, flaws, faerie.boons)


def skill_points(faerie: Faerie, rules: Rules) -> int:
    """The points for skills and domains together. Favour adds to them."""
    points = faerie.figure(SKILL_POINTS, rules)
    return points + max(0, favour_left(faerie, rules))


def favour_earned(faerie: Faerie, rules: Rules) -> int:
    """Each mission that you complete earns favour."""
    return max(0, faerie.missions) * faerie.figure(POINTS_A_MISSION, rules)


def favour_left(faerie: Faerie, rules: Rules) -> int:
    """Boons are paid for in favour. Each point that is left buys a level."""
    on_boons = max(0, faerie.boons) * rules[BOON_COSTS]
    return favour_earned(faerie, rules) - on_boons


def boon_faults(faerie: Faerie, rules: Rules) -> Iterator[str]:
    if faerie.boons < 0:
        yield f"Nobody has {faerie.boons} boons. Make it 0 or more."
    elif (left := favour_left(faerie, rules)) < 0:
        yield messages.too_many_boons(favour_earned(faerie, rules), -left)
