"""Spells: verbs, casting, mishaps and the table of difficulties."""

from dataclasses import dataclass
from typing import NamedTuple

from rules_py.core import (
    DIFFICULTY,
    Card,
    ChoiceOption,
    Limit,
    NumberOption,
    Reason,
    RuleError,
    Rules,
    Suit,
    Word,
    as_flag,
    as_rules,
    because,
    bracketed,
    figure,
    one_of,
    verdict,
)
from rules_py.faerie.draw import SKILL, Cards, Draw

MAGIC_LEVEL = Limit("A world's magic level", 0, 7)
RESISTANCE = SKILL._replace(what="The target's highest skill")
TRIES = Limit("The number of earlier tries", 0, 20)

AGAIN_ADDS = figure("again_adds", 3, between=(0, 10), rule="faerie-again", label="Each earlier try adds")
SPELL_HEALS = figure(
    "spell_heals", 5, between=(0, 30), rule="faerie-healing", label="A healing spell restores"
)

MISHAPS = ChoiceOption(
    "mishaps",
    rule="faerie-mishap",
    label="Mishaps",
    why="The designer calls mishaps optional. They make stories, and they take time.",
    values={"on": "A failed spell goes astray", "off": "A failed spell does nothing"},
)


class Verb(Word):
    """What a spell does to its domain."""

    CREATE = "create"
    CONTROL = "control"
    CHANGE = "change"
    DESTROY = "destroy"

    @property
    def suit(self) -> Suit:
        return suit_of(self)

    @classmethod
    def of(cls, suit: Suit) -> "Verb":
        for verb in cls:
            if verb.suit == suit:
                return verb
        raise RuleError(f"No verb has {suit} as its suit. Give each suit one verb.")


def suit_of(verb: Verb) -> Suit:
    """There are four verbs, one to a suit."""
    suits = {
        Verb.CREATE: Suit.SPADES,
        Verb.CONTROL: Suit.HEARTS,
        Verb.CHANGE: Suit.DIAMONDS,
        Verb.DESTROY: Suit.CLUBS,
    }
    return suits[verb]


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


def sum_of_entries(size: int, lasts: int, reach: int, will: int) -> int:
    """The difficulty is one entry from each of the four lists, added up."""
    return size + lasts + reach + will


def resisted(difficulty: int, best_skill: int) -> int:
    """A Blade or a notable foe who is unwilling adds their highest skill."""
    return difficulty + best_skill


def size_of_target(is_band: bool) -> str:
    """One creature is the Size of a person, and a whole band of a cottage."""
    return "cottage" if is_band else "person"


def tried_again(difficulty: int, tries: int, rules: Rules) -> int:
    """Each earlier try at the same thing makes it harder."""
    return difficulty + tries * rules[AGAIN_ADDS]


def spell_difficulty(
    size: str,
    lasts: str = "moment",
    reach: str = "paces",
    will: str = "willing",
    rules: Rules | None = None,
    *,
    resists: int = 0,
    tries: int = 0,
) -> int:
    """The difficulty of a spell, given the id of an entry in each of the table's lists.

    `resists` is the highest skill of a notable target, and counts if they are unwilling. `tries` is the
    number of earlier tries.
    """
    chosen = {"size": size, "lasts": lasts, "reach": reach, "will": will}
    figures = (
        as_rules(rules)[entries[one_of(entries, chosen[column], f"A spell's “{column}”")].adds]
        for column, entries in TABLE.items()
    )
    difficulty = sum_of_entries(*figures)
    if RESISTANCE.check(resists) and one_of(TABLE["will"], will, "A spell's “will”") == "unwilling":
        difficulty = DIFFICULTY.clamp(resisted(difficulty, resists))
    if TRIES.check(tries):
        difficulty = DIFFICULTY.clamp(tried_again(difficulty, tries, as_rules(rules)))
    return difficulty


def healing_difficulty(rules: Rules) -> int:
    """Healing is priced as Change on a willing person, until dawn."""
    return spell_difficulty("person", "dawn", rules=rules)


def after_healing(hit_points: int, full: int, rules: Rules) -> int:
    """It gives back hit points, up to the full figure, until dawn."""
    return min(hit_points + rules[SPELL_HEALS], full)


def size_within(strength: int, rules: Rules, meant: str | None = None) -> Entry | None:
    """The largest Size that a mishap's strength pays for, up to one above the Size that was `meant`."""
    sizes = list(TABLE["size"].values())
    if meant:
        sizes = sizes[: list(TABLE["size"]).index(meant) + 2]
    sizes = [entry for entry in sizes if rules[entry.adds] <= strength]
    return max(sizes, key=lambda entry: rules[entry.adds], default=None)


@dataclass(frozen=True)
class Mishap:
    verb: Verb
    strength: int

    def __str__(self) -> str:
        return f"{self.verb.title()} {self.strength}"

    def __repr__(self) -> str:
        return f"<Mishap: {self}>"


@dataclass(frozen=True)
class SpellResult:
    draw: Draw
    counted: tuple[Card, ...]
    total: int
    success: bool
    mishap: Mishap | None
    reasons: tuple[Reason, ...]
    verb: Verb
    difficulty: int

    def __str__(self) -> str:
        if self.reasons[0].kind == "unfitting":
            return "Spell: it is not faerie-like, and simply fails"
        total = verdict(self.total, self.difficulty, self.success)
        astray = f". Mishap: {self.mishap}" if self.mishap else ""
        return f"Spell: with {self.draw}, {self.verb.title()} makes {total}{astray}"

    def __repr__(self) -> str:
        return bracketed(self)


def cards_to_cast(skill: int, magic_level: int) -> int:
    """You draw the world's magic level plus your skill in the domain."""
    return magic_level + skill


def cards_allowed(cards: int, fitting: bool) -> int:
    """A spell that is not faerie-like draws none of its cards.

    With no cards it fails, and there is no mishap.
    """
    if not fitting:
        return 0
    return cards


def cards_for_spell(skill: int, magic_level: int, *, fitting: bool = True) -> int:
    cards = cards_to_cast(SKILL.check(skill), MAGIC_LEVEL.check(magic_level))
    return cards_allowed(cards, as_flag(fitting, "fitting"))


def cards_of_verb(draw: Draw, verb: Verb) -> tuple[Card, ...]:
    """The cards of the verb's suit are added up, and only those."""
    return draw.suited(verb.suit)


def spell_works(total: int, difficulty: int) -> bool:
    """The spell works if those cards reach the difficulty."""
    return total >= difficulty


def goes_astray(cards: int, rules: Rules) -> bool:
    """A failed spell brings a mishap, unless no cards were drawn."""
    return cards > 0 and rules[MISHAPS] == "on"


def mishap(draw: Draw) -> Mishap:
    """The suit with the most cards acts instead, as strongly as they add up."""

    def cards_then_sum(suit: Suit) -> tuple[int, int]:
        return draw.count(suit), draw.total(suit)

    # Of suits that still tie, max takes the first in suit order.
    suit = max(Suit, key=cards_then_sum)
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
    """The result of a spell whose cards have been drawn.

    `fitting` is the game master's word on whether the spell suits faeries. One that does not simply fails.
    """
    rules = as_rules(rules)
    verb = one_of(Verb, verb, "A spell's verb")
    DIFFICULTY.check(difficulty)
    draw = Draw.of(cards, cap, rules)
    if (allowed := cards_allowed(len(draw.cards), as_flag(fitting, "fitting"))) < len(draw.cards):
        draw = Draw.of(draw.cards[:allowed], cap, rules)
    if not fitting and not allowed:
        return SpellResult(
            draw, (), 0, False, None, (because("faerie-fitting", "unfitting"),), verb, difficulty
        )

    added = tuple(cards_of_verb(draw, verb))
    total = sum(map(draw.value, added))
    success = spell_works(total, difficulty)
    reasons = [
        *draw.revalued(),
        because("faerie-magic", "verb", verb=verb, **draw.sum_of(verb.suit)),
        because("faerie-spell", "compared", total=total, difficulty=difficulty, success=success),
    ]
    astray = None
    if not success and goes_astray(len(draw.cards), rules) and (astray := mishap(draw)):
        reasons.append(_explained(astray, draw, meant=verb))
    return SpellResult(draw, added, total, success, astray, tuple(reasons), verb, difficulty)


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
