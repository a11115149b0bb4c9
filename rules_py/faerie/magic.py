"""Spells: verbs, casting, mishaps and the table of difficulties."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules_py.core import (
    DIFFICULTY,
    Card,
    ChoiceOption,
    Limit,
    NumberOption,
    Reason,
    Rules,
    Suit,
    as_rules,
    because,
    figure,
    one_of,
)
from rules_py.core.arguments import as_flag
from rules_py.faerie.draw import SKILL, Cards, Draw

MAGIC_LEVEL = Limit("A world's magic level", 0, 7)

MISHAPS = ChoiceOption(
    "mishaps",
    rule="faerie-mishap",
    label="Mishaps",
    why="The designer calls mishaps optional. They make stories, and they take time.",
    values={"on": "A failed spell goes astray", "off": "A failed spell does nothing"},
)


class Verb(StrEnum):
    """What a spell does. Each suit is one verb (faerie-magic)."""

    CREATE = "create"
    CONTROL = "control"
    CHANGE = "change"
    DESTROY = "destroy"

    @property
    def suit(self) -> Suit:
        return _SUITS[self]

    @classmethod
    def of(cls, suit: Suit) -> "Verb":
        return next(verb for verb in cls if verb.suit == suit)


_SUITS = {
    Verb.CREATE: Suit.SPADES,
    Verb.CONTROL: Suit.HEARTS,
    Verb.CHANGE: Suit.DIAMONDS,
    Verb.DESTROY: Suit.CLUBS,
}


class Entry(NamedTuple):
    words: str
    adds: NumberOption


# faerie-spell-difficulty. Links store the entries' ids.
_ROWS = {
    "size": {
        "hand": ("fits in a hand", 2),
        "person": ("a person, a door, a ford", 5),
        "cottage": ("a cottage, an oak, a pond", 10),
        "village": ("a village, a wood, a lake", 16),
        "horizon": ("to the horizon", 24),
    },
    "lasts": {
        "moment": ("a moment", 0),
        "scene": ("a scene", 2),
        "dawn": ("until dawn", 4),
        "year": ("a year and a day", 8),
        "ever": ("for ever", 12),
    },
    "reach": {
        "paces": ("a few paces", 0),
        "sight": ("in sight", 2),
        "anywhere": ("anywhere, by true name", 6),
    },
    "will": {
        "willing": ("a thing, or a willing creature", 0),
        "unwilling": ("an unwilling creature", 3),
    },
}
TABLE = {
    column: {
        id: Entry(
            words,
            figure(
                f"spell_{column}_{id}",
                adds,
                between=(int(column == "size"), 50),  # so that every sum is a difficulty
                rule="faerie-spell-difficulty",
                label=f"{column.title()}: {words}",
            ),
        )
        for id, (words, adds) in rows.items()
    }
    for column, rows in _ROWS.items()
}


def spell_difficulty(
    size: str, lasts: str = "moment", reach: str = "paces", will: str = "willing", rules: Rules | None = None
) -> int:
    """Add one entry from each column of the table."""
    chosen = {"size": size, "lasts": lasts, "reach": reach, "will": will}
    return sum(
        as_rules(rules)[entries[one_of(entries, chosen[column], f"A spell's “{column}”")].adds]
        for column, entries in TABLE.items()
    )


def size_within(strength: int, rules: Rules) -> Entry | None:
    """The largest Size that a mishap of this strength pays for, reading the table backwards."""
    sizes = [entry for entry in TABLE["size"].values() if rules[entry.adds] <= strength]
    return max(sizes, key=lambda entry: rules[entry.adds], default=None)


@dataclass(frozen=True)
class Mishap:
    verb: Verb
    strength: int


@dataclass(frozen=True)
class SpellResult:
    draw: Draw
    counted: tuple[Card, ...]
    total: int
    success: bool
    mishap: Mishap | None
    reasons: tuple[Reason, ...]


def cards_for_spell(skill: int, magic_level: int, *, fitting: bool = True) -> int:
    cards = SKILL.check(skill) + MAGIC_LEVEL.check(magic_level)
    return cards if as_flag(fitting, "fitting") else 0


def goes_astray(cards: int, rules: Rules) -> bool:
    """Whether a spell that fails with so many cards brings a mishap."""
    return cards > 0 and rules[MISHAPS] == "on"


def mishap(draw: Draw) -> Mishap:
    """The suit with the most cards acts instead. Ties go to the higher sum, then by suit order."""
    suit = max(Suit, key=lambda suit: (draw.count(suit), draw.total(suit)))
    return Mishap(Verb.of(suit), strength=draw.total(suit))


def resolve_spell(
    cards: Cards,
    verb: Verb | str,
    difficulty: int,
    cap: int | None = None,
    rules: Rules | None = None,
    *,
    fitting: bool = True,
) -> SpellResult:
    """The cards of the verb's suit must add up to the difficulty (faerie-spell).

    `fitting` is the game master's word on whether the spell suits faeries. One that does not simply fails.
    """
    rules = as_rules(rules)
    verb = one_of(Verb, verb, "A spell's verb")
    DIFFICULTY.check(difficulty)
    draw = Draw.of(cards, cap, rules)
    if not as_flag(fitting, "fitting"):
        return SpellResult(
            Draw.of((), cap, rules), (), 0, False, None, (because("faerie-fitting", "unfitting"),)
        )

    total = draw.total(verb.suit)
    success = total >= difficulty
    reasons = [
        *draw.revalued(),
        because("faerie-magic", "verb", verb=verb, **draw.sum_of(verb.suit)),
        because("faerie-spell", "compared", total=total, difficulty=difficulty, success=success),
    ]
    astray = None
    if not success and goes_astray(len(draw.cards), rules):
        astray = mishap(draw)
        reasons.append(_explained(astray, draw, meant=verb))
    return SpellResult(draw, draw.suited(verb.suit), total, success, astray, tuple(reasons))


def _explained(astray: Mishap, draw: Draw, meant: Verb) -> Reason:
    suit = astray.verb.suit
    level = [other for other in Suit if other != suit and draw.count(other) == draw.count(suit)]
    if not level:
        decided_by = "count"
    elif all(draw.total(other) < astray.strength for other in level):
        decided_by = "sum"
    else:
        decided_by = "order"
    facts = draw.sum_of(suit)
    return because(
        "faerie-mishap",
        "mishap",
        verb=astray.verb,
        feeble=astray.verb == meant,
        decided_by=decided_by,
        **facts,
    )
