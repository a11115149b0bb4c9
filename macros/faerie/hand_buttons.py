"""The buttons with which the reader plays a hand, in a duel or in a fray's bout."""

from typing import Any

from macros.kit import Part, Remembered
from rules_py.core import Card, parse_cards, written


class HandButtons(Part):
    """Its widget has an input `moves`."""

    marked = Remembered[tuple[Card, ...]]((), parse_cards, written)  # to be thrown away
    asked_to_yield_at = Remembered[int | None](None)  # the number of moves that had been made

    def move(self, **choice: Any) -> None:
        """Make that move for the reader's side, if it is their turn."""
        raise NotImplementedError

    def on_play(self, card: str) -> None:
        self.move(cards=parse_cards(card))

    def on_mark(self, code: str) -> None:
        (card,) = parse_cards(code)
        others = tuple(kept for kept in self.marked if kept != card)
        self.marked = others if card in self.marked else (*others, card)

    def on_discard(self, _: str) -> None:
        self.move(cards=self.marked)

    def on_manoeuvre(self, id: str) -> None:
        self.move(manoeuvre=id or None)

    def on_panache(self, _: str) -> None:
        self.move(panache=True)

    def on_yield(self, sure: str) -> None:
        """It asks first."""
        if sure == "yes":
            self.move(yields=True)
        self.asked_to_yield_at = None if sure else len(self.form.values["moves"])
