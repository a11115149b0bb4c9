"""Someone whom the game master plays: a rival pupil, a teacher or a creature."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from rules_py.core import Character, NumberField, Rules, TextField, Track, sheet_field
from rules_py.hogwarts import knocks
from rules_py.hogwarts.check import BONUS
from rules_py.hogwarts.competition import YOUTH_LEFT


@dataclass(frozen=True, eq=False)
class Foe(Character):
    """A foe has `bonus` for what they are `good_at`, and otherwise `other_bonus`. Only a pupil has Youth."""

    game: ClassVar[str] = "hogwarts"
    made_by: ClassVar[str] = "hogwarts-npc"
    rests: ClassVar = knocks.RESTS

    good_at: str = sheet_field(TextField("Good at"))
    bonus: int = sheet_field(NumberField("Bonus for that", BONUS, 5))
    other_bonus: int = sheet_field(NumberField("Bonus for the rest", BONUS, 2))
    size: int = sheet_field(NumberField("Size", knocks.SIZE, 2))
    youth: int = sheet_field(NumberField("Youth", YOUTH_LEFT, hint="Only a pupil has any."))

    def tracks(self, rules: Rules) -> dict[str, Track]:
        most = knocks.knocks_to_go_out(knocks.SIZE.clamp(self.size))
        youth = {"youth": Track("Youth", YOUTH_LEFT._replace(high=YOUTH_LEFT.clamp(self.youth)))}
        taken = {"knocks": Track("Knocks", knocks.KNOCKS._replace(high=most), counts_up=True)}
        return youth | taken if self.youth > 0 else taken

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        return knocks.is_out(figures["knocks"], knocks.SIZE.clamp(self.size))
