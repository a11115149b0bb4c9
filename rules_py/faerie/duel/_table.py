"""What both sides of a duel can see, and what a card would score there (faerie-duel)."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules_py.core import Card, ChoiceOption, Rules, figure, figure_with
from rules_py.faerie.duel._manoeuvres import (
    DAMAGES,
    HAMPERED_DRAWS_FEWER,
    HIGH_GROUND_ADDS,
    MANOEUVRE_CARDS,
    MANOEUVRES,
    TARGETS,
    Condition,
    Ending,
    Manoeuvre,
)
from rules_py.faerie.duel._sides import Side
from rules_py.faerie.wounds import cap_in_force

SMALLEST_HAND = 3  # a card for each of a round's three plays

BASE_HAND = figure(
    "base_hand",
    3,
    between=(0, 6),  # so that two hands of the highest skill fit in one pack
    rule="faerie-duel",
    label="The hand, beyond Fencing",
    why=f"A larger hand evens out skill. Nobody draws to fewer than {SMALLEST_HAND}.",
)
STALEMATE_AFTER = figure(
    "stalemate_after", 20, between=(1, 50), rule="faerie-duel-end", label="Rounds to a stalemate"
)

REVEAL = ChoiceOption(
    "reveal",
    rule="faerie-duel",
    label="Turning the cards",
    why="The notes do not say who plays first. Seeing the attacker’s card makes defence much cheaper.",
    values={"together": "Both turn together", "attacker-first": "The attacker shows first"},
)
CARRY = ChoiceOption(
    "carry",
    rule="faerie-duel",
    label="Attack margin",
    why="The notes do not say whether one bonus feeds the next. If it does, a run in one suit is fearsome.",
    values={"scores": "The bonus counts towards it", "cards": "The bonus is left out"},
)
DAMAGE_DEALT = ChoiceOption(
    "damage",
    rule="faerie-duel",
    label="Damage",
    why="The notes say that the higher score does damage, but not how much.",
    values={"difference": "The difference in scores", "full": "The attacker’s whole score"},
)


class Step(StrEnum):
    """The steps at which someone has a choice. Drawing needs none."""

    INITIATIVE = "initiative"
    ATTACK = "attack"
    DAMAGE = "damage"
    MANOEUVRE = "manoeuvre"
    DISCARD = "discard"


INITIATIVE, ATTACK, DAMAGE, MANOEUVRE, DISCARD = Step


class Score(NamedTuple):
    """A card's value, changed by any condition, plus any bonus."""

    card: Card
    value: int
    condition: Condition | None
    bonus: int
    total: int


@lru_cache(maxsize=16)
def priced(rules: Rules) -> tuple[Manoeuvre, ...]:
    """The manoeuvres, with the figures that these house rules give them."""
    return tuple(
        row._replace(target=rules[TARGETS[id]], damage=rules[DAMAGES[id]] if id in DAMAGES else row.damage)
        for id, row in MANOEUVRES.items()
    )


class Table(NamedTuple):
    """Every pair is in the order of `sides`. `margin` is what following suit would add at this step."""

    sides: tuple[Side, Side]
    rules: Rules
    manoeuvres: tuple[Manoeuvre, ...]
    remaining: tuple[int, int]
    values: tuple[tuple[int, ...], tuple[int, ...]]
    conditions: tuple[tuple[Condition, ...], tuple[Condition, ...]] = ((), ())
    round: int = 0
    step: Step = INITIATIVE
    attacker: int = 0
    margin: int = 0
    played: tuple[tuple[Score, Score], ...] = ()
    offered: tuple[Manoeuvre, ...] = ()
    last_harm: int = 0
    ending: Ending | None = None
    winner: int | None = None

    def hand_size(self, side: int) -> int:
        who = self.sides[side]
        size = figure_with(BASE_HAND, who.effects, self.rules) + who.skill_with(self.remaining[side])
        if Condition.HAMPERED in self.conditions[side]:
            size -= self.rules[HAMPERED_DRAWS_FEWER]
        return max(SMALLEST_HAND, size)

    def is_hurt(self, side: int) -> bool:
        return self.remaining[side] < self.sides[side].full(self.rules)

    def cap(self, side: int) -> int | None:
        """The most that a side's card can be worth just now, if its wounds limit that."""
        left = self.remaining[side]
        return cap_in_force(self.sides[side].cap(left, self.rules), self.rules) if left else None

    def score(self, side: int, card: Card) -> Score:
        """What a card would score at this step."""
        value = self.values[side][card.rank]
        if self.step is INITIATIVE:
            if conditions := self.conditions[side]:
                if Condition.PRONE in conditions:
                    return Score(card, value, Condition.PRONE, 0, 0)
                if Condition.HIGH_GROUND in conditions:
                    return Score(card, value, Condition.HIGH_GROUND, 0, value + self.rules[HIGH_GROUND_ADDS])
        elif side == self.attacker:
            if card.suit is self.played[-1][side].card.suit:
                return Score(card, value, None, self.margin, value + self.margin)
        elif self.step is ATTACK and Condition.DISARMED in self.conditions[side]:
            return Score(card, value, Condition.DISARMED, 0, value // 2)
        return Score(card, value, None, 0, value)

    def paid_for(self, side: int, first: Card, second: Card) -> tuple[Manoeuvre, ...]:
        """The manoeuvres that two of a side's cards would open. Conditions and bonuses do not count."""
        if first.suit is not second.suit or self.sides[side].is_band:
            return ()
        paid = self.values[side][first.rank] + self.values[side][second.rank]
        return tuple(
            manoeuvre
            for manoeuvre in self.manoeuvres
            if manoeuvre.suit is first.suit
            and paid >= manoeuvre.target
            and (not manoeuvre.only_if_hurt or self.is_hurt(1 - side))
        )

    @property
    def paying_steps(self) -> tuple[Step, Step]:
        """The two steps whose cards pay for a manoeuvre."""
        return (
            (INITIATIVE, ATTACK) if self.rules[MANOEUVRE_CARDS] == "initiative-attack" else (ATTACK, DAMAGE)
        )

    def harm(self, score: int, against: int) -> int:
        """What the attacker's damage score would do, before iron.

        Against mooks it is always the difference.
        """
        if score <= against:
            return 0
        whole = self.rules[DAMAGE_DEALT] == "full" and not self.sides[1 - self.attacker].is_band
        return score if whole else score - against


class View(NamedTuple):
    """All that one side knows. `shown` is the attacker's card, where a house rule turns it first."""

    side: int
    hand: tuple[Card, ...]
    others_hand: int
    shown: Card | None
    table: Table

    def within_reach(self) -> dict[Manoeuvre, tuple[Card, ...]]:
        """The manoeuvres that this hand could still pay for, each with the cheapest cards to play."""
        table, (opening, closing) = self.table, self.table.paying_steps
        if table.step is not INITIATIVE and table.attacker != self.side:
            return {}
        hand = sorted(self.hand, key=lambda card: table.values[self.side][card.rank])
        if table.step is opening:
            plays = [(high, low) for place, high in enumerate(hand) for low in hand[:place]]
            return {row: play for play in reversed(plays) for row in table.paid_for(self.side, *play)}
        if table.step is closing:
            first = table.played[-1][self.side].card
            return {row: (card,) for card in reversed(hand) for row in table.paid_for(self.side, first, card)}
        return {}
