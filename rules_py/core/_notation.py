"""Dice notation, such as `4d6kh3 + 2`, read into a tree. It follows Roll20 where that has a form."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, NoReturn

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say, spoken
from rules_py.core._limits import Limit
from rules_py.core._words import plain_figures

DICE = Limit(Phrase("The number of dice in one throw"), 0, 100)
SIDES = Limit(Phrase("The number of sides on a die"), 2, 1000)
MOST_EXPLOSIONS = 9
_NUMBER = Limit(Phrase("A number in a throw"), 0, 1_000_000)
_DIVISOR = Limit(Phrase("A divisor"), 1, _NUMBER.high)
_LONGEST = 100
_DEEPEST = 10

_GROUP = r"(?:([0-9]+)\s*)?d([0-9]+|%|f(?!l))(!{0,2})(?:(?:\s*(k[hl]?|d[hl])|d(?=[0-9]))([0-9]*))?"
_SIGNS = str.maketrans("×x\uff44", "**d")

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "floor": operator.floordiv,
    "ceil": lambda total, by: -(-total // by),
    "kh": max,
    "kl": min,
}


class Numbering(NamedTuple):
    """How a die in notation is read. Its faces are numbered from 1, and it has `marks` if they show signs."""

    sides: int
    lowest: int = 1  # what the first face is worth
    digits: int = 1  # how many are thrown, to be read as one number
    marks: tuple[str, ...] = ()


_NAMED_DICE = {
    "%": Numbering(100),
    "f": Numbering(3, lowest=-1, marks=("−", "", "+")),
    "66": Numbering(6, digits=2),
    "666": Numbering(6, digits=3),
}


class Group(NamedTuple):
    """Dice of one kind, of which the highest or the lowest are `kept` and added up."""

    size: int
    die: Numbering
    explodes: bool
    kept: int
    keeps_highest: bool


class Operation(NamedTuple):
    name: str
    left: "Term"
    right: "Term"


Term = int | Group | Operation


@dataclass(frozen=True)
class Notation:
    """A throw that has been read. Its `str` has no spaces and is in English, and `d6` equals `1D6`."""

    term: Term
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


def parse_notation(text: str | Notation) -> Notation:
    """The throw that a text stands for. Whatever this accepts can be thrown.

    A die is a `d`, or the letter of the book's language, as in `2W6`.
    """
    if isinstance(text, Notation):
        return text
    if not isinstance(text, str):
        raise RuleError(f"A throw is written as text, such as “2d6 + 1”, not as {quoted(text)}.")
    if len(text) > _LONGEST:
        raise RuleError(
            say(
                "A throw is written in {most} characters at most, not {length}.",
                most=_LONGEST,
                length=len(text),
            )
        )
    return _parsed(text, spoken().die.lower())


def printed_dice(notation: object) -> str:
    """A throw with the letter of the book's language, as `2W6` is for `2d6`. It is only for showing."""
    return re.sub(r"(?<![\w!%])(\d*)d(?=[\d%F])", rf"\g<1>{spoken().die}", str(notation))


@lru_cache(maxsize=256)
def _parsed(text: str, letter: str) -> Notation:
    reader = _Reader(text, letter)
    term = reader.sum()
    reader.expect("")
    return Notation(term, "".join(reader.taken.split()).replace("df", "dF"))


class _Reader:
    """Each method takes one part of the grammar from the start of what is left."""

    def __init__(self, text: str, letter: str) -> None:
        self._text, self._left = text, plain_figures(text).lower().translate(_SIGNS).strip()
        self._letter, self.taken = letter, ""
        self._dice = self._depth = 0

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self._left):
            self.taken += found[0]
            self._left = self._left[found.end() :].lstrip()
        return found

    def expect(self, sign: str) -> None:
        if not self.take(re.escape(sign) or "$"):
            self.refuse()

    def refuse(self) -> NoReturn:
        if self._left.startswith("/"):
            raise RuleError(say("Say which way to round a division, as in floor(d6/2) or ceil((d6+1)/2)."))
        if self._left:
            fault = say(
                "The throw {dice} cannot be read from {rest} on.",
                dice=quoted(self._text),
                rest=quoted(self._left),
            )
        else:
            fault = say("The throw {dice} is unfinished.", dice=quoted(self._text))
        raise RuleError(f"{fault} {say('Write it like 2d6 + 1 or 4d6kh3.')}")

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("[-+]"):
            term = Operation(sign[0], term, self.product())
        return term

    def product(self) -> Term:
        term = self.signed()
        while self.take(r"\*"):
            term = Operation("*", term, self.signed())
        return term

    def signed(self) -> Term:
        sign = self.take("[-+]")
        return Operation(sign[0], 0, self.single()) if sign else self.single()

    def single(self) -> Term:
        # Only where dice may start, since the k of a Polish 4k6k3 also means to keep.
        self._left = re.sub(rf"^(\d*\s*){self._letter}(?=[\d%f])", r"\1d", self._left)
        if found := self.take(_GROUP):
            return self.group(*found.groups())
        if found := self.take("[0-9]+"):
            return _NUMBER.check(int(found[0]))
        opening = self.take(r"(floor|ceil)?\(|\{") or self.refuse()
        self._depth += 1
        if self._depth > _DEEPEST:
            raise RuleError(say("A throw's brackets may be {most} deep at most.", most=_DEEPEST))
        term = self.best() if opening[0] == "{" else self.bracketed(opening[1])
        self._depth -= 1
        return term

    def bracketed(self, rounding: str | None) -> Term:
        term = self.product() if rounding else self.sum()
        if rounding:
            divisor = self.take(r"/\s*([0-9]+)") or self.refuse()
            term = Operation(rounding, term, _DIVISOR.check(int(divisor[1])))
        self.expect(")")
        return term

    def best(self) -> Term:
        """The highest or lowest of several totals, as in `{d6,d8}kh1`."""
        term, others = self.sum(), []
        while self.take(","):
            others.append(self.sum())
        if not others or not (ending := self.take(r"\}\s*k([hl]?)1?(?![0-9hl])")):
            raise RuleError(
                say(
                    "Braces hold several throws, and keep one of them, as in {dice}.",
                    dice=printed_dice("{d6,d8}kh1"),
                )
            )
        for other in others:
            term = Operation("kl" if ending[1] == "l" else "kh", term, other)
        return term

    def group(self, count: str | None, sides: str, bang: str, keep: str | None, many: str | None) -> Group:
        size, die = DICE.check(int(count or 1)), _NAMED_DICE.get(sides) or Numbering(SIDES.check(int(sides)))
        self._dice = DICE.check(self._dice + size)
        if bang and (die.marks or die.digits > 1):
            raise RuleError(say("A {die} cannot explode.", die=printed_dice("d" + sides.upper())))
        if many is None:
            return Group(size, die, bool(bang), size, True)
        if (named := int(many or 1)) > size:
            raise RuleError(
                say("The throw {dice} keeps or drops more dice than it has.", dice=quoted(self._text))
            )
        kept = named if keep in ("k", "kh", "kl") else size - named
        return Group(size, die, bool(bang), kept, keep not in ("kl", "dh"))
