"""What a book says about rolling on a table: with which dice, and whether once or for each column."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from site_build.rollable.clues import NUMBERS, numbers, with_clues
from site_build.rollable.numbering import USUAL_DICE, totals_of
from site_build.rollable.outline import Block, said_in
from site_build.rollable.prose import TENS_AND_UNITS

SOME_MODIFIER = "modifier"

_COUNT = rf"(?:\b({numbers(1, 5)}|[1-5]) )?"
_SIDES = rf"({numbers(4, 100)}|[0-9]{{1,3}})"
_SPELT_OUT = with_clues(
    rf"{_COUNT}(?:\b{_SIDES}(?:[- ]sided (?:die|dice)|-?<sided>(?: <die>)?\b)"
    rf"|\b<die> (?:à|de) {_SIDES} <sided>|⟦d([0-9]+)⟧)"
)
_PERCENTILE = with_clues(r"\b(?:percentile(?: dice| die)?|<percentile>)")
_THROW = re.compile(r"⟦([^⟧]+)⟧")
_SIDES_OR_DIGITS = re.compile(rf"(?<!⟦)\b1?[dD]({'|'.join(TENS_AND_UNITS)})\b")
_NAMED_MODIFIER = with_clues(
    r" ?\+ ?(?:(?:your|their|the|<your>) )?"
    r"([^\W\d]+(?: (?!(?:on|to|and|for|or|when|if|below|in|then|<on>|<and>|<or>|<of>|<below>)\b)[^\W\d]+)?)"
)
_MODIFIED = with_clues(
    r"⟧ ?[-−–] ?[^\W\d]+\W*$"
    r"|⟧.*\b(?:add(?:ing)?|plus|subtract(?:ing)?|minus|modifi\w+|<add>)\b(?! (?:\w+ ){0,2}⟦)"
)
_ROLL = with_clues(rf"\b(?:(?:re-?)?roll\w*|<roll>|(?:throws?|<throw>)(?= ⟦| (?:{numbers(1, 2)}) ))\b")
_DAMAGE = with_clues(r"⟧ ?(?:\w+ )?(?:damage|dmg|hp|hit points|gp|gold|rounds|days|hours|<damage>)\b")
_THIS_TABLE = with_clues(
    r"\b(?:(?:following|this|next) (?:\w+ ){0,2}(?:table|list|chart)|below|the following"
    r"|<this> <table>|<table> <this>|<below>)\b"
)
_ON_THIS_TABLE = with_clues(rf"\b(?:on|from|<on>) (?:the )?(?:\w+ ){{0,3}}{_THIS_TABLE.pattern}")
_THESE_TABLES = with_clues(
    r"\b(?:tables|lists|charts|<tables>"
    r"|(?:each|every|<each>) (?:\w+ )?(?:table|list|column|<table>|<column>))\b"
)
_ROLL_ON = with_clues(
    r"\broll(?: \w+){0,3} (?:on|from) (?:each of )?(?:the following|this|these|the (?:\w+ ){1,3}below)\b"
    r"|\b(?:roll or (?:choose|pick)|(?:choose|pick)(?: one)?,? or roll)\b"
    r"|\b<roll>(?: \w+){0,3} <on> (?:\w+ )?(?:<this> <table>|<table> (?:\w+ ){0,3}(?:<this>|<below>))\b"
    r"|\b(?:<roll> <or> <keep>|<keep>,? <or> <roll>)\b"
)
_EACH_COLUMN = with_clues(
    r"\b(?:(?:each|every|per|both|all) (?:\w+ ){0,3}columns?|columns? (?:\w+ )?separately"
    r"|<each> (?:\w+ ){0,2}<column>)\b|\broll\b.*\bagain\b.*\bcolumn\b|\bonce for\b.*\bonce for\b"
)
_ACROSS = with_clues(r"\b(?:across|same row|roll once(?! (?:for|on|per|in)\b)|<across>(?! <each>\b))")
_POOL = with_clues(
    r"\b(?:pool|number of (?:⟦|dice)|<pool>"
    r"|(?:<keep>|<drop>) (?:\w+ ){0,3}(?:<highest>|<lowest>)\b"
    r"|(?:<highest>|<lowest>) (?:\w+ ){0,2}(?:<keep>|<drop>|<die>)\b"
    r"|(?:keep|tak|us|read|drop|discard)\w* (?:\w+ ){0,3}(?:highest|lowest|best|worst))"
)
_KEEPS_ONE = with_clues(
    r"^(?:roll|<roll>) ⟦([2-9]d[0-9]+)⟧,? (?:(?:and|<and>) )?"
    r"(?:(?:keep|tak|us)\w* the|<keep>(?: con)? <your>(?: <die>| <result>)?(?: <your>)?) "
    r"(?:(highe(?:r|st)|<highest>)|lowe(?:r|st)|<lowest>)"
    r"(?: (?:die|value|result|roll|one|<die>|<result>))?\W*$"
)
_TWICE = with_clues(r"twice|<twice>")
_DICE = with_clues(r"⟦|\b(?:dice|dés|dados|würfeln)\b")
_STEPS = with_clues(
    r"\b(?:steps?|procedure|sequence|in (?:this )?order|as follows|do the following|<steps>)\b"
)
_SAYS_ROLL = with_clues(r"\W*(?:(?:die |dice )?rolls?|die|dice|d|w|<die>|<roll>)\W*")
_NEUTRAL = with_clues(r"\W*(?:|n[or°º]?|number|(?:roll |die |dice )?(?:result|total)s?|<result>)\W*")
_LEVELS = with_clues(r"\b(?:levels?|lvl|lv|ranks?|tiers?|<level>)\b")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^a-z])")
_LONGEST_TITLE = 8


class Told(NamedTuple):
    """One reading of what the book says."""

    die: str
    modifier: str = ""
    is_firm: bool = False
    """The table's own corner or a comment says so, which settles it unless the rows are far off."""
    is_exact: bool = False
    """The rows must fit with no slip at all."""
    columns: int = 0
    """It holds only for so many columns, each with a die of its own."""
    is_unnamed: bool = False
    """The book says only to roll, so the rows must say what."""


def _in_notation(found: re.Match[str]) -> str:
    count, sides = (found[1] or "1").lower(), (found[2] or found[3] or found[4]).lower()
    many = NUMBERS.get(count) or int(count)
    return f"⟦{many if many > 1 else ''}d{NUMBERS.get(sides, sides)}⟧"


def dice_in(words: str) -> Iterator[Told]:
    """Each throw that they name, and then what else it may mean."""
    words = _PERCENTILE.sub("⟦d100⟧", _SPELT_OUT.sub(_in_notation, words))
    throws = [
        found
        for found in _THROW.finditer(words)
        if totals_of(found[1]) and not _DAMAGE.match(words, found.end() - 1)
    ]
    for found in throws:
        named = _NAMED_MODIFIER.match(words, found.end())
        yield Told(found[1], named[1] if named else SOME_MODIFIER if _MODIFIED.search(words) else "")
    for tens, units in _SIDES_OR_DIGITS.findall(words):
        yield from (Told(die, is_exact=True) for die in (f"d{tens}{units}", f"d{tens}*10+d{units}"))
    dice = [found[1].removeprefix("1d").removeprefix("d") for found in throws]
    if "2d6" in dice or dice.count("6") > 1 or ("6" in dice and _TWICE.search(words)):
        yield Told("d66")
    for several in filter(None, (re.fullmatch(r"([2-9])(d[0-9]+)", found[1]) for found in throws)):
        yield Told(several[2], columns=int(several[1]))


def is_a_die(words: str) -> bool:
    """Whether a cell names dice, and at most says to roll them."""
    rest = _SIDES_OR_DIGITS.sub("", _THROW.sub("", words))
    return rest != words and bool(_NEUTRAL.fullmatch(rest) or _SAYS_ROLL.fullmatch(rest))


def is_a_title(words: str) -> bool:
    return len(words.split()) <= _LONGEST_TITLE and not words.endswith(".")


@lru_cache(maxsize=4096)
def _orders_in(passage: str) -> tuple[str, ...]:
    """Its sentences that say to roll, last first. In any language, one may end with dice and a colon."""
    passage = passage.replace("⟧ :", "⟧:")  # as French spaces it
    sentences = _SENTENCE_END.split(passage)[::-1] if _ROLL.search(passage) or "⟧:" in passage else []
    orders = (each for each in sentences if _ROLL.search(each) or each.endswith("⟧:"))
    return tuple(
        _KEEPS_ONE.sub(lambda it: f"Roll ⟦{it[1]}k{'h' if it[2] else 'l'}1⟧.", each) for each in orders
    )


class Telling:
    """All that is said just above a table or a list. `titles` are any that the table itself holds."""

    def __init__(self, block: Block, titles: list[str]) -> None:
        self._comment = block.comment
        self._is_list = block.element.name != "table"
        lineage, has_title = block.section.lineage, bool(block.title) and is_a_title(block.title)
        headings = [said_in(each.heading) for each in lineage if each.heading]
        near = block.above[: 1 if self._is_list else 2 + has_title]
        self._orders = [order for passage in near for order in _orders_in(passage)]
        self._passages = near
        self._titles = titles + [block.title] * has_title
        is_first = (
            next(each for each in block.section.blocks if each.element.name in ("table", "ol")) is block
        )
        if self._is_list:
            self._titles += headings[: is_first and len(block.above) < 2]
            self._titles += headings[1 : 2 * (not block.above)]
        else:
            self._titles += headings
        for section, count in zip(lineage, block.earlier, strict=True):
            is_next = (
                next(each for each in section.blocks if each.element.name == block.element.name) is block
            )
            for order in (order for each in section.passages[:count][:-9:-1] for order in _orders_in(each)):
                if _THESE_TABLES.search(order) or (
                    is_next and not self._is_list and _THIS_TABLE.search(order)
                ):
                    self._orders.append(order)
        if self._is_list and any(map(_STEPS.search, (*near, *self._titles))):
            self._orders = self._titles = []

    @property
    def is_for_each_column(self) -> bool:
        said = [self._comment or "", *self._titles, *self._orders, *filter(_orders_in, self._passages)]
        return any(map(_EACH_COLUMN.search, said)) and not any(map(_ACROSS.search, said))

    def _above(self) -> list[Told]:
        above = [told for words in (*self._orders, *self._titles) for told in dice_in(words)]
        return [told for told in above if not self._is_for_a_pool or re.search("k|d[hl]", told.die)]

    @property
    def _is_for_a_pool(self) -> bool:
        """Whether one die of several is read, so that the rows fit a die whose odds they do not have."""
        return any(map(_POOL.search, (*self._orders, *filter(_orders_in, self._passages))))

    def for_a_grid(self, corner: str) -> list[Told]:
        said = (*dice_in(self._comment or ""), *dice_in(corner), *self._above())
        return [Told("d66")] if any(told.die == "d66" for told in said) else []

    def readings(self, corner: str) -> list[Told]:
        """The dice that the book may mean for rows under that corner, the likeliest first."""
        if self._comment is not None and (said := list(dice_in(self._comment))):
            return [told._replace(is_firm=True) for told in said]
        above, own = self._above(), list(dice_in(corner))
        if own:
            # A corner of d6 gives only the range of "Roll 2d6 and use the lowest".
            if len(self._orders) == 1 and above and "k" in above[0].die:
                own = [above[0] if totals_of(told.die) == totals_of(above[0].die) else told for told in own]
            modifiers = {totals_of(told.die): told.modifier for told in above if told.modifier}
            is_firm = is_a_die(corner) or not _LEVELS.search(corner) or any(told.modifier for told in own)
            return [
                told._replace(
                    modifier=told.modifier or modifiers.get(totals_of(told.die), ""), is_firm=is_firm
                )
                for told in own
            ]
        says_roll = bool(_SAYS_ROLL.fullmatch(corner)) or self._comment is not None
        if not (says_roll or _NEUTRAL.fullmatch(corner)):
            # The corner says what the numbers are, so only an order to roll on this very table overrules it.
            orders = () if _LEVELS.search(corner) else filter(_ON_THIS_TABLE.search, self._orders)
            return [told._replace(is_exact=True) for order in orders for told in dice_in(order)]
        if self._is_list:
            above = [told._replace(is_exact=not told.modifier) for told in above]
        names_dice = self._is_for_a_pool or any(map(_DICE.search, self._orders))
        if not names_dice and (says_roll or any(map(_ROLL_ON.search, self._orders))):
            above += [Told(die, is_exact=True, is_unnamed=True) for die in USUAL_DICE]
        return above


def without_dice(title: str) -> str:
    """A title as a name: `Omens (⟦d6⟧)` and `Omens. Roll ⟦d6⟧:` are both `Omens`."""
    # Links know a table by an anchor that is made from this, so it takes no clues.
    title = re.sub(
        r"(?i)\((?:roll )?⟦[^)]*\)|(?:\broll (?:an? )?)?⟦[^⟧]*⟧\W*$|^⟦[^⟧]*⟧|^table\b ?[-:–—]", "", title
    )
    return " ".join(_THROW.sub(r"\1", title).split()).strip(" :.,-–—")
