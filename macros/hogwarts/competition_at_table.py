"""Taking any two from the game master's table into a competition, and sending its cost back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from macros.features.table import Member, Report, Reporting
from macros.hogwarts.checks import competition_cost
from macros.kit import counted
from rules_py.core import Rules
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.check import BONUS
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.knocks import SIZE

if TYPE_CHECKING:
    from macros.hogwarts.widgets.check import Check


def side_inputs(member: Member[Pupil | Foe], rules: Rules, prefix: str = "") -> dict[str, Any]:
    """All but the bonus, which depends on what they try."""
    figures, size = member.figures(rules), SIZE.clamp(member.character.size)
    return {
        "rival" if prefix else "hero": member.name,
        prefix + "youth": figures.get("youth", 0),
        prefix + "size": size,
        prefix + "knocks": min(figures["knocks"], size),
    }


def _youth_and_knocks(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    took = f"took {counted(changes['knocks'], 'knock')}" if changes["knocks"] > 0 else ""
    if "youth" not in figures:
        return f"{name} {took}." if took else ""
    return f"{name} has {figures['youth']} Youth left{took and ', and '}{took}."


class CompetitionAtTable(Reporting[Pupil | Foe]):
    widget: "Check"
    game = Pupil.game

    def names(self) -> list[str]:
        return [self.widget.hero, self.widget.rival]

    def report(self) -> Report | None:
        check, now = self.widget, self.widget.history()[-1]
        if not now.settled or check.real_dice.are_awaited:
            return None
        won = "" if now.out is None or check.mode != "wands" else f", and {self.names()[1 - now.out]} wins"
        said = f"{check.hero} and {check.rival} {'duel' if check.mode == 'wands' else 'compete'}{won}."
        return Report(said, dict(enumerate(competition_cost(self.form.values, now))), _youth_and_knocks)

    def rivals(self) -> list[Member[Pupil | Foe]]:
        first, rules = self.member_on(0), self.widget.rules
        able = [each for each in (*self.foes, *self.party) if not each.is_out(rules)]
        return [each for each in able if each is not first] if self.foes or able[1:] else []

    def inputs_for(self, member: Member[Pupil | Foe]) -> Mapping[str, Any]:
        return side_inputs(member, self.widget.rules)

    def rival_inputs_for(self, member: Member[Pupil | Foe]) -> Mapping[str, Any]:
        return side_inputs(member, self.widget.rules, "rival_")

    def on_seat_rival(self, id: str) -> None:
        was = self.member_on(1)
        super().on_seat_rival(id)
        if (now := self.member_on(1)) and now is not was and isinstance(now.character, Foe):
            self.widget.rival_bonus = BONUS.clamp(now.character.bonus)

    def start_again(self) -> None:
        self.widget.begin()
