"""A contest between any two at the table: one press for each side's skill."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from macros.features.table.game_table import Contestant
from macros.kit import Part, Remembered
from rules_py.core import RuleError

if TYPE_CHECKING:
    from macros.features.table.widget import Table


class Contests(Part):
    widget: "Table"

    contest_kind = Remembered("")  # while one is being set up
    first_choice = Remembered("")
    first_settings = Remembered[dict[str, str]]({})

    @property
    def kind(self) -> str:
        """Nothing, once there is no contest to be had."""
        is_possible = self.contest_kind in self.widget.game_table().contests
        return self.contest_kind if is_possible and len(self.widget.open_log.members) > 1 else ""

    def on_contest(self, kind: str) -> None:
        self.contest_kind, self.first_choice = kind, ""
        if self.kind:
            self.widget.game_table().prepare_contest(kind)

    def first(self) -> Contestant[Any] | None:
        """The side that has chosen, if they are still here and able."""
        with suppress(RuleError):
            if self.kind and self.first_choice:
                side, inputs = self.widget.attempts.chosen(self.first_choice), self.form.inputs
                then = {name: inputs[name].read(text) for name, text in self.first_settings.items()}
                return side._replace(settings={**side.settings, **then})
        return None

    def choose(self, choice: str) -> None:
        """A second choice for the first side only replaces the first."""
        attempts, table = self.widget.attempts, self.widget.game_table()
        self.form.refuse_errors()
        first, side = self.first(), attempts.chosen(choice)
        if first and first.member.id != side.member.id:
            fight = self.visit.new_key("")
            attempts.record_contest(
                [first.member, side.member], table.contest(self.kind, first, side, fight), fight
            )
            self.on_contest("")
        else:
            self.first_choice = choice
            self.first_settings = {name: self.form.text(name) for name in table.inputs}
        attempts.clear_inputs()
