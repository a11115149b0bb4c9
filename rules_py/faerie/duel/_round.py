"""The five steps of a round, and how a duel ends (faerie-duel, faerie-duel-end)."""

from typing import Any, TypeVar

from rules_py.core import PACK, Card, Chance, RuleError, Rules, Suit, as_cards, as_rules, because, quoted
from rules_py.faerie.draw import Cards, count_of, rank_values
from rules_py.faerie.duel._duel import Duel, IllegalMoveError, Move
from rules_py.faerie.duel._manoeuvres import Condition, Ending, Manoeuvre
from rules_py.faerie.duel._sides import Side
from rules_py.faerie.duel._table import (
    ATTACK,
    CARRY,
    DAMAGE,
    DISCARD,
    INITIATIVE,
    MANOEUVRE,
    STALEMATE_AFTER,
    Score,
    Table,
    priced,
)
from rules_py.faerie.wounds import iron_damage

Item = TypeVar("Item")


def start_duel(
    first: Side, second: Side, seed: int | None, rules: Rules | None = None, *, top: Cards = ()
) -> Duel:
    """A duel with its first hands drawn.

    `top` is stacked on the pack, and with no seed it is the whole pack.
    """
    rules, pack = as_rules(rules), as_cards(top)
    for side in (first, second):
        if not isinstance(side, Side):
            raise RuleError(f"A side is a Fencer or a Band, not {quoted(side)}.")
    if seed is not None:
        chance = Chance(seed)
        pack += tuple(card for card in chance.shuffled(PACK) if card not in pack)
        seed = chance.next()
    left = first.at_start(rules), second.at_start(rules)
    values = rank_values(first.cap(left[0], rules), rules), rank_values(second.cap(left[1], rules), rules)
    return _draw(Duel(Table((first, second), rules, priced(rules), left, values), ((), ()), pack, seed))


def play(duel: Duel, move: Move) -> Duel:
    """The duel after a move. It runs on until someone has a choice to make."""
    if not isinstance(duel, Duel):
        raise RuleError(f"A move is played in a duel, as start_duel gives, not in {quoted(duel)}.")
    if not isinstance(move, Move):
        raise IllegalMoveError(f"A move is written as Move(side, cards), not {quoted(move)}.")
    if objection := duel.objection(move):
        raise IllegalMoveError(objection)
    table, side = duel.table, move.side
    if move.yields:
        return _end(duel._replace(reasons=()), Ending.YIELDED, winner=1 - side)
    if table.step is MANOEUVRE:
        return _choose(duel._replace(reasons=()), move.manoeuvre)

    hand, laid = list(duel.hands[side]), []
    for card in move.cards:
        laid.append(hand.pop(hand.index(card)))
    hands, chosen = _with(duel.hands, side, tuple(hand)), _with(duel.chosen, side, tuple(laid))
    first, second = chosen
    if first is None or second is None:
        return Duel(table, hands, duel.pack, duel.seed, duel.discards, chosen)
    duel = Duel(table, hands, duel.pack, duel.seed, duel.discards)
    if table.step is DISCARD:
        return _discard(duel, first, second)
    return _TURNED[table.step](duel, (table.score(0, first[0]), table.score(1, second[0])))


def _draw(duel: Duel) -> Duel:
    """Step 1. The first side fills its hand, then the second."""
    table, pack, discards, seed = duel.table, duel.pack, duel.discards, duel.seed
    first, second = duel.hands
    wanted = max(0, table.hand_size(0) - len(first)), max(0, table.hand_size(1) - len(second))
    if reshuffled := len(pack) < sum(wanted):
        if seed is None:
            raise RuleError(f"The stacked pack runs out of cards in round {table.round + 1}.")
        chance = Chance(seed)
        pack, discards, seed = pack + chance.shuffled(discards), (), chance.next()
    hands = first + pack[: wanted[0]], second + pack[wanted[0] : sum(wanted)]
    table = table._replace(round=table.round + 1, step=INITIATIVE, margin=0, played=())
    drew = because("faerie-duel", "drew", round=table.round, drawn=wanted, reshuffled=reshuffled)
    return Duel(table, hands, pack[sum(wanted) :], seed, discards, reasons=(*duel.reasons, drew))


def _initiative(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 2. The higher score attacks, and on a tie the next round begins at once."""
    margin = abs(scores[0].total - scores[1].total)
    attacker = int(scores[1].total > scores[0].total)
    reason = because("faerie-duel", "initiative", scores=scores, side=attacker, margin=margin)
    duel = _set(duel, reason, step=ATTACK, attacker=attacker, margin=margin, played=(scores,))
    duel = _lose(_lose(duel, 0, Condition.PRONE), 1, Condition.PRONE)
    if not margin:
        return _next_round(duel)
    if Condition.DISARMED in duel.table.conditions[attacker]:
        return _set(_lose(duel, attacker, Condition.DISARMED), step=DISCARD)
    return duel


def _attack(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 3. The attack hits only if its score is the higher."""
    table, attacker = duel.table, duel.table.attacker
    margin = scores[attacker].total - scores[1 - attacker].total
    hit = margin > 0
    margin = max(0, margin - (scores[attacker].bonus if table.rules[CARRY] == "cards" else 0))
    reason = because("faerie-duel", "attack", scores=scores, side=attacker, hit=hit, margin=margin)
    duel = _set(duel, reason, step=DAMAGE if hit else DISCARD, margin=margin, played=(*table.played, scores))
    if not hit:
        return duel
    duel = _lose(duel, 1 - attacker, Condition.HIGH_GROUND)
    return _offer(duel) or duel if table.paying_steps[1] is ATTACK else duel


def _damage(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 4."""
    table = duel.table
    reason = because("faerie-duel", "damage", scores=scores, side=table.attacker)
    duel = _set(duel, reason, played=(*table.played, scores))
    return (table.paying_steps[1] is DAMAGE and _offer(duel)) or _strike(duel)


def _discard(duel: Duel, first: tuple[Card, ...], second: tuple[Card, ...]) -> Duel:
    """Step 5. The order in which a side names its cards must not change the next reshuffle."""
    reason = because("faerie-duel", "discarded", thrown=(len(first), len(second)))
    return _next_round(duel._replace(discards=(*duel.discards, *sorted(first + second)), reasons=(reason,)))


_TURNED = {INITIATIVE: _initiative, ATTACK: _attack, DAMAGE: _damage}


def _next_round(duel: Duel) -> Duel:
    table = duel.table
    if table.round - table.last_harm >= table.rules[STALEMATE_AFTER]:
        return _end(duel, Ending.STALEMATE, winner=None)
    played = [score.card for scores in table.played for score in scores]
    return _draw(duel._replace(discards=(*duel.discards, *played)))


def _strike(duel: Duel) -> Duel:
    table = duel.table
    scores = table.played[-1]
    return _hurt(duel, table.harm(scores[table.attacker].total, scores[1 - table.attacker].total))


def _hurt(duel: Duel, harm: int) -> Duel:
    """The defender loses hit points or mooks, and the round goes to step 5 if anyone is left to fight it."""
    table, victim = duel.table, 1 - duel.table.attacker
    if not harm:
        return _set(duel, because("faerie-duel", "unharmed", side=victim), step=DISCARD)
    side, before = table.sides[victim], table.remaining[victim]
    damage = (
        iron_damage(harm, side.iron_flaw, table.rules) if table.sides[table.attacker].iron_weapon else harm
    )
    left = max(0, before - damage)
    if side.is_band:
        reason = because("faerie-mooks", "felled", side=victim, down=before - left, left=left)
    else:
        reason = because("faerie-wounds", "wounded", side=victim, harm=harm, damage=damage, left=left)
    duel = _set(
        duel, reason, step=DISCARD, remaining=_with(table.remaining, victim, left), last_harm=table.round
    )
    if not left:
        return _end(duel, Ending.ROUTED if side.is_band else Ending.PASSED_OUT, winner=table.attacker)
    return _set(
        duel, values=_with(table.values, victim, rank_values(side.cap(left, table.rules), table.rules))
    )


def _offer(duel: Duel) -> Duel | None:
    """The duel with a choice of manoeuvres, if the attacker's last two cards pay for any."""
    table, attacker = duel.table, duel.table.attacker
    offered = table.paid_for(attacker, table.played[-2][attacker].card, table.played[-1][attacker].card)
    return _set(duel, step=MANOEUVRE, offered=offered) if offered else None


def _choose(duel: Duel, id: str | None) -> Duel:
    table = duel.table
    chosen = next((manoeuvre for manoeuvre in table.offered if manoeuvre.id == id), None)
    paid = tuple(scores[table.attacker] for scores in table.played[-2:])
    reason = because("faerie-manoeuvres", "chose", side=table.attacker, manoeuvre=chosen, paid=paid)
    duel = _set(duel, reason, step=DISCARD if chosen else DAMAGE, offered=())
    if chosen:
        return _perform(duel, chosen)
    return _strike(duel) if table.paying_steps[1] is DAMAGE else duel


def _perform(duel: Duel, manoeuvre: Manoeuvre) -> Duel:
    attacker = duel.table.attacker
    if manoeuvre.gains:
        duel = _gain(duel, attacker, manoeuvre.gains)
    if manoeuvre.inflicts:
        duel = _gain(duel, 1 - attacker, manoeuvre.inflicts)
    if manoeuvre.takes_card:
        duel = _take_highest(duel, attacker)
    if manoeuvre.damage:
        duel = _hurt(duel, manoeuvre.damage)
    if manoeuvre.ends and not duel.ending:
        duel = _end(duel, manoeuvre.ends, winner=None if manoeuvre.ends is Ending.ESCAPED else attacker)
    return duel


def _take_highest(duel: Duel, taker: int) -> Duel:
    """Highest is by count before any cap, then by rank, then in suit order."""
    theirs, rules = duel.hands[1 - taker], duel.table.rules
    card = max(
        theirs,
        key=lambda card: (count_of(card.rank, rules), card.rank, -list(Suit).index(card.suit)),
        default=None,
    )
    if card:
        hands = _with(duel.hands, taker, (*duel.hands[taker], card))
        duel = duel._replace(hands=_with(hands, 1 - taker, tuple(kept for kept in theirs if kept != card)))
    return _set(duel, because("faerie-manoeuvres", "took", side=taker, card=card))


def _gain(duel: Duel, side: int, condition: Condition) -> Duel:
    """Conditions do not stack."""
    conditions = duel.table.conditions
    reason = because(
        "faerie-manoeuvres", "gained", side=side, condition=condition, again=condition in conditions[side]
    )
    now = tuple(each for each in Condition if each is condition or each in conditions[side])
    return _set(duel, reason, conditions=_with(conditions, side, now))


def _lose(duel: Duel, side: int, condition: Condition) -> Duel:
    conditions = duel.table.conditions
    if condition not in conditions[side]:
        return duel
    reason = because("faerie-manoeuvres", "lost", side=side, condition=condition)
    now = tuple(each for each in conditions[side] if each is not condition)
    return _set(duel, reason, conditions=_with(conditions, side, now))


def _end(duel: Duel, ending: Ending, winner: int | None) -> Duel:
    reason = because("faerie-duel-end", "ended", ending=ending, side=winner, attacker=duel.table.attacker)
    return _set(duel, reason, ending=ending, winner=winner, offered=())


def _set(duel: Duel, *reasons: Any, **changes: Any) -> Duel:
    """The duel with changes to its table, and the reasons for them."""
    table, hands, pack, seed, discards, chosen, earlier = duel
    return Duel(
        table._replace(**changes) if changes else table,
        hands,
        pack,
        seed,
        discards,
        chosen,
        earlier + reasons,
    )


def _with(pair: tuple[Item, Item], side: int, item: Item) -> tuple[Item, Item]:
    return (pair[0], item) if side else (item, pair[1])
