"""Hit points, the wound cap and iron (faerie-wounds)."""

from fractions import Fraction
from math import ceil

from rules_py.core import (
    ChoiceOption,
    Effects,
    Limit,
    Rest,
    RuleError,
    Rules,
    Track,
    added_to,
    figure,
    restored,
)

HIT_POINTS_LEFT = Limit("The number of hit points left", 1, 30)
TOUGHNESS = Limit("Toughness", 0, 20)

_ANY_HIT_POINTS = (HIT_POINTS_LEFT.low, HIT_POINTS_LEFT.high)

FULL_HIT_POINTS = figure(
    "full_hit_points",
    15,
    between=_ANY_HIT_POINTS,
    rule="faerie-wounds",
    label="Full hit points",
    why="With fewer, the wound cap bites at the first scratch.",
)
BEFORE_TOUGHNESS = figure(
    "hit_points_before_toughness",
    10,
    between=_ANY_HIT_POINTS,
    rule="faerie-wounds",
    label="Hit points before Toughness",
    why="It is used only where Toughness counts.",
)
WAKES_WITH = figure(
    "wakes_with", 1, between=_ANY_HIT_POINTS, rule="faerie-wounds", label="Hit points on waking"
)
HOURS_REST = figure(
    "hours_rest", 5, between=(0, HIT_POINTS_LEFT.high), rule="faerie-wounds", label="An hour’s rest restores"
)
IRON = {
    grade: figure(
        f"iron_{grade}_percent",
        percent,
        between=(100, 500),
        rule="faerie-wounds",
        label=f"Iron ({grade}): damage, per cent",
    )
    for grade, percent in {"half": 150, "whole": 200}.items()
}

HIT_POINTS_FROM = ChoiceOption(
    "hit_points",
    rule="faerie-wounds",
    label="Hit points",
    why="The designer offers a flat figure, or one with Toughness, and chooses neither.",
    values={"fifteen": "The same for everyone", "ten-plus-toughness": "Fewer, plus Toughness"},
)
WOUND_CAP = ChoiceOption(
    "wound_cap",
    rule="faerie-wounds",
    label="Wound cap",
    why="The designer offers the cap as a question, and it is hard on whoever is hurt first.",
    values={"on": "Wounds cap every card", "off": "No wound cap"},
)


def toughness_counts(rules: Rules) -> bool:
    return rules[HIT_POINTS_FROM] == "ten-plus-toughness"


def hit_points_unhurt(toughness: int, rules: Rules) -> int:
    """All have the same hit points, unless a house rule counts Toughness.

    A merit may add to them afterwards. Nobody ends with more than 30.
    """
    if toughness_counts(rules):
        return rules[BEFORE_TOUGHNESS] + toughness
    return rules[FULL_HIT_POINTS]


def full_hit_points(toughness: int, rules: Rules, effects: Effects = ()) -> int:
    """Hit points when unhurt. `effects` are those of the character's merits."""
    usual = hit_points_unhurt(TOUGHNESS.check(toughness), rules)
    return HIT_POINTS_LEFT.clamp(usual + added_to(FULL_HIT_POINTS, effects))


def hit_points_track(full: int) -> Track:
    return Track("Hit points", Limit("The number of hit points", 0, full))


def after_damage(hit_points: int, damage: int) -> int:
    """Damage takes hit points away. They go no lower than 0."""
    return max(0, hit_points - damage)


def wound_cap(hit_points: int, full: int) -> int | None:
    """Below your full hit points, the cap is the number that you have left."""
    if hit_points < full:
        return hit_points
    return None


def card_value(count: int, cap: int | None) -> int:
    """No card counts for more than the cap. Each is capped by itself."""
    if cap is None:
        return count
    return min(count, cap)


def cap_in_force(cap: int | None, rules: Rules) -> int | None:
    """The most that a wounded character's card can be worth, unless a house rule lifts the cap."""
    if cap is not None:
        HIT_POINTS_LEFT.check(cap)
    return cap if rules[WOUND_CAP] == "on" else None


def cap_for(hit_points: int | None, full: int) -> int | None:
    """The `cap` of a character with so many hit points left."""
    if hit_points is None:
        return None
    if HIT_POINTS_LEFT.check(hit_points) > full:
        raise RuleError(
            f"This character has {full} hit points when unhurt, so cannot have {hit_points} left."
        )
    return wound_cap(hit_points, full)


def iron_factor(iron_flaw: str, rules: Rules) -> Fraction:
    return Fraction(rules[IRON[iron_flaw]], 100)


def iron_damage(damage: int, iron_flaw: str | None, rules: Rules) -> int:
    """The flaw Iron multiplies an iron weapon's damage, which rounds up."""
    if not iron_flaw:
        return damage
    return ceil(damage * iron_factor(iron_flaw, rules))


def has_passed_out(hit_points: int) -> bool:
    return hit_points == 0


def after_scene(hit_points: int, full: int, wakes_with: int) -> int:
    """Hit points once the scene has ended. Someone who passed out wakes."""
    if has_passed_out(hit_points):
        return min(wakes_with, full)
    return hit_points


def after_an_hour(
    hit_points: int,
    full: int,
    wakes_with: int,
    restores: int,
) -> int:
    """Hit points after an hour's rest. Someone who passed out wakes first."""
    awake = after_scene(hit_points, full, wakes_with)
    return min(awake + restores, full)


def _reset_to_zero(spared: int, *_: int) -> int:
    return 0


RESTS = {
    "scene": Rest("The scene ends", {"hit_points": after_scene, "spared": _reset_to_zero}, (WAKES_WITH,)),
    "hour": Rest(
        "An hour’s rest", {"hit_points": after_an_hour, "spared": _reset_to_zero}, (WAKES_WITH, HOURS_REST)
    ),
    "home": Rest("Home to the court", dict.fromkeys(("hit_points", "panache", "spared"), restored)),
}
