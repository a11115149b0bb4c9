"""The table of manoeuvres (faerie-manoeuvres). A new row is all that a new manoeuvre needs."""

from typing import NamedTuple

from rules_py.core import ChoiceOption, Limit, NumberOption, Suit, Word, figure


class Condition(Word):
    HIGH_GROUND = "high-ground"
    DISARMED = "disarmed"
    PRONE = "prone"
    HAMPERED = "hampered"


class Ending(Word):
    PASSED_OUT = "passed-out"
    ROUTED = "routed"
    YIELDED = "yielded"
    ESCAPED = "escaped"
    STALEMATE = "stalemate"


class Manoeuvre(NamedTuple):
    """One row of the table of manoeuvres. Links store its id, and its effects may be combined."""

    id: str
    name: str
    suit: Suit
    target: int
    gains: Condition | None = None
    inflicts: Condition | None = None
    damage: int = 0
    takes_card: bool = False
    ends: Ending | None = None
    only_if_hurt: bool = False


_TABLE = (
    Manoeuvre("high-ground", "High ground", Suit.SPADES, 12, gains=Condition.HIGH_GROUND),
    Manoeuvre("lunge", "Lunge", Suit.SPADES, 20, damage=3),
    Manoeuvre("disarm", "Disarm", Suit.HEARTS, 15, inflicts=Condition.DISARMED),
    Manoeuvre("swords-point", "At sword’s point", Suit.HEARTS, 24, ends=Ending.YIELDED, only_if_hurt=True),
    Manoeuvre("chandelier", "Chandelier", Suit.DIAMONDS, 10, ends=Ending.ESCAPED),
    Manoeuvre("turn-the-tables", "Turn the tables", Suit.DIAMONDS, 12, takes_card=True),
    Manoeuvre("trip", "Trip", Suit.CLUBS, 12, inflicts=Condition.PRONE),
    Manoeuvre("cut-the-belt", "Cut the belt", Suit.CLUBS, 20, inflicts=Condition.HAMPERED),
)
MANOEUVRES = {manoeuvre.id: manoeuvre for manoeuvre in _TABLE}

TARGETS = {
    row.id: NumberOption(
        f"{row.id.replace('-', '_')}_target",
        rule="faerie-manoeuvres",
        label=f"{row.name}: target",
        why=f"What two {row.suit} must add up to. The lower it is, the more often it is open.",
        # No two cards make 30, so that target takes a manoeuvre out of the game.
        limit=Limit(f"The target of {row.name}", 2, 30),
        usual=row.target,
    )
    for row in _TABLE
}
MANOEUVRE_CARDS = ChoiceOption(
    "manoeuvre_cards",
    rule="faerie-manoeuvres",
    label="Manoeuvres are paid by",
    why="The designer’s rule names one pair of cards, and the designer’s example another.",
    values={"initiative-attack": "Initiative and attack cards", "attack-damage": "Attack and damage cards"},
)

DAMAGES = {
    row.id: figure(
        f"{row.id.replace('-', '_')}_damage",
        row.damage,
        between=(1, 20),
        rule="faerie-manoeuvres",
        label=f"{row.name}: damage",
    )
    for row in _TABLE
    if row.damage
}
HIGH_GROUND_ADDS = figure(
    "high_ground_adds", 3, between=(0, 10), rule="faerie-manoeuvres", label="The high ground adds"
)
HAMPERED_DRAWS_FEWER = figure(
    "hampered_draws_fewer", 2, between=(0, 10), rule="faerie-manoeuvres", label="Cards fewer when hampered"
)
