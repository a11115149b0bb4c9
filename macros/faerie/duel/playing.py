"""Making moves in the duel widget: the reader's, a friend's and the computer's."""

from functools import lru_cache
from typing import Any

from macros.faerie.duel.sides import sides_of
from macros.faerie.fight_history import carried_on
from macros.faerie.playing import Playing
from macros.kit import Fleeting
from rules_py.core import Card, Rules
from rules_py.faerie import Duel, Move, View, play, start_duel
from rules_py.faerie.duel import Side, choose, stream_for, would_spend_panache

_COMPUTERS = {"first": (1,), "second": (0,), "friend": (), "open": (), "watch": (0, 1)}


@lru_cache(maxsize=2)
def _history(
    sides: tuple[Side, Side], seed: int, rules: Rules, top: tuple[Card, ...], moves: tuple[Move, ...]
) -> list[Duel]:
    return carried_on([start_duel(*sides, seed, rules, top=top)], moves, play)


class PlayingDuel(Playing[Duel]):
    holder = Fleeting[int | None](None)  # the friend who holds the device
    hinted = Fleeting(False)

    def catch_up(self) -> None:
        """Replay the moves, drop any that are no longer legal, and let the computer move if it is to."""
        values = self.form.values
        self.history = list(_history(sides_of(values), values["seed"], self.rules, values["top"], self.moves))
        before = len(self.history) - 1
        self.form.set("moves", self.moves[:before])
        while view := self._computers_turn(_COMPUTERS[self.players]):
            move = choose(view, values["level"], stream_for(values["seed"], len(self.moves)))
            self.add(move, play(self.history[-1], move))
        if self.players == "watch" and len(self.moves) > before:
            self.form.set("at", before)
        if self.holder not in self.history[-1].waiting:
            self.holder = None

    def go_back_to(self, length: int) -> None:
        super().go_back_to(length)
        self.holder, self.hinted = None, False

    def _computers_turn(self, computers: tuple[int, ...]) -> View | None:
        """It lays its card after the reader's, but says first if it is spending Panache."""
        duel = self.history[-1]
        views = [duel.view(side) for side in duel.waiting if side in computers]
        spending = [view for view in views if would_spend_panache(view, self.form.values["level"])]
        return next(iter(spending or (views if len(views) == len(duel.waiting) else ())), None)

    def mover(self) -> int | None:
        """The side that the reader may move just now."""
        players = self.players
        if self.is_looking_back or self.history[-1].ending:
            return None
        if players == "open":
            return self.history[-1].waiting[0]
        return self.holder if players == "friend" else 1 - _COMPUTERS[players][0]

    def open_hands(self) -> tuple[int, ...]:
        """The sides whose cards the reader may see."""
        players = self.players
        if players in ("watch", "open") or (players == "friend" and self.history[-1].ending):
            return (0, 1)
        if players == "friend":
            return () if self.holder is None or self.is_looking_back else (self.holder,)
        return (1 - _COMPUTERS[players][0],)

    def move(self, **choice: Any) -> None:
        if (side := self.mover()) is not None:
            self.add(move := Move(side, **choice), play(self.history[-1], move))
            self.marked, self.hinted = (), False

    def on_hint(self, _: str) -> None:
        self.hinted = True

    def on_look(self, side: str) -> None:
        """Any cards that the other side left marked are not this one's to know of."""
        self.holder = int(side)
        self.marked = tuple(card for card in self.marked if card in self.history[-1].hands[self.holder])
