"""Every house rule of the game, in the order in which they are listed. Each is declared beside its rule."""

from typing import Any

from rules_py.core import Option
from rules_py.faerie.character import MERIT_COST
from rules_py.faerie.draw import CARD_VALUES
from rules_py.faerie.duel import CARRY, DAMAGE_DEALT, MANOEUVRE_CARDS, REVEAL, TARGETS
from rules_py.faerie.magic import MISHAPS
from rules_py.faerie.task import UNSKILLED
from rules_py.faerie.wounds import HIT_POINTS_FROM, WOUND_CAP

OPTIONS: tuple[Option[Any], ...] = (
    *(CARD_VALUES, MERIT_COST, UNSKILLED, HIT_POINTS_FROM, WOUND_CAP),
    *(REVEAL, CARRY, DAMAGE_DEALT, MANOEUVRE_CARDS, MISHAPS),
    *TARGETS.values(),
)
