"""Stepping back and forth through a fight's moves."""

from typing import TYPE_CHECKING

from macros.kit import Again, Part, Remembered

if TYPE_CHECKING:
    from macros.faerie.widgets.duel import Duel
    from macros.faerie.widgets.fray import Fray

_PAUSE_MS = 2200


class Stepping(Part):
    widget: "Duel | Fray"

    running = Remembered(False)  # whether it steps by itself

    @property
    def place(self) -> int:
        return len(self.widget.moves) if self.widget.at is None else self.widget.at

    def keep_up(self) -> None:
        if self.place >= len(self.widget.moves):
            self.form.set("at", None)
            self.running = False
        if self.running:
            self.visit.effects.again = Again("tick", _PAUSE_MS)

    def on_go(self, where: str) -> None:
        """It stops wherever something has happened, which laying a card face down is not."""
        history = self.widget.playing.history
        stops = [place for place in range(len(history)) if history[place].reasons]
        self.running = False
        places = {
            "start": 0,
            "back": max((stop for stop in stops if stop < self.place), default=0),
            "on": min((stop for stop in stops if stop > self.place), default=None),
            "end": None,
        }
        self.form.set("at", places[where])

    def on_run(self, _: str) -> None:
        self.running = not self.running
        self.form.set("at", self.widget.at or 0)

    def on_tick(self, _: str) -> None:
        if self.running:
            self.on_go("on")
            self.running = True

    def on_take_over(self, players: str) -> None:
        self.widget.go_back_to(self.place)
        self.form.set_from_text("players", players)
