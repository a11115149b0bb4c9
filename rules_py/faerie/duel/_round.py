"""The five steps of a round, in their order (faerie-duel). `_steps` has what decides each."""

from rules_py.core import Card, Chance, RuleError, Rules, as_cards, as_rules, because, quoted
from rules_py.faerie.draw import Cards, fresh_pack, rank_values
from rules_py.faerie.duel._changes import amended, end_duel, hurt, spend_panache, with_side
from rules_py.faerie.duel._duel import Duel, IllegalMoveError, Move
from rules_py.faerie.duel._endings import is_stalemate
from rules_py.faerie.duel._manoeuvres import Ending
from rules_py.faerie.duel._performing import after_hit, after_initiative, perform
from rules_py.faerie.duel._sides import Side
from rules_py.faerie.duel._steps import attack_hits, initiative_margin, initiative_winner, new_margin
from rules_py.faerie.duel._table import (
    ATTACK,
    DAMAGE,
    DISCARD,
    INITIATIVE,
    MANOEUVRE,
    Score,
    Table,
    paid_for,
    priced,
)
from rules_py.faerie.panache import panache_counts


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
        pack += tuple(card for card in fresh_pack(chance) if card not in pack)
        seed = chance.next()
    table = starting_table((first, second), (first.at_start(rules), second.at_start(rules)), rules)
    return _draw(Duel(table, ((), ()), pack, seed))


def starting_table(sides: tuple[Side, Side], remaining: tuple[int, int], rules: Rules) -> Table:
    """The table before any card is drawn."""
    first, second = sides
    table = Table(sides, rules, priced(rules), remaining, ((), ()))
    if (first.panache or first.spared or second.panache or second.spared) and panache_counts(rules):
        table = table._replace(panache=(first.panache, second.panache), spared=(first.spared, second.spared))
    return table._replace(values=(rank_values(table.cap(0), rules), rank_values(table.cap(1), rules)))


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
        return end_duel(duel._replace(reasons=()), Ending.YIELDED, 1 - side)
    if move.panache:
        return spend_panache(duel, side)
    if table.step is MANOEUVRE:
        return _take_manoeuvre(duel._replace(reasons=()), move.manoeuvre)

    hand, laid = list(duel.hands[side]), []
    for card in move.cards:
        laid.append(hand.pop(hand.index(card)))
    hands, chosen = with_side(duel.hands, side, tuple(hand)), with_side(duel.chosen, side, tuple(laid))
    first, second = chosen
    if first is None or second is None:
        return Duel(table, hands, duel.pack, duel.seed, duel.discards, chosen)
    duel = Duel(table, hands, duel.pack, duel.seed, duel.discards)
    if table.step is DISCARD:
        return _discard(duel, first, second)
    return _AFTER_BOTH_CARDS[table.step](duel, (table.score(0, first[0]), table.score(1, second[0])))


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
    drew = because("faerie-duel", "drew", round=table.round + 1, drawn=wanted, reshuffled=reshuffled)
    duel = Duel(table, hands, pack[sum(wanted) :], seed, discards, reasons=duel.reasons)
    return amended(duel, drew, round=table.round + 1, step=INITIATIVE, margin=0, played=())


def _initiative(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 2. The higher score attacks, and a tie begins the next round."""
    first, second = scores[0].total, scores[1].total
    winner, margin = initiative_winner(first, second), initiative_margin(first, second)
    reason = because("faerie-duel", "initiative", scores=scores, side=winner or 0, margin=margin)
    duel = amended(duel, reason, step=ATTACK, attacker=winner or 0, margin=margin, played=(scores,))
    duel = after_initiative(duel, winner)
    return _next_round(duel) if winner is None else duel


def _attack(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 3. A hit leads on to damage or a manoeuvre, and a miss to the discard."""
    table, attacker = duel.table, duel.table.attacker
    score, against = scores[attacker].total, scores[1 - attacker].total
    hit, margin = attack_hits(score, against), new_margin(score, against, scores[attacker].bonus, table.rules)
    reason = because("faerie-duel", "attack", scores=scores, side=attacker, hit=hit, margin=margin)
    duel = amended(
        duel, reason, step=DAMAGE if hit else DISCARD, margin=margin, played=(*table.played, scores)
    )
    if not hit:
        return duel
    duel = after_hit(duel, 1 - attacker)
    return _offer(duel) or duel if table.paying_steps[1] is ATTACK else duel


def _damage(duel: Duel, scores: tuple[Score, Score]) -> Duel:
    """Step 4. Damage is dealt, unless a house rule offers a manoeuvre here."""
    table = duel.table
    reason = because("faerie-duel", "damage", scores=scores, side=table.attacker)
    duel = amended(duel, reason, played=(*table.played, scores))
    return (table.paying_steps[1] is DAMAGE and _offer(duel)) or _strike(duel)


def _discard(duel: Duel, first: tuple[Card, ...], second: tuple[Card, ...]) -> Duel:
    """Step 5. The order in which a side names its cards must not change the next reshuffle."""
    reason = because("faerie-duel", "discarded", thrown=(len(first), len(second)))
    return _next_round(duel._replace(discards=(*duel.discards, *sorted(first + second)), reasons=(reason,)))


_AFTER_BOTH_CARDS = {INITIATIVE: _initiative, ATTACK: _attack, DAMAGE: _damage}


def _next_round(duel: Duel) -> Duel:
    table = duel.table
    if table.one_round:
        return amended(duel, stopped=True)
    if is_stalemate(table.round - table.last_harm, table.rules):
        return end_duel(duel, Ending.STALEMATE, table.attacker)
    played = [score.card for scores in table.played for score in scores]
    return _draw(duel._replace(discards=(*duel.discards, *played)))


def _strike(duel: Duel) -> Duel:
    table = duel.table
    scores = table.played[-1]
    return hurt(duel, table.harm(scores[table.attacker].total, scores[1 - table.attacker].total))


def _offer(duel: Duel) -> Duel | None:
    """The duel with a choice of manoeuvres, if the attacker's last two cards pay for any."""
    table, attacker = duel.table, duel.table.attacker
    offered = paid_for(table, attacker, table.played[-2][attacker].card, table.played[-1][attacker].card)
    return amended(duel, step=MANOEUVRE, offered=offered) if offered else None


def _take_manoeuvre(duel: Duel, id: str | None) -> Duel:
    table = duel.table
    chosen = next((manoeuvre for manoeuvre in table.offered if manoeuvre.id == id), None)
    paid = tuple(scores[table.attacker] for scores in table.played[-2:])
    reason = because("faerie-manoeuvres", "chose", side=table.attacker, manoeuvre=chosen, paid=paid)
    duel = amended(duel, reason, step=DISCARD if chosen else DAMAGE, offered=())
    if chosen:
        return perform(duel, chosen)
    return _strike(duel) if table.paying_steps[1] is DAMAGE else duel
