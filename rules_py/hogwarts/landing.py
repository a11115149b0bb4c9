"""What the choice of spell does in a wand duel (hogwarts-landing)."""

from rules_py.core import Rules, figure
from rules_py.hogwarts.check import BONUS, check_succeeds

DUELS_WITH = "bravery"  # unless the duel is only for show
LANDED_TAKES = figure(
    "landed_takes", 2, between=(0, 6), rule="hogwarts-landing", label="Each year of a spell that lands takes"
)


def spell_lands(total: int, rivals_total: int, difficulty: int) -> bool:
    """A spell lands if it wins the exchange and reaches its difficulty."""
    return total > rivals_total and check_succeeds(total, difficulty)


def bonus_under_spell(bonus: int, taught_in: int, rules: Rules) -> int:
    """The loser's next bonus is lower for each year of the spell."""
    return BONUS.clamp(bonus - taught_in * rules[LANDED_TAKES])
