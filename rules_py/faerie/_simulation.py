"""Comparing two kinds of duel by fighting many of each, on the same shuffles.

A tally holds only whole numbers, so it is the same however the work is cut up, and on any machine.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from rules_py._chance import Chance
from rules_py._house_rules import HouseRules
from rules_py._limits import Limit
from rules_py.faerie._computer import fought_out
from rules_py.faerie._round import start_duel
from rules_py.faerie._sides import Side

DUELS = Limit("The number of duels", 2, 1_000_000)
ROUNDS = "rounds"

_Z = 1.959964  # 95% of a normal curve lies within this many deviations of its mean


class Trial(NamedTuple):
    first: Side
    second: Side
    rules: HouseRules


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def is_noise(self) -> bool:
        return self.low <= 0 <= self.high


def shuffle_for(seed: int, number: int) -> int:
    return Chance(Chance(seed).next() ^ number).next()


def _fought(trial: Trial, shuffle: int) -> tuple[dict[str, int], int]:
    """What happened in one duel, and how lopsided it was."""
    end, moves = fought_out(start_duel(trial.first, trial.second, shuffle, trial.rules))
    found = {ROUNDS: end.table.round, f"winner {end.winner}": 1, f"ending {end.ending}": 1}
    for before, move in moves:
        for manoeuvre in before.table.offered:
            found[f"open {manoeuvre.id}"] = 1
        if move.manoeuvre:
            found[f"taken {move.manoeuvre}"] = 1
    first, second = (
        1000 * left // side.full(trial.rules) for left, side in zip(end.remaining, trial[:2], strict=True)
    )
    return found, abs(first - second)


@dataclass
class Tally:
    """Keys begin with their column: `a`, `b`, or `d` for B less A.

    `best` has, under each key, the least rank that any duel had. A rank ends with that duel's number.
    """

    duels: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    squares: Counter[str] = field(default_factory=Counter)
    best: dict[str, list[int]] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.duels += other.duels
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        for key, rank in other.best.items():
            self._rank(key, rank)

    def _rank(self, key: str, rank: list[int]) -> None:
        self.best[key] = min(rank, self.best.get(key, rank))

    def _count(self, column: str, found: dict[str, int]) -> None:
        for measure, figure in found.items():
            self.sums[f"{column} {measure}"] += figure
            self.squares[f"{column} {measure}"] += figure * figure

    def estimate(self, column: str, measure: str) -> Estimate:
        key, duels = f"{column} {measure}", self.duels
        value = self.sums[key] / duels
        if measure != ROUNDS and column != "d":
            # Wilson's interval, which holds near 0 and 1.
            middle = (self.sums[key] + _Z * _Z / 2) / (duels + _Z * _Z)
            half = _Z * sqrt(duels * value * (1 - value) + _Z * _Z / 4) / (duels + _Z * _Z)
            return Estimate(value, max(0, middle - half), min(1, middle + half))
        if measure != ROUNDS:
            # Bonett and Price's interval for paired shares: one more pair each way keeps it honest when few
            # differ.
            middle = self.sums[key] / (duels + 2)
            half = _Z * sqrt(((self.squares[key] + 2) / (duels + 2) - middle * middle) / (duels + 2))
        else:
            middle, half = value, _Z * sqrt(max(0, self.squares[key] / duels - value * value) / (duels - 1))
        return Estimate(value, middle - half, middle + half)

    def examples(self, column: str) -> dict[str, int]:
        """The numbers of a duel of the median length, of the longest, and of the most lopsided."""
        lengths = sorted(int(key.split()[-1]) for key in self.best if key.startswith(f"{column} lasted"))
        shorter = 0
        for median in lengths:
            shorter += self.sums[f"{column} lasted {median}"]
            if 2 * shorter >= self.duels:
                break
        keys = {"typical": f"lasted {median}", "longest": f"lasted {lengths[-1]}", "lopsided": "lopsided"}
        return {name: self.best[f"{column} {key}"][-1] for name, key in keys.items()}


def simulate(a: Trial, b: Trial, seed: int, numbers: Iterable[int]) -> Tally:
    """The strong computer player takes both sides."""
    tally, same = Tally(), a == b
    for number in numbers:
        shuffle = shuffle_for(seed, number)
        in_a = _fought(a, shuffle)
        in_b = in_a if same else _fought(b, shuffle)
        tally.duels += 1
        for column, (found, gap) in (("a", in_a), ("b", in_b)):
            tally._count(column, found)
            tally.sums[f"{column} lasted {found[ROUNDS]}"] += 1
            tally._rank(f"{column} lasted {found[ROUNDS]}", [number])
            tally._rank(f"{column} lopsided", [-gap, found[ROUNDS], number])
        tally._count("d", {key: in_b[0].get(key, 0) - in_a[0].get(key, 0) for key in in_a[0] | in_b[0]})
    return tally
