"""What meddling takes, and what it does (faerie-meddling)."""

from fractions import Fraction
from typing import NamedTuple

from rules_py.core import RANKS, Card, ChoiceOption, Rules, Word, figure
from rules_py.faerie.draw import Draw, rank_values
from rules_py.faerie.magic import Verb

MEDDLING = ChoiceOption(
    "meddling",
    rule="faerie-meddling",
    label="Meddling",
    why="Four effects give more to weigh, but a round can then draw more cards than a pack holds.",
    values={"help-or-hinder": "Help or hinder", "four-effects": "Four effects, with ticks"},
    before="four-effects",
)
MEDDLING_NEEDS = figure(
    "meddling_needs", 11, between=(1, 40), rule="faerie-meddling", label="To meddle, reach"
)
HELP_CARDS = figure("help_cards", 3, between=(0, 10), rule="faerie-meddling", label="Help: cards drawn")
HINDER_CARDS = figure("hinder_cards", 1, between=(0, 10), rule="faerie-meddling", label="Hinder: cards lost")
HINDER_MOOKS = figure(
    "hinder_mooks", 2, between=(0, 10), rule="faerie-meddling", label="Hinder: mooks felled"
)


class Effect(Word):
    """What meddling can do. The first four are those of the house rule."""

    ASSIST = "assist"
    DISTRACT = "distract"
    SHIELD = "shield"
    HARRY = "harry"
    HELP = "help"
    HINDER = "hinder"

    @property
    def verb(self) -> Verb:
        """The verb of a spell that brings it about."""
        return list(Verb)[list(Effect).index(self) % len(Verb)]

    @property
    def is_of_the_four(self) -> bool:
        return self not in (HELP, HINDER)

    @property
    def is_on_a_friend(self) -> bool:
        return self in (HELP, ASSIST, SHIELD)


ASSIST, DISTRACT, SHIELD, HARRY, HELP, HINDER = Effect


def effects_offered(rules: Rules) -> tuple[Effect, ...]:
    return (ASSIST, DISTRACT, SHIELD, HARRY) if rules[MEDDLING] == "four-effects" else (HELP, HINDER)


def meddling_total(value: int, level: int) -> int:
    """Turn one card, and add the skill or the domain that you are using."""
    return value + level


def meddling_works(total: int, difficulty: int) -> bool:
    """Meddling works if the total reaches the difficulty."""
    return total >= difficulty


def meddling_strength(effect: Effect, is_band: bool, rules: Rules) -> int:
    """Help gives a friend more cards.

    Hinder costs a fencer their highest cards, and a band some mooks.
    """
    if effect == "help":
        return rules[HELP_CARDS]
    if is_band:
        return rules[HINDER_MOOKS]
    return rules[HINDER_CARDS]


class MeddlingResult(NamedTuple):
    """One card, turned to help or to hinder."""

    draw: Draw
    total: int
    difficulty: int
    success: bool

    @property
    def counted(self) -> tuple[Card, ...]:
        return self.draw.cards


def attempt_meddling(
    card: Card, level: int, difficulty: int, cap: int | None, rules: Rules
) -> MeddlingResult:
    draw = Draw.of([card], cap, rules)
    total = meddling_total(draw.value(card), level)
    return MeddlingResult(draw, total, difficulty, meddling_works(total, difficulty))


def one_card_odds(level: int, difficulty: int, cap: int | None, rules: Rules) -> Fraction:
    values = rank_values(cap, rules)
    works = [rank for rank in RANKS if meddling_works(meddling_total(values[rank], level), difficulty)]
    return Fraction(len(works), len(RANKS))
