"""A fray's choices as text, in states and links alike. The manual's formats lay them out."""

import re
from collections.abc import Sequence
from functools import lru_cache

from macros.faerie.duel.moves import MoveList
from macros.kit import Input, cards_from_letters, letters_of
from rules_py.core import RuleError, quoted, written
from rules_py.faerie import Move
from rules_py.faerie.fray import (
    Choice,
    Effect,
    Fray,
    HoldBack,
    Leave,
    Meddle,
    RealCard,
    SpendPanache,
    TakePoint,
)

MOST_CHOICES = 5000

_MOVES = MoveList()
_BY_ONE: dict[str, type[HoldBack | SpendPanache | Leave]] = {"H": HoldBack, "S": SpendPanache, "L": Leave}
_SIGNS = {kind: sign for sign, kind in _BY_ONE.items()}
_EFFECTS = dict(zip("adshei", Effect, strict=True))
_LETTERS = {effect: letter for letter, effect in _EFFECTS.items()}


@lru_cache(maxsize=1024)
def _read(word: str) -> Choice:
    if word[0] in "01" and len(moves := _MOVES.read(word)) == 1:
        return moves[0]
    if found := re.fullmatch(r"([HSL])([0-9a-f])", word):
        return _BY_ONE[found[1]](int(found[2], 16))
    if found := re.fullmatch(r"P([0-9a-f])([0-9a-f])", word):
        return TakePoint(int(found[1], 16), int(found[2], 16))
    if found := re.fullmatch(r"R([0-9a-f])([A-Za-z])", word):
        return RealCard(int(found[1], 16), cards_from_letters(found[2])[0])
    if found := re.fullmatch(r"M([0-9a-f])([0-9a-f])([adshei])([0-9]{1,3})([A-Za-z]*)", word):
        who, foe, effect, way, cards = found.groups()
        return Meddle(int(who, 16), int(way), _EFFECTS[effect], int(foe, 16), cards_from_letters(cards))
    raise RuleError(f"{quoted(word)} is not a choice in a fray.")


def _word(choice: Choice) -> str:
    match choice:
        case Move():
            return _MOVES.write((choice,))
        case TakePoint(who, foe):
            return f"P{who:x}{foe:x}"
        case RealCard(who, card):
            return f"R{who:x}{letters_of((card,))}"
        case Meddle(who, way, effect, foe, cards):
            return f"M{who:x}{foe:x}{_LETTERS[effect]}{way}{letters_of(cards)}"
    return f"{_SIGNS[type(choice)]}{choice.who:x}"


class ChoiceList(Input[tuple[Choice, ...]]):
    def __init__(self) -> None:
        super().__init__("The choices", ())

    def read(self, text: str) -> tuple[Choice, ...]:
        if len(words := text.split()) > MOST_CHOICES:
            raise RuleError(f"A fray may have {MOST_CHOICES:,} choices, not {len(words):,}.")
        return tuple(map(_read, words))

    def write(self, value: tuple[Choice, ...]) -> str:
        return " ".join(map(_word, value))


def fray_outcome(fray: Fray, choices: Sequence[Choice]) -> str:
    """Its checksum is in links, so its wording must never change."""
    hands = " ".join(written(standing.hand) for standing in fray.standings)
    return f"{len(choices)} {fray.outcome} {fray.nerve} {fray.remaining} {hands}"
