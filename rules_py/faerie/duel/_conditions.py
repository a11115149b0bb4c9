"""What each condition does while it lasts (faerie-manoeuvres)."""

from rules_py.core import Rules
from rules_py.faerie.duel._manoeuvres import HAMPERED_DRAWS_FEWER, HIGH_GROUND_ADDS, Condition

Conditions = tuple[Condition, ...]


def initiative_score(value: int, conditions: Conditions, rules: Rules) -> int:
    """Someone prone scores 0 for the initiative. The high ground adds to it."""
    if Condition.PRONE in conditions:
        return 0
    if Condition.HIGH_GROUND in conditions:
        return value + rules[HIGH_GROUND_ADDS]
    return value


def disarmed_score(value: int) -> int:
    """Someone disarmed scores half in the attack step, rounded down."""
    return value // 2


def hampered_hand(cards: int, rules: Rules) -> int:
    """Someone hampered draws to a smaller hand, for the rest of the duel."""
    return cards - rules[HAMPERED_DRAWS_FEWER]
