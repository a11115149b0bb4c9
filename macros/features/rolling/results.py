"""What can be rolled on one page, and what its seeds give.

A place names one such thing: `table ANCHOR`, `generator ANCHOR`, or `throw NOTATION COUNT HEADING` for
the throw that has so many of its like before it under that heading. One that has no total begins `dice`.
"""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from macros.kit import say
from macros.kit.for_features import checksum
from rules_py.core import Dice, RuleError, parse_notation, printed_dice
from rules_py.core.random_tables import (
    Generator,
    RolledCall,
    RolledTable,
    RolledThrow,
    Tables,
    Thrown,
    titled,
)

# The `seed` of the whole, any `modifier`, and by its number the seed of each call that was rolled alone.
Seeds = Mapping[str, int]


class Result(NamedTuple):
    """`facts` changes with any edit to what was rolled. A generator has `calls`, by their numbers."""

    words: str
    facts: str
    throw: RolledThrow | None = None
    rolled: RolledTable | None = None
    calls: Mapping[int, RolledCall] = {}


def is_throw(place: str) -> bool:
    return place.startswith(("throw ", "dice "))


def _throw(place: str, seed: int) -> Result:
    kind, text = place.split(" ")[:2]
    notation, dice = str(parse_notation(text)), Dice(seed)
    thrown = Thrown(notation, dice.total(notation), tuple(dice.throws))
    throw = RolledThrow(
        printed_dice(notation).replace("*", "×").replace("-", "−"), thrown, has_total=kind == "throw"
    )
    faces = [each.faces for each in thrown.throws]
    return Result(titled(throw.text, throw.result), f"{thrown.total}{faces}", throw=throw)


class Rollables:
    """The page's own tables and generators, by their places, and all the tables that they call."""

    def __init__(self, data: str) -> None:
        given = json.loads(data)
        self.digest, self.tables, here = checksum(data, 6), Tables(given.get("tables", {})), given.get("here")
        self._digest_of = cache(self.tables.digest)
        self.own_tables = {
            f"table {id.rpartition('#')[2]}": self.tables[id]
            for id in self.tables
            if id.rpartition("#")[0] == here
        }
        self.generators = {
            f"generator {id.rpartition('#')[2]}": Generator.from_data(each)
            for id, each in given.get("generators", {}).items()
        }

    def has(self, place: str) -> bool:
        """Only the script knows which throws the page has."""
        return is_throw(place) or place in self.own_tables or place in self.generators

    def result(self, place: str, seeds: Seeds) -> Result:
        seed = seeds.get("seed", 0)
        if is_throw(place):
            return _throw(place, seed)
        if table := self.own_tables.get(place):
            rolled = self.tables.roll(table.id, seed, seeds.get("modifier", 0) if table.modifier else 0)
            return Result(titled(table.name, rolled.text), self._digest_of(table.id), rolled=rolled)
        if not (generator := self.generators.get(place)):
            raise RuleError(say("That is not on this page."))
        calls = {
            number: self.tables.call(call, seeds.get(str(number), seed) << 16 | number)
            for number, call in enumerate(generator.calls)
            if seeds.keys() & {"seed", str(number)}
        }
        words = " · ".join(titled(generator.calls[each].label, calls[each].result) for each in calls)
        name = generator.name and f"{generator.name}\n"
        return Result(name + words, self._digest_of(generator), calls=calls)


rollables_in = lru_cache(maxsize=2)(Rollables)
