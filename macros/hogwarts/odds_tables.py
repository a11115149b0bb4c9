"""The table of odds that the chapter on checks prints."""

from macros.features.odds import OddsTable
from rules_py.hogwarts import check_odds
from rules_py.hogwarts.check import DIFFICULTIES

CHECK = OddsTable(
    "The chance of passing a check, with no Youth",
    down="Difficulty",
    rows=DIFFICULTIES,
    across="Bonus",
    columns={str(bonus): bonus for bonus in (1, 3, 5, 7, 10, 14)},
    odds=lambda difficulty, bonus, rules: check_odds(bonus, difficulty),
    follows=("hogwarts-check",),
)
