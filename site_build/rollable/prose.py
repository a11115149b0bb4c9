"""Finding throws in plain text, and where each begins and ends.

A wrong total is worse than none, so what may not belong to a throw is left out of it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from rules_py.core import Notation, RuleError, parse_notation
from rules_py.declared.joined_dice import count_joined, keeping_one
from site_build.rollable.clues import NUMBERS, narrowed, numbers, with_clues
from site_build.rollable.dialect import Dialect
from site_build.rollable.picking import picks_a_die

_USUAL_SIDES = {"3", "4", "6", "8", "10", "12", "20", "30", "66", "100", "666", "1000", "%"}
TENS_AND_UNITS = ("26", "33", "34", "36", "38", "44", "46", "48", "63", "64", "68", "84", "86", "88")
"""A d36 may have 36 sides, or be a d3 and a d6 that are read as digits. Only a table's rows can say which."""
_NEAR = 60

_DASHES, _TIMES = "-–\u2011\u2012", "×*xX\u2a2f\u2715"
_SIGN = re.compile(rf"(\s{{0,3}})([+−{re.escape(_DASHES + _TIMES)}])(\s{{0,3}})")
_UNIT = r"(?i:[cegshx]p|p[acov]|[gs]m|ft|k?m|lbs?)\b"
# The scripts of India and of all east of it, many of which put no space between dice and a word.
_UNSPACED = "\u0900-\u109f\u1780-\u17ff\u3040-\ud7af"
# A number may have any unit joined to it, but is not "3rd" or the start of some other dice.
_NUMBER = re.compile(
    r"(?:[1-9][0-9]{0,2}(?:[,.'’\u00a0\u202f\u2009][0-9]{3}| 000){1,2}|[0-9]{1,7})"
    rf"(?![.,]?[0-9]|(?i:st|nd|rd|th|d|er?|[èe]me|\.?[ºª])\b|[^\W\d_xX{_UNSPACED}][0-9%F])"
)
_NUMBER_BEFORE = re.compile(r"(?<![^\s(\0])(?<![-+−–×*x/]\s)([1-9][0-9]{0,5})(\s?)([+−×*x])\2\Z")

# What only looks like dice: "Xd6", "#d20", "1.5d6", "d20.com", "5d10>7" and "4d6-L".
_END_OF_A_WORD = re.compile(rf"(?:[^\Wx{_UNSPACED}]|\d|(?<![0-9])x|[%#@$£€\\)\]])\Z")
_ADDRESS = re.compile(r"://|\w\.[a-z]{2,4}(?:/|\W*$)|(?<![\w,])[0-9]+[.,][0-9]+[dD]")
_UNKNOWN_FORM = re.compile(r"!?[<>]=?[0-9]|[!.^][0-9]|-[LH]\b")
# Names that hold a die: "non-d20", "R2-D6", "d20 System", "D10’s" and "d20-based".
_NAME_BEFORE = with_clues(r"(?:(?:[^\W\d]|\b[A-CE-Z][0-9]+)-|<system>\s)\Z", 0)
_NAME_AFTER = re.compile(r"\s(?:[Ss]ystem|SRD|Modern|Tests?)\b|['’]s\b|-[^\W\d_][a-z]")

# A capital and a number may be a place on a map: "room D4", "D4. The crypt", or any D4 among other keys.
_PLACE = with_clues(r"\b(?:area|room|hex|square|cell|map|key|location|appendix|see|vitamin|<room>)e?s?\s+\Z")
_TITLE = re.compile(r"(?:[.:)]|\s[-–—])\s+[^\W\d_]")
_OTHER_KEYS = re.compile(r"\b(?:D(?:[01579]|1[13])|[ABCE]\d\d?(?=\W[\s\S]{0,2000}?\b[BCEF]\d\d?\b))\b")
_ROLL = r"\b(?:(?:roll|throw)\w*|<roll>|<throw>)"
_TOLD_TO_ROLL = with_clues(rf"{_ROLL}(?:\s+(?:{numbers(1, 1)}))?[\s:(]+\Z")
_AMOUNT = with_clues(r"\s(?:[A-Z]{2,3}\b|damage|rounds|turns|minutes|hours|days|<damage>\b)", 0)
_SIZE_BEFORE = with_clues(rf"(?:{_ROLL}|\bon|\bmit|\bavec|\bcon)\s({numbers(2, 6)}|[2-9])\s\Z")

# A number that belongs to the words after it: "+ 10%", "+ 1/2", "- 1-3", "+2 to hit", "+ 1 per level",
# "+ 2 × level", "- 1: rain", "- 1 rain, 2 snow" and "- 2 hands".
_NEVER_ADDED = re.compile(r"/[0-9]+\b|[-–][0-9]")
_BONUS = with_clues(r"\s?%|H\b|\s(?:to hit|[Aa]rmou?r|arrows|bolts|<to hit>|<armour>)\b", 0)
_FOR_EACH = with_clues(
    r"\s?(?:[×*/]|x\s)\s?[^\W\d]|\s(?:per|times\syour|<per>)\b"
    r"|\s(?:\w+\s)?(?:per|for\se\w+)\s(?:\w+\s)?level|\s(?:\w+\s){1,3}<per>\s(?:\w+\s)?<level>"
)
_REMARK = with_clues(
    rf"(?!{_UNIT})[^\W\dx]|\s?[:=]|\)\s[^()\0]*\b2\)|\.?\s[^\0\d]*[,;]\s2\b"
    r"|\s(?:or|hands?|slots?|uses|<or>|<hands>)\b",
    0,
)

_OBSIDIAN = re.compile(r"\s*dice(?:-mod|[-+])?:\s*([^|]*?)\s*(\|.*)?", re.DOTALL)


class Found(NamedTuple):
    start: int
    end: int
    notation: Notation
    has_total: bool = True
    """False where the dice may not be meant to be added up."""


class _Part(NamedTuple):
    """Some dice or a number, with the sign before it."""

    sign: str
    text: str
    end: int
    size: int = 0
    sides: int = 0


def throws_in(text: str, dialect: Dialect, is_code: bool = False) -> list[Found]:
    """Each throw in a run of prose, in which NUL may part one block from the next.

    Code is one throw or none, and its span is what should be shown of it.
    """
    if not dialect.is_on:
        return []
    text = narrowed(text)
    return list(_in_code(text, dialect) if is_code else _in_prose(text, dialect))


@cache
def _dice(dialect: Dialect) -> re.Pattern[str]:
    unsaid = r"|(?<=[0-9].)(?!\w)" if dialect.sides else ""
    return re.compile(
        rf"(?i)(?P<size>[1-9][0-9]{{0,2}})?(?P<letter>[{dialect.letters}])"
        rf"(?P<sides>[1-9][0-9]{{0,3}}|00|%|(?-i:F)|(?<=[0-9].)f{unsaid})"
        r"(?P<more>(?:!!?(?=k|d[hl]|[+×*][0-9d]))?(?:(?:k[hl]?|d[hl0-9])[0-9]{0,2})?)"
        rf"(?!\d)(?=[\W{_UNSPACED}]|$|x\s?[0-9]|{_UNIT})"
    )


def _in_code(text: str, dialect: Dialect) -> Iterator[Found]:
    if len(text) > 200:
        return
    if call := _OBSIDIAN.fullmatch(text):
        rounding = re.search(r"\|\s*(floor|ceil)\b", call[2] or "") if "/" in call[1] else None
        if notation := _read(f"{rounding[1]}({call[1]})" if rounding else call[1], dialect):
            yield Found(*call.span(1), notation)
    # Code such as `df` or `2 + 2` can be read as a throw, and is not one.
    elif (notation := _read(text, dialect)) and (as_prose := throws_in(text.replace("!", ""), dialect)):
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        is_joined = (as_prose[0].start, as_prose[0].end) == (start, end) and "*" not in str(notation)
        yield as_prose[0] if is_joined else Found(start, end, notation)


def _read(text: str, dialect: Dialect) -> Notation | None:
    try:
        return parse_notation(dialect.standard(text))
    except RuleError:
        return None


def _in_prose(text: str, dialect: Dialect) -> Iterator[Found]:
    done, has_keys = 0, cache(lambda: bool(_OTHER_KEYS.search(text)))
    for dice in _dice(dialect).finditer(text):
        start, end = dice.span()
        before, after = text[max(0, start - _NEAR) : start], text[end : end + _NEAR]
        first = _dice_part("", dice, dialect)
        if start < done or not first or not _stands_alone(dice, before, after):
            continue
        if not dice["size"] and (size := _SIZE_BEFORE.search(before)):  # "roll two d6"
            count = NUMBERS.get(size[1].lower()) or int(size[1])
            start, first = start - len(size[1]) - 1, first._replace(text=f"{count}{first.text}", size=count)
        parts = [first]
        while part := _next_part(text, parts, dialect):
            parts.append(part)
        if len(parts) == first.size == 1 and _is_a_key(dice, before, after, has_keys):
            continue
        found = _whole(text, start, text[max(done, start - _NEAR) : start], parts, dialect)
        done = found.end if found else parts[-1].end
        if found:  # dice that are counted in words are often read one by one
            yield found._replace(has_total=False) if start < dice.start() and len(parts) == 1 else found


def _stands_alone(dice: re.Match[str], before: str, after: str) -> bool:
    """Whether dice are not a part of a word, an address, a name or a form that the notation lacks."""
    word = re.split(r"[\s\0]", before)[-1] + dice[0] + re.split(r"[\s\0]", after)[0]
    if _END_OF_A_WORD.search(before[-2:]) or _ADDRESS.search(word) or _UNKNOWN_FORM.match(after):
        return False
    return bool(dice["size"]) or not (_NAME_BEFORE.search(before[-9:]) or _NAME_AFTER.match(after))


def _is_a_key(dice: re.Match[str], before: str, after: str, has_keys: Callable[[], bool]) -> bool:
    if dice["size"] or dice["more"] or dice["letter"].islower() or _TOLD_TO_ROLL.search(before):
        return False
    if dice["sides"] not in _USUAL_SIDES or _PLACE.search(before):
        return True
    if dice[0] not in ("D3", "D4", "D6", "D8", "D10", "D12") or _AMOUNT.match(after):
        return False
    begins_a_block = not before.rpartition("\0")[2].strip()
    return bool(begins_a_block and _TITLE.match(after)) or has_keys()


def _dice_part(sign: str, dice: re.Match[str], dialect: Dialect) -> _Part | None:
    name = "%" if dice["sides"] == "00" else dice["sides"].upper() or str(dialect.sides)
    sides = {"%": 100, "F": 3}.get(name) or int(name)
    if name in TENS_AND_UNITS or (sides > 100 and sides % 10 and name != "666"):
        return None
    return _Part(
        sign, f"{dice['size'] or ''}d{name}{dice['more']}", dice.end(), int(dice["size"] or 1), sides
    )


def _next_part(text: str, parts: list[_Part], dialect: Dialect) -> _Part | None:
    last = parts[-1]
    if not (between := _SIGN.match(text, last.end)):
        return None
    sign = "*" if between[2] in _TIMES else "+" if between[2] == "+" else "-"
    is_spaced = bool(between[1] or between[3])
    if dice := _dice(dialect).match(text, between.end()):
        part = _dice_part(sign, dice, dialect)
        if part and between[2] in _DASHES:  # "1d4-1d6" is a range, but not "d6-d6" or "d20-d4"
            is_a_penalty = last.size == 1 and last.sides == 20 > part.sides and not is_spaced
            part = part if part.text == last.text or is_a_penalty else None
    elif number := _NUMBER.match(text, between.end()):
        part = _Part(sign, re.sub(r"\D", "", number[0]), number.end())
        after = text[part.end : part.end + _NEAR]
        part = part if _belongs(int(part.text), between, after, parts[0]) else None
    else:
        return None
    return None if part and is_spaced and sign != "*" and _FOR_EACH.match(text, part.end) else part


def _belongs(number: int, between: re.Match[str], after: str, dice: _Part) -> bool:
    """Whether a number is a part of the throw before it, and not of the words after it."""
    space_before, sign, space_after = between.groups()
    if sign in _TIMES:
        return number >= 5 or bool(space_before) == bool(space_after)  # "claws d6 x2" is two attacks
    if _NEVER_ADDED.match(after) or (space_before and dice.sides != 20 and _BONUS.match(after)):
        return False
    if sign not in _DASHES:
        return True
    if not space_after:
        return number <= dice.size * dice.sides  # "d6-8" is a range
    # A dash between spaces may be punctuation, and a throw that is mostly below zero is unlikely.
    is_likely = after.startswith(")") or 2 * number <= dice.size * (dice.sides + 1)
    return is_likely and not _REMARK.match(after)


def _whole(text: str, start: int, before: str, parts: list[_Part], dialect: Dialect) -> Found | None:
    """The throw that the parts make, with any number before them and any brackets round them."""
    end = parts[-1].end
    if end - start > 100:
        return None
    terms = [part.sign.removeprefix("+") + part.text for part in parts]
    joined = count_joined(terms)
    has_total = not joined or bool(dialect.plus)
    if joined and dialect.plus in ("highest", "lowest"):
        parts = [parts[0]._replace(text=keeping_one(terms[:joined], dialect.plus)), *parts[joined:]]
    written = ""
    for place, part in enumerate(parts):
        if part.sign == "*" and place > 1 and parts[place - 1].sign != "*" and not parts[place - 1].size:
            written = f"({written})"  # nobody writes 1d4+1 × 10 for 1d4+10
        written += part.sign + part.text

    times = _next_part(text, [parts[0]._replace(end=end + 1)], dialect)
    leading = _NUMBER_BEFORE.search(before)
    if before.endswith("(") and text.startswith(")", end) and times and times.sign == "*":
        if len(parts) > 1 and (times.size or int(times.text) >= 5):
            start, end, written = start - 1, times.end, f"({written})*{times.text}"
    elif leading and (leading[3] in "+−" or int(leading[1]) >= 10):  # "2× d6" is two dice, or two attacks
        start, written = start - len(leading[0]), f"{leading[1]}{leading[3]}{written}"
    elif before.endswith("x"):
        return None

    if picks_a_die(text, start, end) and not re.search("k|d[hl]", written):
        if "*" in written:
            return None
        has_total = has_total and sum(part.size for part in parts) == 1
    notation = _read(written, dialect)
    return Found(start, end, notation, has_total) if notation else None
