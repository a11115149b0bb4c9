"""What the lab can compare: checks, and how often rolls are lucky or poor."""

from macros.features.lab import ByDifficulty, ByResult
from macros.kit import Number
from rules_py.hogwarts import check_odds
from rules_py.hogwarts.check import BONUS, YOUTH_SPENT
from rules_py.hogwarts.stats import COSTS, luck_odds

CHECKS = ByDifficulty(
    words="Hogwarts checks",
    about=("hogwarts-check", "hogwarts-youth"),
    inputs={"bonus": Number("Bonus", BONUS, 5), "youth": Number("Youth to spend", YOUTH_SPENT, 0)},
    odds=lambda values, rules, difficulty: check_odds(values["bonus"], difficulty, values["youth"]),
)
ROLLS = ByResult(
    words="Lucky and poor rolls",
    about=("hogwarts-lucky", "hogwarts-reroll"),
    follows=("hogwarts-lucky", "hogwarts-reroll", *(cost.name for cost in COSTS.values())),
    heading="Rolls that are",
    csv_heading="rolls",
    odds=lambda values, rules: dict(zip(("Lucky", "Poor"), luck_odds(rules), strict=True)),
)
