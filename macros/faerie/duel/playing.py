"""Making moves in the duel widget: the reader's, a friend's and the computer's."""

from typing import Any

from macros.faerie.duel.sides import sides_of
from macros.faerie.playing import Playing
from macros.kit import Fleeting
from rules_py.faerie import Duel, Move, play, start_duel
from rules_py.faerie.duel import choose, stream_for, would_spend_panache

_COMPUTERS = {"first": (1,), "second": (0,), "friend": (), "open": (), "watch": (0, 1)}


class PlayingDuel(Playing[Duel]):
    holder = Fleeting[int | None](None)  # the friend who holds the device
    hinted = Fleeting(False)

    def start(self) -> Duel:
        values = self.form.values
        return start_duel(*sides_of(values), values["seed"], self.rules, top=values["top"])

    def play(self, fight: Duel, move: Move) -> Duel:
        return play(fight, move)

    def follow_widget(self) -> None:
        if self.holder not in self.history[-1].waiting:
            self.holder = None

    def go_back_to(self, length: int) -> None:
        super().go_back_to(length)
        self.holder, self.hinted = None, False

    def unasked(self, fight: Duel) -> Move | None:
        """The computer lays its card after the reader's, but says first if it is spending Panache."""
        level, seed = self.form.values["level"], self.form.values["seed"]
        views = [fight.view(side) for side in fight.waiting if side in _COMPUTERS[self.players]]
        spending = [view for view in views if would_spend_panache(view, level)]
        due = spending or (views if len(views) == len(fight.waiting) else [])
        return choose(due[0], level, stream_for(seed, len(self.moves))) if due else None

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
            self.make(Move(side, **choice))
            self.marked, self.hinted = (), False

    def on_hint(self, _: str) -> None:
        self.hinted = True

    def on_look(self, side: str) -> None:
        """Any cards that the other side left marked are not this one's to know of."""
        self.holder = int(side)
        self.marked = tuple(card for card in self.marked if card in self.history[-1].hands[self.holder])
