"""Taking any two from the game master's table into a competition, and sending its cost back."""

from collections.abc import Mapping
from typing import Any

from macros.features.table import Member, Report, Reporting
from macros.hogwarts.checks import OF_ONE_THROW, OPPOSED, competition_cost, competition_history
from macros.hogwarts.real_dice import RealDice
from macros.kit import Widget, counted
from rules_py.core import Rules
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.check import BONUS
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.knocks import SIZE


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
    game = Pupil.game

    def __init__(self, within: Widget, real_dice: RealDice) -> None:
        super().__init__(within)
        self._real_dice = real_dice

    def names(self) -> list[str]:
        return [self.form.values["hero"], self.form.values["rival"]]

    def has_begun(self) -> bool:
        values = self.form.values
        return values["mode"] in OPPOSED and (bool(values["moves"]) or super().has_begun())

    def report(self) -> Report | None:
        values, (first, second) = self.form.values, self.names()
        now, is_a_duel = competition_history(values)[-1], values["mode"] == "wands"
        if not now.settled or self._real_dice.are_awaited:
            return None
        won = "" if now.out is None or not is_a_duel else f", and {self.names()[1 - now.out]} wins"
        said = f"{first} and {second} {'duel' if is_a_duel else 'compete'}{won}."
        costs = dict(enumerate(competition_cost(values, now)))
        return Report(said, costs, _youth_and_knocks, is_last=bool(won) or not is_a_duel)

    def rivals(self) -> list[Member[Pupil | Foe]]:
        first, rules = self.member_on(0), self.rules
        able = [each for each in (*self.foes, *self.party) if not each.is_out(rules)]
        return [each for each in able if each is not first] if self.foes or able[1:] else []

    def inputs_for(self, member: Member[Pupil | Foe]) -> Mapping[str, Any]:
        return side_inputs(member, self.rules)

    def rival_inputs_for(self, member: Member[Pupil | Foe]) -> Mapping[str, Any]:
        return side_inputs(member, self.rules, "rival_")

    def on_seat_rival(self, id: str) -> None:
        was = self.member_on(1)
        super().on_seat_rival(id)
        if (now := self.member_on(1)) and now is not was and isinstance(now.character, Foe):
            self.form.set("rival_bonus", BONUS.clamp(now.character.bonus))

    def start_again(self) -> None:
        for name in (*OF_ONE_THROW, "dice"):
            self.form.set(name, self.form.inputs[name].default)
        self.form.set("seed", self.visit.entropy)
