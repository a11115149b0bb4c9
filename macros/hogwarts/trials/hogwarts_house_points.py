from rules_py import HouseRules
from rules_py.core import Dice
from rules_py.hogwarts import house_points
from rules_py.workbench import compare

rules = HouseRules()


def trial(seed: int) -> str:
    dice = Dice(seed)
    marks = [face - 1 for face in dice.roll(3, sides=5)]
    earned = sum(
        house_points.points_for_evening(True, each, rules) for each in marks
    )
    counted = {
        "ours": house_points.points_for_cup(50 + earned, has_pupils=True),
        "theirs": house_points.points_for_cup(0, has_pupils=False),
    }
    totals = {
        house: dice.roll(1, sides=20)[0] + house_points.cup_bonus(points)
        for house, points in counted.items()
    }
    cup = "The Cup" if "ours" in house_points.cup_winners(totals) else "No Cup"
    kept_in = any(house_points.has_detention(each, rules) for each in marks)
    return f"{cup}, and {'a' if kept_in else 'no'} detention"


compare(trial, times=2_000, title="A last term, level with one rival")
