"""The house rules in the reader's words. What they do is in `rules_py`."""

from typing import NamedTuple

from rules_py import HouseRules
from rules_py._cards import ACE, KING
from rules_py._house_rules import changes
from rules_py._manoeuvres import MANOEUVRES
from rules_py.faerie._draw import count_of
from rules_py.faerie._wounds import HIT_POINTS, HIT_POINTS_BEFORE_TOUGHNESS


class Wording(NamedTuple):
    """One that takes a number has no `options`."""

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
    "merit_cost": Wording(
        "Grades of merit and flaw",
        "faerie-merits",
        "The notes give grades but no prices, and any shape is surely worth more than one.",
        {"each": "Every entry counts as one", "graded": "Higher grades count for more"},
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
    "reveal": Wording(
        "Turning the cards",
        "faerie-duel",
        "The notes do not say who plays first. Seeing the attacker’s card makes defence much cheaper.",
        {"together": "Both turn together", "attacker-first": "The attacker shows first"},
    ),
    "carry": Wording(
        "Attack margin",
        "faerie-duel",
        "The notes do not say whether one bonus feeds the next. If it does, a run in one suit is fearsome.",
        {"scores": "The bonus counts towards it", "cards": "The bonus is left out"},
    ),
    "damage": Wording(
        "Damage",
        "faerie-duel",
        "The notes say that the higher score does damage, but not how much.",
        {"difference": "The difference in scores", "full": "The attacker’s whole score"},
    ),
    "manoeuvre_cards": Wording(
        "Manoeuvres are paid by",
        "faerie-manoeuvres",
        "The designer’s rule names one pair of cards, and the designer’s example another.",
        {"initiative-attack": "Initiative and attack cards", "attack-damage": "Attack and damage cards"},
    ),
    **{
        row.house_rule: Wording(
            f"{row.name}: target",
            "faerie-manoeuvres",
            f"What two {row.suit} must add up to. The lower it is, the more often it is open.",
            {},
        )
        for row in MANOEUVRES.values()
    },
    "mishaps": Wording(
        "Mishaps",
        "faerie-mishap",
        "The designer calls mishaps optional. They make stories, and they take time.",
        {"on": "A failed spell goes astray", "off": "A failed spell does nothing"},
    ),
    "lucky_above": Wording(
        "Lucky above",
        "hogwarts-lucky",
        "Rolls worth more than this bar the advantages that alter a statistic. The chapter leaves it blank.",
        {},
    ),
    "reroll_below": Wording(
        "Poor below",
        "hogwarts-reroll",
        "Rolls worth less than this may be thrown again. The chapter leaves it blank.",
        {},
    ),
}


def described(rules: HouseRules, among: tuple[str, ...]) -> list[tuple[Wording, str]]:
    """Each of those house rules that differs from the book's, with its setting in words."""
    return [
        (HOUSE_RULES[name], HOUSE_RULES[name].options.get(str(value), str(value)))
        for name, value in changes(rules).items()
        if name in among
    ]
