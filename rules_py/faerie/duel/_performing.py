"""What a manoeuvre does, and when a condition ends (faerie-manoeuvres)."""

from rules_py.core import Card, Rules, Suit
from rules_py.faerie.draw import count_of
from rules_py.faerie.duel._changes import end_duel, gain, go_to, hurt, lose, take_card
from rules_py.faerie.duel._duel import Duel
from rules_py.faerie.duel._manoeuvres import Condition, Manoeuvre
from rules_py.faerie.duel._table import DuelStep


def perform(duel: Duel, manoeuvre: Manoeuvre) -> Duel:
    """A manoeuvre does what its row says, in place of the damage step."""
    attacker = duel.table.attacker
    defender = 1 - attacker
    if manoeuvre.gains:
        duel = gain(duel, attacker, manoeuvre.gains)
    if manoeuvre.inflicts:
        duel = gain(duel, defender, manoeuvre.inflicts)
    if manoeuvre.takes_card:
        card = highest_card(duel.hands[defender], duel.table.rules)
        duel = take_card(duel, attacker, card)
    if manoeuvre.damage:
        duel = hurt(duel, manoeuvre.damage)
    if manoeuvre.ends and not duel.ending:
        duel = end_duel(duel, manoeuvre.ends, attacker)
    return duel


def highest_card(hand: tuple[Card, ...], rules: Rules) -> Card | None:
    """The highest goes by count before any cap, then rank, then suit order."""

    def height(card: Card) -> tuple[int, int, int]:
        place = list(Suit).index(card.suit)
        return count_of(card.rank, rules), card.rank, -place

    return max(hand, key=height, default=None)


def after_initiative(duel: Duel, winner: int | None) -> Duel:
    """Anyone prone is up again. A disarmed winner gets their weapon back.

    That takes the place of their attack.
    """
    for side in (0, 1):
        duel = lose(duel, side, Condition.PRONE)
    if winner is not None and Condition.DISARMED in duel.conditions[winner]:
        duel = lose(duel, winner, Condition.DISARMED)
        duel = go_to(duel, DuelStep.DISCARD)
    return duel


def after_hit(duel: Duel, defender: int) -> Duel:
    """A hit costs the defender the high ground, even if it does no damage."""
    return lose(duel, defender, Condition.HIGH_GROUND)
