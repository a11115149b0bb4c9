"""Drawing cards, and what each is worth (faerie-cards, and the wound cap of faerie-wounds)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rules_py.core import (
    ACE,
    JACK,
    KING,
    PACK,
    QUEEN,
    RANKS,
    Card,
    Chance,
    ChoiceOption,
    Limit,
    Reason,
    Rules,
    Suit,
    as_cards,
    because,
    bracketed,
)
from rules_py.faerie.wounds import cap_in_force, card_value

SKILL = Limit("A skill", 0, 20)

Cards = Iterable[Card | str] | str


def fresh_pack(chance: Chance) -> tuple[Card, ...]:
    """Every draw begins with all the cards, and no jokers, shuffled."""
    return chance.shuffled(PACK)


def shuffled_pack(seed: int) -> tuple[Card, ...]:
    """A full pack, from the top down. One seed gives one order, on every machine and in every release."""
    return fresh_pack(Chance(seed))


HIGH_ACE, EVEN_COURTS = KING + 1, 10
CARD_VALUES = ChoiceOption(
    "card_values",
    rule="faerie-cards",
    label="Card values",
    why="The designer never says what an ace or a court card counts.",
    values={
        "ace-low": f"Aces count {ACE}",
        "ace-high": f"Aces count {HIGH_ACE}",
        "courts-ten": f"Court cards all count {EVEN_COURTS}",
    },
)


def dealing_order(seed: int, top: Sequence[Card] = ()) -> tuple[Card, ...]:
    """A shuffled pack with some cards stacked on `top`."""
    return tuple(dict.fromkeys((*top, *shuffled_pack(seed))))


def count_of(rank: int, rules: Rules) -> int:
    """A card counts its rank, from the ace's 1 to the king's 13.

    That is before any wound cap. Two house rules count otherwise.
    """
    if rules[CARD_VALUES] == "ace-high" and rank == ACE:
        return HIGH_ACE
    if rules[CARD_VALUES] == "courts-ten" and rank in (JACK, QUEEN, KING):
        return EVEN_COURTS
    return rank


def rank_values(cap: int | None, rules: Rules) -> tuple[int, ...]:
    """Each rank's value, looked up by rank. No card counts for more than the hit points left."""
    return _rank_values(rules[CARD_VALUES], cap_in_force(cap, rules))


@cache
def _rank_values(card_values: str, cap: int | None) -> tuple[int, ...]:
    rules = Rules({CARD_VALUES: card_values})
    return (0, *(card_value(count_of(rank, rules), cap) for rank in RANKS))


@dataclass(frozen=True)
class Draw:
    """The cards in front of one player, and what each is worth to them."""

    cards: tuple[Card, ...]
    values: tuple[int, ...]
    counts: tuple[int, ...]

    @classmethod
    def of(cls, cards: Cards, cap: int | None, rules: Rules) -> "Draw":
        cards, values = as_cards(cards), rank_values(cap, rules)
        return cls(
            cards,
            values=tuple(values[card.rank] for card in cards),
            counts=tuple(count_of(card.rank, rules) for card in cards),
        )

    def __str__(self) -> str:
        cards = (
            str(card) if value == card.rank else f"{card} (worth {value})"
            for card, value in zip(self.cards, self.values, strict=True)
        )
        return " ".join(cards) or "no cards"

    def __repr__(self) -> str:
        return bracketed(self)

    def value(self, card: Card) -> int:
        return self.values[self.cards.index(card)]

    def suited(self, suit: Suit) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.suit == suit)

    def count(self, suit: Suit) -> int:
        return len(self.suited(suit))

    def total(self, suit: Suit) -> int:
        return sum(map(self.value, self.suited(suit)))

    def sum_of(self, suit: Suit) -> dict[str, object]:
        """The facts with which a reason shows one suit being added up."""
        cards = self.suited(suit)
        return {
            "suit": suit,
            "cards": cards,
            "worth": tuple(map(self.value, cards)),
            "total": self.total(suit),
        }

    def revalued(self, side: int | None = None) -> list[Reason]:
        """The reasons why some cards are not worth their rank."""
        counted = list(zip(self.cards, self.counts, strict=True))
        reasons = []
        if changed := [(card, count) for card, count in counted if count != card.rank]:
            cards = tuple(card for card, _ in changed)
            reasons.append(because("faerie-cards", "recounted", cards=cards, value=changed[0][1], side=side))
        if capped := tuple(card for card, count in counted if self.value(card) < count):
            reasons.append(
                because("faerie-wounds", "capped", cards=capped, cap=self.value(capped[0]), side=side)
            )
        return reasons
