"""The house rules in the reader's words. What they do is in `rules_py`."""

from typing import NamedTuple

from rules_py import HouseRules
from rules_py._cards import ACE, KING
from rules_py._house_rules import changes
from rules_py.faerie._draw import count_of
from rules_py.faerie._wounds import HIT_POINTS, HIT_POINTS_BEFORE_TOUGHNESS


class Wording(NamedTuple):
    label: str
    rule: str
    why_open: str
    options: dict[str, str]


HOUSE_RULES = {
    "card_values": Wording(
        "Card values",
        "faerie-cards",
        "The designer never says what an ace or a court card counts.",
        {
            "ace-low": f"Aces count {count_of(ACE, 'ace-low')}",
            "ace-high": f"Aces count {count_of(ACE, 'ace-high')}",
            "courts-ten": f"Court cards all count {count_of(KING, 'courts-ten')}",
        },
    ),
    "unskilled": Wording(
        "With no skill",
        "faerie-task",
        "No skill means no cards, which is tidy but leaves a beginner no hope at all.",
        {"fails": "The task fails", "worse-of-two": "Take the worse of two cards"},
    ),
    "hit_points": Wording(
        "Hit points",
        "faerie-wounds",
        "The designer offers both figures and chooses neither.",
        {
            "fifteen": f"{HIT_POINTS} for everyone",
            "ten-plus-toughness": f"{HIT_POINTS_BEFORE_TOUGHNESS} plus Toughness",
        },
    ),
    "wound_cap": Wording(
        "Wound cap",
        "faerie-wounds",
        "The designer offers the cap as a question, and it is hard on whoever is hurt first.",
        {"on": "Wounds cap every card", "off": "No wound cap"},
    ),
    "mishaps": Wording(
        "Mishaps",
        "faerie-mishap",
        "The designer calls mishaps optional. They make stories, and they take time.",
        {"on": "A failed spell goes astray", "off": "A failed spell does nothing"},
    ),
}


def described(rules: HouseRules, among: tuple[str, ...]) -> list[tuple[Wording, str]]:
    """Each of those house rules that differs from the book's, with its setting in words."""
    return [
        (HOUSE_RULES[name], HOUSE_RULES[name].options.get(str(value), str(value)))
        for name, value in changes(rules).items()
        if name in among
    ]
