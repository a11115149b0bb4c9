"""A roll of dice, declared once: its widget, its exact odds, its place in the lab and at the table."""

from macros.features.roller.at_table import RollTable
from macros.features.roller.attack import Attack, TableRoll
from macros.features.roller.dealer import Dealer
from macros.features.roller.in_lab import roll_comparison
from macros.features.roller.roll import Roll
from macros.features.roller.rolled import Rolled
from macros.features.roller.widget import Roller
from rules_py.core import Actor, Consequence, Strike, Weapon

__all__ = [
    "Actor",
    "Attack",
    "Consequence",
    "Dealer",
    "Roll",
    "RollTable",
    "Rolled",
    "Roller",
    "Strike",
    "TableRoll",
    "Weapon",
    "roll_comparison",
]
