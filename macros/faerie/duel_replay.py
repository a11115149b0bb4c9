"""Stepping back and forth through a duel's moves."""

from typing import TYPE_CHECKING

from macros.faerie.duel_story import stops
from macros.kit import Part, Remembered

if TYPE_CHECKING:
    from macros.faerie.widgets.duel import Duel


class Replaying(Part):
    widget: "Duel"

    running = Remembered(False)  # whether it steps by itself

    @property
    def place(self) -> int:
        return len(self.widget.moves) if self.widget.at is None else self.widget.at

    def on_go(self, where: str) -> None:
        places, place = stops(self.widget.playing.history), self.place
        self.running = False
        self.widget.at = {
            "start": 0,
            "back": max((stop for stop in places if stop < place), default=0),
            "on": min((stop for stop in places if stop > place), default=None),
            "end": None,
        }[where]

    def on_run(self, _: str) -> None:
        self.running, self.widget.at = not self.running, self.widget.at or 0

    def on_tick(self, _: str) -> None:
        if self.running:
            self.on_go("on")
            self.running = True

    def on_take_over(self, players: str) -> None:
        self.widget.go_back_to(self.place)
        self.form.set_from_text("players", players)

    def remark(self) -> str:
        """What a worked example says of this step, so long as it is still that example."""
        if self.form.text("moves") != self.widget.setup.get("moves"):
            return ""
        table = self.widget.playing.history[self.place - 1].table
        step = f"{table.round} {table.step}" if self.place else "start"
        return dict(line.partition(": ")[::2] for line in self.widget.remarks.splitlines()).get(step, "")
