"""What both sides of a duel can see, and what a card would score there (faerie-duel)."""

from functools import lru_cache
from typing import NamedTuple

from rules_py.core import Card, RuleError, Rules, Word, as_cards, bracketed, counted, written
from rules_py.faerie.duel._conditions import disarmed_score, hampered_hand, initiative_score
from rules_py.faerie.duel._manoeuvres import (
    DAMAGES,
    MANOEUVRE_CARDS,
    MANOEUVRES,
    TARGETS,
    Condition,
    Ending,
    Manoeuvre,
)
from rules_py.faerie.duel._mooks import mooks_felled
from rules_py.faerie.duel._sides import Side, cap_from_wounds, may_manoeuvre, remaining_in_words
from rules_py.faerie.duel._steps import SMALLEST_HAND, damage_dealt, full_hand, suit_bonus
from rules_py.faerie.panache import cap_with_panache, may_spend_panache


class DuelStep(Word):
    """The steps at which someone has a choice. Drawing needs none."""

    INITIATIVE = "initiative"
    ATTACK = "attack"
    DAMAGE = "damage"
    MANOEUVRE = "manoeuvre"
    DISCARD = "discard"


INITIATIVE, ATTACK, DAMAGE, MANOEUVRE, DISCARD = DuelStep

_ALTER_INITIATIVE = (Condition.PRONE, Condition.HIGH_GROUND)


class Score(NamedTuple):
    """A card's value, changed by any condition, plus any bonus."""

    card: Card
    value: int
    condition: Condition | None
    bonus: int
    total: int
    shield: int = 0


@lru_cache(maxsize=16)
def priced(rules: Rules) -> tuple[Manoeuvre, ...]:
    """The manoeuvres, with the figures that these house rules give them."""
    return tuple(
        row._replace(target=rules[TARGETS[id]], damage=rules[DAMAGES[id]] if id in DAMAGES else row.damage)
        for id, row in MANOEUVRES.items()
    )


def hand_size(who: Side, remaining: int, conditions: tuple[Condition, ...], rules: Rules) -> int:
    size = full_hand(who.skill_with(remaining), who.effects, rules)
    if conditions and Condition.HAMPERED in conditions:
        size = hampered_hand(size, rules)
    return max(SMALLEST_HAND, size)


class Table(NamedTuple):
    """What both sides of a duel can see.

    Every pair is in the order of `sides`. `margin` is what following suit would add at this step.
    """

    sides: tuple[Side, Side]
    rules: Rules
    manoeuvres: tuple[Manoeuvre, ...]
    remaining: tuple[int, int]
    values: tuple[tuple[int, ...], tuple[int, ...]]
    conditions: tuple[tuple[Condition, ...], tuple[Condition, ...]] = ((), ())
    round: int = 0
    step: DuelStep = INITIATIVE
    attacker: int = 0
    margin: int = 0
    played: tuple[tuple[Score, Score], ...] = ()
    offered: tuple[Manoeuvre, ...] = ()
    last_harm: int = 0
    ending: Ending | None = None
    winner: int | None = None
    panache: tuple[int, int] = (0, 0)
    spared: tuple[bool, bool] = (False, False)
    shields: tuple[int, int] = (0, 0)  # what a friend’s meddling adds to each side’s defence
    one_round: bool = False  # whether it stops, as in a fray, where the next round would begin
    stopped: bool = False
    wounds: tuple[int, int] = (0, 0)  # how many times each side has been hurt in this fight

    def __str__(self) -> str:
        return "\n".join((self.state_in_words(), self.side_in_words(0), self.side_in_words(1)))

    def __repr__(self) -> str:
        return bracketed(self)

    def state_in_words(self) -> str:
        """In a line, how the duel ended or how far it has got."""
        if self.ending:
            winner = "nobody" if self.winner is None else self.sides[self.winner].name
            return f"Duel: {winner} won in round {self.round} ({self.ending.replace('-', ' ')})"
        said = [f"Duel: round {self.round}", f"{self.step} step"]
        if self.step not in (INITIATIVE, DISCARD):
            said.append(f"{self.sides[self.attacker].name} attacking with a margin of {self.margin}")
        if self.offered:
            said.append(f"and offered {' or '.join(each.id for each in self.offered)}")
        return ", ".join(said)

    def side_in_words(self, side: int) -> str:
        said = [remaining_in_words(self.sides[side], self.remaining[side])]
        said += [each.replace("-", " ") for each in self.conditions[side]]
        said += [f"{self.panache[side]} Panache"] if self.panache[side] else []
        said += ["spared"] if self.spared[side] else []
        return f"{self.sides[side].name}: {', '.join(said)}"

    def hand_size(self, side: int) -> int:
        return hand_size(self.sides[side], self.remaining[side], self.conditions[side], self.rules)

    def is_hurt(self, side: int) -> bool:
        return self.remaining[side] < self.sides[side].full(self.rules)

    def cap(self, side: int) -> int | None:
        """The most that a side's card can be worth just now, if its wounds limit that."""
        cap = cap_from_wounds(self.sides[side], self.remaining[side], self.rules)
        return cap_with_panache(cap, self.spared[side])

    def may_spend_panache(self, side: int) -> bool:
        """Whether a side may spend Panache now, which it can only before it plays for the initiative."""
        if not self.panache[side] or self.step is not INITIATIVE:
            return False
        is_capped = cap_from_wounds(self.sides[side], self.remaining[side], self.rules) is not None
        return may_spend_panache(self.panache[side], is_capped, self.spared[side])

    def score(self, side: int, card: Card) -> Score:
        """What a card would score at this step."""
        value, conditions = self.values[side][card.rank], self.conditions[side]
        if self.step is INITIATIVE:
            if conditions:
                why = next((each for each in _ALTER_INITIATIVE if each in conditions), None)
                return Score(card, value, why, 0, initiative_score(value, conditions, self.rules))
        elif side == self.attacker:
            bonus = suit_bonus(card, self.played[-1][side].card, self.margin)
            return Score(card, value, None, bonus, value + bonus)
        elif conditions and self.step is ATTACK and Condition.DISARMED in conditions:
            shield = self.shields[side]
            return Score(card, value, Condition.DISARMED, 0, disarmed_score(value) + shield, shield)
        elif shield := self.shields[side]:
            return Score(card, value, None, 0, value + shield, shield)
        return Score(card, value, None, 0, value)

    @property
    def paying_steps(self) -> tuple[DuelStep, DuelStep]:
        """The two steps whose cards pay for a manoeuvre."""
        return (
            (INITIATIVE, ATTACK) if self.rules[MANOEUVRE_CARDS] == "initiative-attack" else (ATTACK, DAMAGE)
        )

    def harm(self, score: int, against: int) -> int:
        """What the attacker's damage score would do, before iron."""
        if self.sides[1 - self.attacker].is_band:
            return mooks_felled(score, against)
        return damage_dealt(score, against, self.rules)


def paid_for(
    table: Table,
    side: int,
    first: Card,
    second: Card,
) -> tuple[Manoeuvre, ...]:
    """Two cards of a manoeuvre's suit pay for it if they reach its target.

    Their values have the wound cap, but no bonus or condition.
    """
    suit = first.suit
    if second.suit != suit or not may_manoeuvre(table.sides[side]):
        return ()
    values = table.values[side]
    paid = values[first.rank] + values[second.rank]
    offered = []
    for manoeuvre in table.manoeuvres:
        if manoeuvre.suit != suit or paid < manoeuvre.target:
            continue
        if manoeuvre.only_if_hurt and not table.is_hurt(1 - side):
            continue
        offered.append(manoeuvre)
    return tuple(offered)


class View(NamedTuple):
    """All that one side knows. `shown` is the attacker's card, where a house rule turns it first."""

    side: int
    hand: tuple[Card, ...]
    others_hand: int
    shown: Card | None
    table: Table

    def __str__(self) -> str:
        table, shown = self.table, f", showing {self.shown}" if self.shown else ""
        mine = f"{table.side_in_words(self.side)}, holding {written(self.hand) or 'nothing'}"
        theirs = f"{table.side_in_words(1 - self.side)}, holding {counted(self.others_hand, 'card')}"
        lines = [mine + shown, theirs] if table.attacker == self.side else [mine, theirs + shown]
        return "\n".join((table.state_in_words(), *lines))

    def __repr__(self) -> str:
        return bracketed(self)

    @property
    def step(self) -> DuelStep:
        return self.table.step

    @property
    def offered(self) -> tuple[str, ...]:
        """The ids of the manoeuvres that the attacker may choose just now."""
        return tuple(manoeuvre.id for manoeuvre in self.table.offered)

    @property
    def may_spend_panache(self) -> bool:
        return self.table.may_spend_panache(self.side)

    def score(self, card: Card | str) -> int:
        """What a card would score for this side at this step. At the discard, that is its value."""
        if len(cards := as_cards([card])) != 1:
            raise RuleError(f"A score is of one card, not of {len(cards)}.")
        if self.step is DISCARD:
            return self.table.values[self.side][cards[0].rank]
        return self.table.score(self.side, cards[0]).total

    def within_reach(self) -> dict[Manoeuvre, tuple[Card, ...]]:
        """The manoeuvres that this hand could still pay for, each with the cheapest cards to play."""
        table, (opening, closing) = self.table, self.table.paying_steps
        if table.step is not INITIATIVE and table.attacker != self.side:
            return {}
        hand = sorted(self.hand, key=lambda card: table.values[self.side][card.rank])
        if table.step is opening:
            plays = [(high, low) for place, high in enumerate(hand) for low in hand[:place]]
            return {row: play for play in reversed(plays) for row in paid_for(table, self.side, *play)}
        if table.step is closing:
            first = table.played[-1][self.side].card
            return {
                row: (card,) for card in reversed(hand) for row in paid_for(table, self.side, first, card)
            }
        return {}
