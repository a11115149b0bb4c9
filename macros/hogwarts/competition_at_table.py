"""Taking a pupil from the game master's table into a competition, and sending its cost back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from macros.features.table import Member, Report, Reporting
from macros.kit import counted
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.knocks import SIZE

if TYPE_CHECKING:
    from macros.hogwarts.widgets.check import Check


def _youth_and_knocks(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    took = f", and took {counted(changes['knocks'], 'knock')}" if changes["knocks"] > 0 else ""
    return f"{name} has {figures['youth']} Youth left{took}."


class CompetitionAtTable(Reporting[Pupil]):
    widget: "Check"
    game = Pupil.game

    def names(self) -> list[str]:
        return [self.widget.hero, self.widget.rival]

    def report(self) -> Report | None:
        check, now = self.widget, self.widget.history()[-1]
        if not now.settled:
            return None
        wands, began_with = check.mode == "wands", (check.youth, check.rival_youth)
        taken = (now.knocks[0] - check.knocks, now.knocks[1]) if wands or check.loser_is_knocked else (0, 0)
        costs = {
            side: {"youth": now.youth[side] - began_with[side], "knocks": taken[side]} for side in (0, 1)
        }
        return Report(
            f"{check.hero} and {check.rival} {'duel' if wands else 'compete'}.", costs, _youth_and_knocks
        )

    def inputs_for(self, member: Member[Pupil]) -> Mapping[str, Any]:
        figures = member.figures(self.widget.rules)
        size = SIZE.clamp(member.character.size)
        return {
            "hero": member.name,
            "youth": figures["youth"],
            "size": size,
            "knocks": min(figures["knocks"], size),
        }

    def start_again(self) -> None:
        self.widget.begin()
