"""Making moves in the duel widget: the reader's, a friend's and the computer's."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from macros.faerie.duel.sides import sides_of
from macros.faerie.fight_history import carried_on
from macros.faerie.hand_buttons import HandButtons
from macros.kit import Remembered
from rules_py.core import Card, Rules
from rules_py.faerie import Duel, Move, View, play, start_duel
from rules_py.faerie.duel import Side, choose, stream_for, would_spend_panache

if TYPE_CHECKING:
    from macros.faerie.widgets.duel import Duel as DuelWidget

_COMPUTERS = {"first": (1,), "second": (0,), "friend": (), "open": (), "watch": (0, 1)}


@lru_cache(maxsize=2)
def _history(
    sides: tuple[Side, Side], seed: int, rules: Rules, top: tuple[Card, ...], moves: tuple[Move, ...]
) -> list[Duel]:
    return carried_on([start_duel(*sides, seed, rules, top=top)], moves, play)


class Playing(HandButtons):
    widget: "DuelWidget"

    holder = Remembered[int | None](None)  # the friend who holds the device
    hinted = Remembered(False)
    looked_at = Remembered(0)  # when the holder asked to see their hand

    history: list[Duel]

    def catch_up(self) -> None:
        """Replay the moves, drop any that are no longer legal, and let the computer move if it is to."""
        duel, computers = self.widget, _COMPUTERS[self.widget.players]
        self.history = list(_history(sides_of(self.form.values), duel.seed, duel.rules, duel.top, duel.moves))
        before = len(self.history) - 1
        duel.moves = duel.moves[:before]
        while view := self._computers_turn(computers):
            self._make(choose(view, duel.level, stream_for(duel.seed, len(duel.moves))))
        if duel.players == "watch" and len(duel.moves) > before:
            duel.at = before
        # After a reload, nobody knows who is holding the device.
        if self.holder not in self.history[-1].waiting or self.looked_at < self.visit.began:
            self.holder = None

    def _computers_turn(self, computers: tuple[int, ...]) -> View | None:
        """It lays its card after the reader's, but says first if it is spending Panache."""
        duel = self.history[-1]
        views = [duel.view(side) for side in duel.waiting if side in computers]
        spending = [view for view in views if would_spend_panache(view, self.widget.level)]
        return next(iter(spending or (views if len(views) == len(duel.waiting) else ())), None)

    def _make(self, move: Move) -> None:
        self.history.append(play(self.history[-1], move))
        self.widget.moves = (*self.widget.moves, move)
        if not self.widget.house_rules.has_own:
            self.widget.house_rules.hold(self.widget.rules)

    def mover(self) -> int | None:
        """The side that the reader may move just now."""
        players = self.widget.players
        if self.widget.at is not None or self.history[-1].ending:
            return None
        if players == "open":
            return self.history[-1].waiting[0]
        return self.holder if players == "friend" else 1 - _COMPUTERS[players][0]

    def open_hands(self) -> tuple[int, ...]:
        """The sides whose cards the reader may see."""
        players = self.widget.players
        if players in ("watch", "open") or (players == "friend" and self.history[-1].ending):
            return (0, 1)
        if players == "friend":
            return () if self.holder is None or self.widget.at is not None else (self.holder,)
        return (1 - _COMPUTERS[players][0],)

    def move(self, **choice: Any) -> None:
        if (side := self.mover()) is not None:
            self._make(Move(side, **choice))
            self.marked, self.hinted = (), False

    def on_hint(self, _: str) -> None:
        self.hinted = True

    def on_look(self, side: str) -> None:
        self.holder, self.looked_at = int(side), self.visit.now
