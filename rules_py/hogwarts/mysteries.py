"""Rolling a mystery: which row of its table each die chooses."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.core import Dice, RuleError
from rules_py.hogwarts.check import D20
from rules_py.hogwarts.stats import D6, roll

# For each part, its die and the number of rows in its table. Links store the faces in this order.
PARTS = {
    "culprit": (D20, 20),
    "motive": (D20, 10),
    "scene": (D20, 10),
    "meeting": (D20, 10),
    "lair": (D20, 10),
    "witness": (D6, 6),
    "accused": (D6, 6),
}
PLACES = ("scene", "meeting", "lair")


class Rows(NamedTuple):
    """The row of each part's table, from 0. The culprits' table begins with the witnesses, in their order."""

    culprit: int
    motive: int
    scene: int
    meeting: int
    lair: int
    witness: int
    accused: int


def faces_for(part: str, row: int) -> range:
    die, rows = PARTS[part]
    each = die.high // rows
    return range(row * each + 1, (row + 1) * each + 1)


def rows_for(faces: Sequence[int]) -> Rows:
    """The rows that the dice choose. A place in use gives way to the next row, as does a guilty witness."""
    if len(faces) != len(PARTS):
        raise RuleError(f"A mystery takes {len(PARTS)} dice, not {len(faces)}.")
    chosen: dict[str, int] = {}
    for (part, (die, rows)), face in zip(PARTS.items(), faces, strict=True):
        row = (die.check(face) - 1) * rows // die.high
        rivals = PLACES if part in PLACES else ("culprit",) if part == "witness" else ()
        while row in map(chosen.get, rivals):
            row = (row + 1) % rows
        chosen[part] = row
    return Rows(**chosen)


def roll_mystery(seed: int) -> tuple[int, ...]:
    dice = Dice(seed)
    return tuple(roll(die, dice) for die, _ in PARTS.values())


def reroll_part(faces: Sequence[int], part: str, seed: int) -> tuple[int, ...]:
    """The same dice but one, which is thrown until that part is different."""
    if part not in PARTS:
        return tuple(faces)
    place, dice = list(PARTS).index(part), Dice(seed)
    while True:
        again = (*faces[:place], roll(PARTS[part][0], dice), *faces[place + 1 :])
        if rows_for(again)[place] != rows_for(faces)[place]:
            return again
