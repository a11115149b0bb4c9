"""The strong player. It looks no further than this round, and weighs everything in hit points.

Its figures are floats, but it only adds, multiplies and divides them, which every machine does alike.
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import comb

from rules_py.core import RANKS, Card, Rules
from rules_py.faerie.draw import rank_values
from rules_py.faerie.duel._conditions import disarmed_score, initiative_score
from rules_py.faerie.duel._duel import Move
from rules_py.faerie.duel._manoeuvres import HIGH_GROUND_ADDS, Condition, Ending, Manoeuvre
from rules_py.faerie.duel._steps import CARRY, DAMAGE_DEALT
from rules_py.faerie.duel._table import ATTACK, DAMAGE, DISCARD, INITIATIVE, Table, View, paid_for
from rules_py.faerie.wounds import iron_factor

# Tuned by play against the simple players in the tests.
_CONDITION_WORTH = {
    Condition.HIGH_GROUND: 5.0,
    Condition.DISARMED: 3.5,
    Condition.PRONE: 6.0,
    Condition.HAMPERED: 6.25,
}
_CARD_TAKEN = 2.0
_VICTORY = 25.0
_KEEPS_WITHIN = 3  # of the best value that the side can play. The rest is discarded.
_KEEPING = 0.35  # what each point above that is worth in a later round
_BEING_HIT = 0.2
_CHEAP_BELOW = 3  # a card this far under the best is not worth saving
_FOLLOWS_SUIT = 0.25
_DISCARDING_ADDS = 1  # a hand that has been picked over is as good as one this much larger
_FLEES_BELOW = 7
_SPENDS_UNDER = 13  # the wound cap

_TOP_SCORE = 63


class _ByScore(dict[int, float]):
    """A figure for each score. A changed copy of a rule may give one that is too high, or not whole."""

    def __missing__(self, score: float) -> float:
        if score > _TOP_SCORE:
            return self[_TOP_SCORE] + (score - _TOP_SCORE) * (self[_TOP_SCORE] - self[_TOP_SCORE - 1])
        return self[max(0, round(score))]


class _Guess:
    """For each score of ours: the chance that it beats the other's card, and by how much on average."""

    def __init__(self, beats: tuple[float, ...], lead: tuple[float, ...], mean: float) -> None:
        self.beats, self.lead, self.mean = _ByScore(enumerate(beats)), _ByScore(enumerate(lead)), mean
        self.danger = cache(self._danger)  # a duel asks the same few questions hundreds of times

    def shortfall(self, score: int) -> float:
        return self.mean - score + (self.lead[score] if score > 0 else 0)

    def _danger(self, score: int, margin: int) -> tuple[float, float]:
        """The chance of being beaten, and by how much on average, if following suit would add `margin`."""
        plain, less = 1 - _FOLLOWS_SUIT, score - margin
        holds = self.beats[score + 1] * plain + (self.beats[less + 1] * _FOLLOWS_SUIT if less >= 0 else 0)
        return 1 - holds, self.shortfall(score) * plain + self.shortfall(less) * _FOLLOWS_SUIT


def _guess(scores: list[int], held: int, better: int) -> _Guess:
    """A guess at a side that holds `held` cards, and plays the one that has `better` above it."""
    ranks, hands = len(scores), len(scores) ** held
    reaching = [sum(other >= score for other in scores) for score in range(_TOP_SCORE + 1)]
    ways = {
        high: sum(comb(held, n) * high**n * (ranks - high) ** (held - n) for n in range(better + 1))
        for high in range(ranks + 1)
    }
    under = [ways[high] for high in reaching]
    lead = tuple(total / hands for total in accumulate(under))
    return _Guess(tuple(count / hands for count in under), lead, _TOP_SCORE - lead[-1])


@lru_cache(maxsize=2048)
def _guesses(
    values: tuple[int, ...], held: int, conditions: tuple[Condition, ...], high_ground: int
) -> tuple[_Guess, _Guess, _Guess]:
    """The other side's initiative, attack and damage, supposing that it plays its best cards in turn."""
    plain = [values[rank] for rank in RANKS]
    rules = Rules({HIGH_GROUND_ADDS: high_ground})
    opening = [initiative_score(value, conditions, rules) for value in plain]
    fencing = [disarmed_score(value) if Condition.DISARMED in conditions else value for value in plain]
    held += _DISCARDING_ADDS
    return _guess(opening, held, 0), _guess(fencing, held, 1), _guess(plain, held, 2)


@lru_cache(maxsize=256)
def _costs(values: tuple[int, ...]) -> tuple[float, ...]:
    """What it costs to part with each rank.

    A little for every point, so that of two poor cards the worse goes.
    """
    poor = max(values) - _CHEAP_BELOW
    return tuple(max(0, value - poor) * _KEEPING + value / 1000 for value in values)


def spends_panache(table: Table, side: int) -> bool:
    """Whether the side has Panache, and a wound cap that is worth spending it on."""
    return bool(table.panache[side]) and (table.cap(side) or _SPENDS_UNDER) < _SPENDS_UNDER


def planned(view: View) -> Move:
    side, table = view.side, view.table
    values = table.values[side]
    if spends_panache(table, side):
        if table.may_spend_panache(side):
            return Move(side, panache=True)
        if table.step is DISCARD:  # it keeps what will be good once the cap is lifted
            values = rank_values(None, table.rules)
    if table.step is DISCARD:
        least = max(values) - _KEEPS_WITHIN
        return _move_with(side, *[card for card in view.hand if values[card.rank] < least])
    plan = _Plan(view)
    if table.offered:
        return Move(side, manoeuvre=plan.manoeuvre())
    if table.step is INITIATIVE:
        return _move_with(side, plan.opening())
    if table.attacker != side:
        return _move_with(side, min(plan.hand, key=plan.defending))
    return _move_with(side, max(plan.hand, key=plan.attacking if table.step is ATTACK else plan.striking))


def _move_with(side: int, *cards: Card) -> Move:
    """A move of cards from a hand, which need no checking as a caller's do. `play` still judges it."""
    return Move._make((side, cards, None, False, False))


class _Plan:
    def __init__(self, view: View) -> None:
        side, table = view.side, view.table
        self.side, self.table, self.shown = side, table, view.shown
        self.values = values = table.values[side]
        self.costs = _costs(values)
        self.hand = sorted(view.hand, key=lambda card: -values[card.rank])
        other = 1 - side
        # House rules are looked up once, since every line of play asks for them.
        self.carries_bonus = table.rules[CARRY] == "scores"
        self.deals_whole_score = table.rules[DAMAGE_DEALT] == "full" and not table.sides[other].is_band
        self.pays_early = table.paying_steps[1] is ATTACK
        self.is_disarmed = Condition.DISARMED in table.conditions[side]
        self.initiative, self.parry, self.block = _guesses(
            table.values[other],
            table.hand_size(other),
            table.conditions[other],
            table.rules[HIGH_GROUND_ADDS],
        )

    def opening(self) -> Card:
        """Lead a good card, or one of the best pair in a suit, or throw the initiative away."""
        hand = self.hand
        plans = [(hand[0], hand[1]), (hand[1], hand[0]), (hand[2], hand[1]), (hand[-1], hand[0])]
        best_of_suit: dict[str, Card | None] = {}
        for card in hand:
            best = best_of_suit.setdefault(card.suit, card)
            if best and best is not card:
                plans += [(best, card), (card, best)]
                best_of_suit[card.suit] = None
        return max(dict.fromkeys(plans), key=self._opening_worth)[0]

    def _opening_worth(self, plan: tuple[Card, Card]) -> float:
        first, second = plan
        guess, score = self.initiative, self.table.score(self.side, first).total
        wins, loses = guess.beats[score], 1 - guess.beats[score + 1]
        worth = -self.costs[first.rank]
        if loses >= 0.02:
            rest = [card for card in self.hand if card is not first]
            best, next_best, worst = rest[0], rest[1], rest[-1]
            margin = round(guess.shortfall(score) / loses)
            worth -= loses * min(
                self._parry_cost(best, next_best, margin),
                self._parry_cost(next_best, best, margin),
                self._parry_cost(worst, best, margin),
            )
        if wins < 0.02:
            return worth
        if self.is_disarmed:
            return worth + wins * _CONDITION_WORTH[Condition.DISARMED]
        return worth + wins * max(0, self._attack_worth(first, second, round(guess.lead[score] / wins)))

    def attacking(self, card: Card) -> float:
        return self._attack_worth(self.table.played[0][self.side].card, card, self.table.margin)

    def _attack_worth(self, first: Card, card: Card, margin: int) -> float:
        bonus = margin if card.suit is first.suit else 0
        score = self.values[card.rank] + bonus
        hits = self.parry.beats[score]
        if hits < 0.02:
            return -self.costs[card.rank]
        margin = round(self.parry.lead[score] / hits)
        if not self.carries_bonus:
            margin = max(0, margin - bonus)
        # The damage card is the best that is left, or the best that follows suit.
        worth = 0.0
        for last in self.hand:
            if last is not first and last is not card and (not worth or last.suit is card.suit):
                worth = max(worth, self._damage_worth(card, last, margin), 0.001)
                if last.suit is card.suit:
                    break
        if self.pays_early and card.suit is first.suit:
            worth = max(worth, self._best_paid(first, card))
        return hits * worth - self.costs[card.rank]

    def striking(self, card: Card) -> float:
        return self._damage_worth(self.table.played[1][self.side].card, card, self.table.margin)

    def _damage_worth(self, attack: Card, card: Card, margin: int) -> float:
        follows = card.suit is attack.suit
        score = self.values[card.rank] + (margin if follows else 0)
        worth = self.block.lead[score]
        if self.deals_whole_score:
            worth = self.block.beats[score] * score
        worth = self._harm_worth(worth)
        if follows and not self.pays_early:
            worth = max(worth, self._best_paid(attack, card))
        return worth - self.costs[card.rank]

    def _harm_worth(self, harm: float) -> float:
        mine, theirs = self.table.sides[self.side], self.table.sides[1 - self.side]
        if theirs.iron_flaw and mine.iron_weapon:
            harm = harm * float(iron_factor(theirs.iron_flaw, self.table.rules))
        return _VICTORY if harm >= self.table.remaining[1 - self.side] else harm

    def _best_paid(self, first: Card, second: Card) -> float:
        return max(map(self._manoeuvre_worth, paid_for(self.table, self.side, first, second)), default=0)

    def _manoeuvre_worth(self, manoeuvre: Manoeuvre) -> float:
        table, side = self.table, self.side
        if manoeuvre.ends is Ending.ESCAPED:
            mine, theirs = table.remaining[side], table.remaining[1 - side]
            return _VICTORY / 2 if mine < _FLEES_BELOW and 2 * mine <= theirs and table.is_hurt(side) else -1
        worth = _VICTORY * bool(manoeuvre.ends) + _CARD_TAKEN * manoeuvre.takes_card
        if manoeuvre.damage:
            worth += self._harm_worth(manoeuvre.damage)
        if manoeuvre.gains and manoeuvre.gains not in table.conditions[side]:
            worth += _CONDITION_WORTH[manoeuvre.gains]
        if manoeuvre.inflicts and manoeuvre.inflicts not in table.conditions[1 - side]:
            left = 1.0
            if manoeuvre.inflicts is Condition.HAMPERED:
                # It lasts the whole duel, so is worth less, the less of the duel there is left.
                left = table.remaining[1 - side] / table.sides[1 - side].full(table.rules)
            worth += _CONDITION_WORTH[manoeuvre.inflicts] * left
        return worth

    def manoeuvre(self) -> str | None:
        table = self.table
        if table.paying_steps[1] is DAMAGE:
            scores = table.played[-1]
            damage = self._harm_worth(table.harm(scores[self.side].total, scores[1 - self.side].total))
        else:
            damage = max(map(self.striking, self.hand))
        best = max(table.offered, key=self._manoeuvre_worth)
        return best.id if self._manoeuvre_worth(best) > damage else None

    def defending(self, card: Card) -> float:
        """What playing this card is likely to cost."""
        table = self.table
        theirs = self.shown and table.score(table.attacker, self.shown).total
        if table.step is ATTACK:
            block = self.hand[card is self.hand[0]]
            return self._parry_cost(card, block, table.margin, theirs)
        if theirs is not None:
            return self.costs[card.rank] + max(0, theirs - self.values[card.rank])
        return self._block_cost(card, table.margin)

    def _parry_cost(self, card: Card, block: Card, margin: int, theirs: int | None = None) -> float:
        score = self.values[card.rank]
        if self.is_disarmed:
            score = disarmed_score(score)
        if theirs is None:
            hit, short = self.parry.danger(score, margin)
        else:
            hit, short = theirs > score, theirs - score
        if hit < 0.02:
            return self.costs[card.rank]
        return self.costs[card.rank] + hit * (_BEING_HIT + self._block_cost(block, round(short / hit)))

    def _block_cost(self, card: Card, margin: int) -> float:
        return self.costs[card.rank] + self.block.danger(self.values[card.rank], margin)[1]
