"""Stepping back and forth through a fight's moves."""

from typing import Any

from macros.faerie.playing import Playing
from macros.kit import Again, Fleeting, Part

_PAUSE_MS = 2200


class Stepping(Part):
    running = Fleeting(False)  # whether it steps by itself

    def __init__(self, playing: Playing[Any]) -> None:
        super().__init__(playing)
        self._playing = playing

    @property
    def place(self) -> int:
        return int(self.form.values["at"]) if self._playing.is_looking_back else len(self._playing.moves)

    def follow_widget(self) -> None:
        if self.place >= len(self._playing.moves):
            self.form.set("at", None)
            self.running = False
        if self.running:
            self.visit.effects.again = Again("tick", _PAUSE_MS)

    def on_go(self, where: str) -> None:
        """It stops wherever something has happened, which laying a card face down is not."""
        history = self._playing.history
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
        self.form.set("at", self.form.values["at"] or 0)

    def on_tick(self, _: str) -> None:
        if self.running:
            self.on_go("on")
            self.running = True

    def on_take_over(self, players: str) -> None:
        self._playing.go_back_to(self.place)
        self.form.set_from_text("players", players)
