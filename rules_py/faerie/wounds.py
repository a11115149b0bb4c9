"""Hit points, the wound cap and iron (faerie-wounds)."""

from fractions import Fraction
from math import ceil

from rules_py.core import ChoiceOption, Limit, Rest, RuleError, Rules, restored

HIT_POINTS = 15
HIT_POINTS_BEFORE_TOUGHNESS = 10
WAKES_WITH = 1
HOURS_REST = 5
IRON = {"half": Fraction(3, 2), "whole": Fraction(2)}

HIT_POINTS_LEFT = Limit("The number of hit points left", 1, 30)
TOUGHNESS = Limit("Toughness", 0, 20)


HIT_POINTS_FROM = ChoiceOption(
    "hit_points",
    rule="faerie-wounds",
    label="Hit points",
    why="The designer offers both figures and chooses neither.",
    values={
        "fifteen": f"{HIT_POINTS} for everyone",
        "ten-plus-toughness": f"{HIT_POINTS_BEFORE_TOUGHNESS} plus Toughness",
    },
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


def full_hit_points(toughness: int, rules: Rules) -> int:
    TOUGHNESS.check(toughness)
    return HIT_POINTS_BEFORE_TOUGHNESS + toughness if toughness_counts(rules) else HIT_POINTS


def cap_in_force(cap: int | None, rules: Rules) -> int | None:
    """The most that a wounded character's card can be worth, unless a house rule lifts the cap."""
    if cap is not None:
        HIT_POINTS_LEFT.check(cap)
    return cap if rules[WOUND_CAP] == "on" else None


def cap_for(hit_points: int | None, full: int) -> int | None:
    """The `cap` of a character with so many hit points left. Wounded means below one's own full figure."""
    if hit_points is None:
        return None
    if HIT_POINTS_LEFT.check(hit_points) > full:
        raise RuleError(
            f"This character has {full} hit points when unhurt, so cannot have {hit_points} left."
        )
    return hit_points if hit_points < full else None


def iron_damage(damage: int, iron_flaw: str | None) -> int:
    """What a blow from an iron weapon does to someone with that grade of the flaw."""
    return ceil(damage * IRON[iron_flaw]) if iron_flaw else damage


def has_passed_out(hit_points: int) -> bool:
    return hit_points == 0


def after_scene(hit_points: int, full: int) -> int:
    """Hit points once the scene has ended. Someone who passed out wakes."""
    return max(hit_points, WAKES_WITH)


def after_an_hour(hit_points: int, full: int) -> int:
    """Hit points after an hour's rest. Someone who passed out wakes first."""
    return min(after_scene(hit_points, full) + HOURS_REST, full)


RESTS = {
    "scene": Rest("The scene ends", {"hit_points": after_scene}),
    "hour": Rest("An hour’s rest", {"hit_points": after_an_hour}),
    "home": Rest("Home to the court", {"hit_points": restored}),
}
