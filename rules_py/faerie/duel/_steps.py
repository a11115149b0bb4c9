"""What decides each step of a round (faerie-duel)."""

from rules_py.core import Card, ChoiceOption, Effects, Rules, figure, figure_with

SMALLEST_HAND = 3  # a card for each of a round's three plays

BASE_HAND = figure(
    "base_hand",
    3,
    between=(0, 6),  # so that two hands of the highest skill fit in one pack
    rule="faerie-duel",
    label="The hand, beyond Fencing",
    why=f"A larger hand evens out skill. Nobody draws to fewer than {SMALLEST_HAND}.",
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


def full_hand(fencing: int, effects: Effects, rules: Rules) -> int:
    """Step 1. Each side draws until it holds its Fencing plus the base hand.

    `effects` is anything that a merit or a flaw does to that figure.
    """
    return fencing + figure_with(BASE_HAND, effects, rules)


def initiative_winner(first: int, second: int) -> int | None:
    """Step 2. The side with the higher score attacks: 0 or 1."""
    if first > second:
        return 0
    if second > first:
        return 1
    return None  # the next round begins at once


def initiative_margin(first: int, second: int) -> int:
    """Step 2. What the attacker won by is their margin."""
    return abs(first - second)


def suit_bonus(card: Card, previous: Card, margin: int) -> int:
    """Steps 3 and 4. An attacker who follows suit adds their margin."""
    if card.suit == previous.suit:
        return margin
    return 0


def attack_hits(score: int, against: int) -> bool:
    """Step 3. The higher score hits, so a tie goes to the defender."""
    return score > against


def new_margin(score: int, against: int, bonus: int, rules: Rules) -> int:
    """Step 3. What the attack won by, bonus and all, is the new margin."""
    margin = score - against
    if rules[CARRY] == "cards":  # a house rule
        margin -= bonus
    return max(0, margin)


def damage_dealt(score: int, against: int, rules: Rules) -> int:
    """Step 4. If the attacker's score is higher, the difference is damage."""
    if score <= against:
        return 0
    if rules[DAMAGE_DEALT] == "full":  # a house rule
        return score
    return score - against
