"""The words by which a book's stat lines, gear and rows are read.

Each list is a message, so a catalogue gives them for its language. English is always read too.
"""

from rules_py.core import ENGLISH, Language, Phrase, spoken
from site_build.languages.po import Entry

FOR_ENTRIES = {
    "attack": Phrase(
        "attack, attacks, atk, att, attk, at, weapon, weapons",
        meaning="words to find in a book, any number, with commas: `Attack: bite (d6)`",
    ),
    "damage": Phrase(
        "damage, dmg, harm",
        meaning="words to find in a book, any number, with commas: `3 damage` (first), `Damage: d6`",
    ),
    "or": Phrase("or", meaning="words to find in a book, any number, with commas: `claw (d4) or bite (d6)`"),
    "and": Phrase(
        "and", meaning="words to find in a book, any number, with commas: `claw (d4) and bite (d6)`"
    ),
    "to_hit": Phrase("to hit", meaning="words to find in a book, any number, with commas: `+4 to hit`"),
    "counted": Phrase(
        "use, uses, charge, charges, dose, doses, round, rounds, turn, turns, day, days, hour, hours, "
        "ft, feet, m, metres, gp",
        meaning="words to find in a book, any number, with commas: units that are no damage, `d6 days`",
    ),
}
"""A player may type an entry, so the browser is sent these."""

WORDS = FOR_ENTRIES | {
    "uses": Phrase("use, uses", meaning="words to find in a book, any number, with commas: `Torch (3 uses)`"),
    "hit": Phrase("hit", meaning="words to find in a book, any number, with commas: `Hit: 5 (1d6+2)`"),
    "miss": Phrase("miss", meaning="words to find in a book, any number, with commas: `Miss: none`"),
    "attack_roll": Phrase(
        "attack, attack roll", meaning="words to find in a book, any number, with commas: `Attack roll: +4`"
    ),
    "plus": Phrase(
        "plus", meaning="words to find in a book, any number, with commas: `d6 damage plus d4 damage`"
    ),
    "against": Phrase("vs, vs.", meaning="words to find in a book, any number, with commas: `+5 vs Reflex`"),
    "stats": Phrase(
        "stats, statistics, stat block, statblock, stat line, statline",
        meaning="words to find in a book, any number, with commas: a stat line's heading",
    ),
    "take": Phrase(
        "take, gain, start with, begin with, you take, you gain, you start with, you begin with, "
        "you carry, you inherited, you received",
        meaning="words to find in a book, any number, with commas: a sentence's start, `Take a rope`",
    ),
    "a": Phrase("a, an", meaning="words to find in a book, any number, with commas: indefinite articles"),
    "the": Phrase("the, some", meaning="words to find in a book, any number, with commas: other articles"),
    "of": Phrase("of", meaning="words to find in a book, any number, with commas: `Horn of Plenty`"),
    "extra": Phrase("extra", meaning="words to find in a book, any number, with commas: `extra 20 gold`"),
    "if": Phrase(
        "if, when, whenever, while, until, unless, each, per, against",
        meaning="words to find in a book, any number, with commas: `Gain 1 HP if you rest`",
    ),
    "see": Phrase("see, roll", meaning="words to find in a book, any number, with commas: `Bow (see table)`"),
    "among": Phrase(
        "from, among", meaning="words to find in a book, any number, with commas: `Choose from: axe, bow`"
    ),
    "etc": Phrase("etc", meaning="words to find in a book, any number, with commas: `Axe, mace, etc.`"),
}


_SIGNS = str.maketrans(
    dict.fromkeys("\uff0c\u3001\u060c", ", ")
    | {"\uff1b": "; ", "\u061b": "; ", "\uff1a": ": ", "\u3002": ". ", "\uff08": " (", "\uff09": ")"}
)


def with_latin_signs(words: str) -> str:
    """With the commas, stops and brackets by which a list or a stat line is read, for other scripts' own."""
    return " ".join(words.translate(_SIGNS).split())


def _in(words: str) -> list[str]:
    return list(filter(None, map(str.strip, with_latin_signs(words).split(","))))


def own_words(name: str) -> list[str]:
    """Those of a list that the book's language has, and English has not."""
    return [each for each in _in(str(WORDS[name])) if each not in _in(WORDS[name][:])]


def authors_english() -> Language:
    """English, in which an author is told of mistakes, with the book's die and its words for lists."""
    keys = (Entry([name], WORDS[name].meaning).key for name in ("and", "or"))
    messages = spoken().messages
    return ENGLISH._replace(
        die=spoken().die, messages={key: messages[key] for key in keys if key in messages}
    )


def words_of_book() -> dict[str, list[str]]:
    """Each list, with the words of the book's language first. `thousands` has the sign within 1,000."""
    words = {"thousands": [spoken().thousands]}
    for name, english in WORDS.items():
        words[name] = list(dict.fromkeys(_in(",".join((str(english), english)))))
    return words
