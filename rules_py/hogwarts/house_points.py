"""House points, black marks and the House Cup (hogwarts-house-points)."""

from collections.abc import Mapping
from fractions import Fraction
from math import prod

from rules_py.core import Limit, Rules, figure, require_unchanged
from rules_py.hogwarts.check import D20
from rules_py.hogwarts.stats import faces_of, roll

POINTS = Limit("A house’s points", 0, 999)
POINTS_FOR_ONE = 10  # on the roll for the Cup
UNPLAYED_HOUSE = 50  # the points of a house that has none of the party

_RULE = "hogwarts-house-points"
MYSTERY_POINTS = figure(
    "mystery_points", 10, between=(0, 100), rule=_RULE, label="House points for a mystery"
)
BLACK_MARK_TAKES = figure("black_mark_takes", 5, between=(0, 50), rule=_RULE, label="A black mark takes away")
DETENTION_AT = figure("detention_at", 4, between=(1, 20), rule=_RULE, label="Black marks for a detention")


def points_for_evening(solved: bool, black_marks: int, rules: Rules) -> int:
    """What each pupil earns for their house. It may be a loss."""
    earned = rules[MYSTERY_POINTS] if solved else 0
    return earned - black_marks * rules[BLACK_MARK_TAKES]


def has_detention(black_marks: int, rules: Rules) -> bool:
    """Enough black marks in one evening bring the whole party a detention."""
    return black_marks >= rules[DETENTION_AT]


def points_for_cup(tally: int, has_pupils: bool) -> int:
    """A house that has none of the party has a fixed number of points."""
    return tally if has_pupils else UNPLAYED_HOUSE


def cup_bonus(points: int) -> int:
    """A house's points give it a bonus on its roll for the Cup."""
    return points // POINTS_FOR_ONE


def cup_winners(totals: Mapping[str, int]) -> list[str]:
    """The highest total takes the Cup. Houses that tie share it."""
    highest = max(totals.values())
    return [house for house in totals if totals[house] == highest]


def cup_odds(points: Mapping[str, int]) -> dict[str, Fraction]:
    """Each house's chance to take the Cup or to share it."""
    require_unchanged(roll, cup_winners)
    bonuses = {house: cup_bonus(figure) for house, figure in points.items()}

    def ways(house: str, face: int) -> int:
        leads = (face + bonuses[house] - bonuses[other] for other in bonuses if other != house)
        return prod(max(0, min(lead, D20.high)) for lead in leads)

    faces = faces_of(D20)
    return {
        house: Fraction(sum(ways(house, face) for face in faces), D20.high ** len(points)) for house in points
    }
