"""What playing a duel and playing a fray have in common: the moves so far, and the buttons of a hand."""

from typing import Any, Generic, TypeVar

from macros.faerie.fight_history import replayed
from macros.kit import Fleeting, Part, Remembered
from rules_py.core import Card, parse_cards, written

Fight = TypeVar("Fight")


class Playing(Part, Generic[Fight]):
    """It has the inputs `moves`, `at`, `players`, `seed`, `top` and `fight`."""

    marked = Remembered[tuple[Card, ...]]((), parse_cards, written)  # to be thrown away
    asked_to_yield_at = Fleeting[int | None](None)  # the number of moves that had been made

    history: list[Fight]  # how it stood before any move, and after each

    @property
    def moves(self) -> tuple[Any, ...]:
        return tuple(self.form.values["moves"])

    @property
    def players(self) -> str:
        return str(self.form.values["players"])

    @property
    def is_looking_back(self) -> bool:
        return self.form.values["at"] is not None

    def start(self) -> Fight:
        raise NotImplementedError

    def play(self, fight: Fight, move: Any) -> Fight:
        raise NotImplementedError

    def unasked(self, fight: Fight) -> Any:
        """The move that is made without asking the reader, if one is due."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Replay the moves, drop any that are no longer legal, and let the computer move if it is to."""
        self.history = replayed(self.start(), self.moves, self.play)
        before = len(self.history) - 1
        self.form.set("moves", self.moves[:before])
        while move := self.unasked(self.history[-1]):
            self.make(move)
        if self.players == "watch" and len(self.moves) > before:
            self.form.set("at", before)

    def make(self, move: object) -> None:
        """From its first move, a fight keeps its house rules."""
        self.history.append(self.play(self.history[-1], move))
        self.form.set("moves", (*self.moves, move))
        if not self.house_rules.has_own:
            self.house_rules.hold(self.rules)

    def go_back_to(self, length: int) -> None:
        """Keep only so many moves."""
        if self.moves[length:]:
            self.visit.name_step("Took over from an earlier move." if length else "Started again.")
        self.form.set("moves", self.moves[:length])
        self.form.set("at", None)
        if not length:
            self.form.set("fight", "")
        self.marked, self.asked_to_yield_at = (), None

    def shuffle_again(self) -> None:
        self.go_back_to(0)
        self.form.set("seed", self.visit.entropy)
        self.form.set("top", ())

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
        self.asked_to_yield_at = None if sure else len(self.moves)
