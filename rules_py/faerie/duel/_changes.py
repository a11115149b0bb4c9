"""The changes that a step or a manoeuvre can make to a duel, each with its reason."""

from typing import Any, TypeVar

from rules_py.core import Card, Reason, because
from rules_py.faerie.draw import rank_values
from rules_py.faerie.duel._duel import Duel
from rules_py.faerie.duel._endings import duel_winner, ending_after_harm
from rules_py.faerie.duel._giving_up import has_had_enough, will_not_fight_alone
from rules_py.faerie.duel._manoeuvres import Condition, Ending
from rules_py.faerie.duel._table import DISCARD, DuelStep, Table
from rules_py.faerie.panache import is_still_spared
from rules_py.faerie.wounds import after_damage, iron_damage

Item = TypeVar("Item")

_PLACES = {name: place for place, name in enumerate(Table._fields)}


def hurt(duel: Duel, harm: int) -> Duel:
    """The defender loses hit points or mooks, and the round goes to step 5 if anyone is left to fight it."""
    table, victim = duel.table, 1 - duel.table.attacker
    if not harm:
        return amended(duel, because("faerie-duel", "unharmed", side=victim), step=DISCARD)
    side, before = table.sides[victim], table.remaining[victim]
    damage = (
        iron_damage(harm, side.iron_flaw, table.rules) if table.sides[table.attacker].iron_weapon else harm
    )
    left = max(0, before - damage) if side.is_band else after_damage(before, damage)
    if side.is_band:
        reason = because("faerie-mooks", "felled", side=victim, down=before - left, left=left)
    else:
        reason = because("faerie-wounds", "wounded", side=victim, harm=harm, damage=damage, left=left)
    remaining = with_side(table.remaining, victim, left)
    wounds = with_side(table.wounds, victim, table.wounds[victim] + 1)
    duel = amended(duel, reason, step=DISCARD, remaining=remaining, wounds=wounds, last_harm=table.round)
    if ending := ending_after_harm(side, left):
        return end_duel(duel, ending, table.attacker)
    if table.spared[victim] and not is_still_spared(True, damage):
        reason = because("faerie-panache", "capped-again", side=victim)
        duel = amended(duel, reason, spared=with_side(table.spared, victim, False))
    duel = revalued(duel, victim)
    if side.gives_up and _gives_up(duel.table, victim):
        duel = amended(duel, because("faerie-duel-end", "gave-up", side=victim))
        return end_duel(duel, Ending.YIELDED, table.attacker)
    return duel


def _gives_up(table: Table, victim: int) -> bool:
    side = table.sides[victim]
    if will_not_fight_alone(side.gives_up):
        return not table.one_round  # only the fray knows who else is in it
    return has_had_enough(
        side.gives_up, table.wounds[victim], table.remaining[victim], side.full(table.rules)
    )


def revalued(duel: Duel, side: int) -> Duel:
    """The duel with a side's cards worth what its wounds now allow."""
    table = duel.table
    return amended(duel, values=with_side(table.values, side, rank_values(table.cap(side), table.rules)))


def spend_panache(duel: Duel, side: int) -> Duel:
    """The duel after a side spends Panache. The other side has back any card that it has laid."""
    table, other = duel.table, 1 - side
    hands = with_side(duel.hands, other, duel.hands[other] + (duel.chosen[other] or ()))
    duel = amended(
        duel._replace(hands=hands, chosen=(None, None), reasons=()),
        because("faerie-panache", "spent", side=side, left=table.panache[side] - 1),
        panache=with_side(table.panache, side, table.panache[side] - 1),
        spared=with_side(table.spared, side, True),
    )
    return revalued(duel, side)


def gain(duel: Duel, side: int, condition: Condition) -> Duel:
    """The duel after a side gains a condition. Conditions do not stack."""
    conditions = duel.table.conditions
    reason = because(
        "faerie-manoeuvres", "gained", side=side, condition=condition, again=condition in conditions[side]
    )
    now = tuple(each for each in Condition if each is condition or each in conditions[side])
    return amended(duel, reason, conditions=with_side(conditions, side, now))


def lose(duel: Duel, side: int, condition: Condition) -> Duel:
    conditions = duel.table.conditions
    if condition not in conditions[side]:
        return duel
    reason = because("faerie-manoeuvres", "lost", side=side, condition=condition)
    now = tuple(each for each in conditions[side] if each is not condition)
    return amended(duel, reason, conditions=with_side(conditions, side, now))


def end_duel(duel: Duel, ending: Ending, other_side: int) -> Duel:
    """The duel, ended. `other_side` is the one that did not pass out, or yield."""
    winner = duel_winner(ending, other_side)
    reason = because("faerie-duel-end", "ended", ending=ending, side=winner, attacker=duel.table.attacker)
    return amended(duel, reason, ending=ending, winner=winner, offered=())


def amended(duel: Duel, *reasons: Reason, **changes: Any) -> Duel:
    """The duel with changes to its table, and the reasons for them."""
    table, hands, pack, seed, discards, chosen, earlier = duel
    if changes:
        # As `_replace`, which takes twice as long, and a simulation is mostly this.
        fields = list(table)
        for name, value in changes.items():
            fields[_PLACES[name]] = value
        table = Table._make(fields)
    return Duel(table, hands, pack, seed, discards, chosen, earlier + reasons)


def with_side(pair: tuple[Item, Item], side: int, item: Item) -> tuple[Item, Item]:
    return (pair[0], item) if side else (item, pair[1])


def take_card(duel: Duel, taker: int, card: Card | None) -> Duel:
    """A card passes from the other side's hand."""
    if card:
        kept = tuple(each for each in duel.hands[1 - taker] if each != card)
        hands = with_side(duel.hands, taker, (*duel.hands[taker], card))
        duel = duel._replace(hands=with_side(hands, 1 - taker, kept))
    return amended(duel, because("faerie-manoeuvres", "took", side=taker, card=card))


def go_to(duel: Duel, step: DuelStep) -> Duel:
    return amended(duel, step=step)
