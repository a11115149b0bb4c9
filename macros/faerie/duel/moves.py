"""A duel's moves as text, in states and links alike.

Each is its side's digit, and then a letter for each of its cards, or `:` and a manoeuvre's id, or `!` for
giving up, or `+` for spending Panache.
"""

import re
from collections.abc import Sequence

from macros.kit import Input, cards_from_letters, letters_of
from rules_py.core import RuleError, quoted, written
from rules_py.faerie import Duel, Move

_MOVE = r"([01])(?::([a-z-]+)|([!+])|([A-Za-z]*))"


class MoveList(Input[tuple[Move, ...]]):
    def __init__(self) -> None:
        super().__init__("The moves", ())

    def read(self, text: str) -> tuple[Move, ...]:
        if re.sub(_MOVE, "", text):
            raise RuleError(f"{quoted(text)} is not a list of moves.")
        return tuple(
            Move(int(side), cards_from_letters(cards), manoeuvre or None, sign == "!", sign == "+")
            for side, manoeuvre, sign, cards in re.findall(_MOVE, text)
        )

    def write(self, value: tuple[Move, ...]) -> str:
        return "".join(f"{move.side}{_choice(move)}" for move in value)


def _choice(move: Move) -> str:
    if move.manoeuvre:
        return f":{move.manoeuvre}"
    if move.panache:
        return "+"
    return "!" if move.yields else letters_of(move.cards)


def duel_outcome(duel: Duel, moves: Sequence[Move]) -> str:
    """Its checksum is in links, so its wording must never change."""
    return f"{len(moves)} {duel.ending} {duel.winner} {duel.remaining} {' '.join(map(written, duel.hands))}"
