"""Numbered dice of one kind, once their count and their sides have been worked out."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules_py.core import DICE, SIDES, Phrase, parse_notation, total_odds
from rules_py.declared._tree import Shape, shape_of

_KEPT = DICE._replace(what=Phrase("The number of dice to keep or drop"))
_WRITTEN = r"([0-9]*)d([0-9]+|%|f)(!?)!?(?:(k[hl]?|d[hl]?)([0-9]*))?"


class Group(NamedTuple):
    """`die` is one of them in notation, such as `d6!`."""

    size: int
    die: str
    kept: int
    keeps_highest: bool

    def __str__(self) -> str:
        keeps = f"k{'h' if self.keeps_highest else 'l'}{self.kept}" if self.kept < self.size else ""
        return f"{self.size if self.size != 1 else ''}{self.die}{keeps}"

    @property
    def explodes(self) -> bool:
        return self.die.endswith("!")

    def faces_in(self, die: int) -> list[int]:
        """The faces that one die showed, to come to that."""
        if not self.explodes:
            return [die]
        sides = 100 if "%" in self.die else int(self.die.strip("d!"))
        return [sides] * ((die - 1) // sides) + [(die - 1) % sides + 1]

    def with_size(self, size: int) -> "Group":
        """So many of the same dice, all kept."""
        return Group(size, self.die, size, True)


NO_DICE = Group(0, "d6", 0, True)


@lru_cache(maxsize=256)
def group_of(shape: Shape, size: int, *figures: int) -> Group:
    """To keep or drop more dice than there are is to keep or drop them all."""
    sides = shape.sides.upper() or SIDES.check(figures[0])
    DICE.check(size)
    named = min(_KEPT.check(figures[-1]), size) if shape.keeps else size
    kept = size - named if shape.keeps.startswith("d") else named
    group = Group(size, f"d{sides}{shape.explodes}", kept, shape.keeps not in ("kl", "dh"))
    parse_notation(str(group))
    return group


def group_in(notation: str | int) -> Group | None:
    """The dice of a throw that is one group and nothing more."""
    if not (found := re.fullmatch(_WRITTEN, str(notation).lower())):
        return NO_DICE if notation == 0 else None
    size, sides, explodes, keeps, many = found.groups("")
    return group_of(shape_of(sides, explodes, keeps), int(size or 1), int(many or 1))


@lru_cache(maxsize=256)
def range_of(notation: str | int) -> tuple[int, int]:
    totals = [notation] if isinstance(notation, int) else total_odds(notation)
    return min(totals), max(totals)
