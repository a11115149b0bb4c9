"""Taking a fencer from the game master's table, and sending the wounds back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from macros.faerie.duel_sides import arguments_for, fencer_of, sides_of
from macros.features.table import Member, Report, Reporting
from macros.kit import counted
from rules_py.faerie import Faerie
from rules_py.faerie.duel import Table

if TYPE_CHECKING:
    from macros.faerie.widgets.duel import Duel


def _hit_points_left(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    panache = f" and {figures['panache']} Panache" if changes.get("panache") else ""
    return f"{name} has {counted(figures['hit_points'], 'hit point')}{panache} left."


def _cost(start: Table, now: Table, side: int) -> dict[str, int]:
    changes = {"hit_points": now.remaining[side] - start.remaining[side]}
    if start.panache[side] or start.spared[side]:
        changes["panache"] = now.panache[side] - start.panache[side]
        changes["spared"] = now.spared[side] - start.spared[side]
    return changes


class DuelAtTable(Reporting[Faerie]):
    widget: "Duel"
    game = Faerie.game

    def names(self) -> list[str]:
        return [side.name for side in sides_of(self.form.values)]

    def report(self) -> Report | None:
        duel = self.widget
        if not duel.moves or duel.at is not None or duel.remark():
            return None
        start, now = duel.playing.history[0], duel.playing.history[-1]
        sides = now.table.sides
        won = "" if now.winner is None else f", won by {sides[now.winner].name}"
        wounds = {side: _cost(start.table, now.table, side) for side in (0, 1) if not sides[side].is_band}
        return Report(f"A duel between {sides[0].name} and {sides[1].name}{won}.", wounds, _hit_points_left)

    def offered(self) -> list[Member[Faerie]]:
        """Nobody, once a move has been made."""
        return [] if self.widget.moves else super().offered()

    def inputs_for(self, member: Member[Faerie]) -> Mapping[str, Any]:
        fencer = fencer_of(member, self.widget.rules)
        assert fencer  # nobody is asked for who has passed out
        return arguments_for(fencer)

    def start_again(self) -> None:
        """With a new shuffle, since the page's own is the same for every party."""
        self.widget.go_back_to(0)
        self.widget.seed = self.visit.entropy
