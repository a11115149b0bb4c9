"""Hit points, the wound cap and iron (faerie-wounds)."""

from fractions import Fraction
from math import ceil

from rules_py._errors import RuleError
from rules_py._house_rules import HouseRules
from rules_py._limits import Limit

HIT_POINTS = 15
HIT_POINTS_BEFORE_TOUGHNESS = 10
WAKES_WITH = 1
HOURS_REST = 5
IRON = {"half": Fraction(3, 2), "whole": Fraction(2)}

HIT_POINTS_LEFT = Limit("The number of hit points left", 1, 30)
TOUGHNESS = Limit("Toughness", 0, 20)


def full_hit_points(toughness: int, rules: HouseRules) -> int:
    TOUGHNESS.check(toughness)
    return HIT_POINTS if rules.hit_points == "fifteen" else HIT_POINTS_BEFORE_TOUGHNESS + toughness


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


def after_scene(hit_points: int) -> int:
    """Whoever passed out wakes."""
    return max(hit_points, WAKES_WITH)


def after_rest(hit_points: int, full: int) -> int:
    """An hour's, which is also long enough for the scene to have ended."""
    return min(after_scene(hit_points) + HOURS_REST, full)
