"""How a duel ends (faerie-duel-end)."""

from rules_py.core import Rules, figure
from rules_py.faerie.duel._manoeuvres import Ending
from rules_py.faerie.duel._sides import Side

STALEMATE_AFTER = figure(
    "stalemate_after", 20, between=(1, 50), rule="faerie-duel-end", label="Rounds to a stalemate"
)


def ending_after_harm(side: Side, remaining: int) -> Ending | None:
    """A fencer at 0 hit points passes out. A band with none left is routed."""
    if remaining > 0:
        return None
    if side.is_band:
        return Ending.ROUTED
    return Ending.PASSED_OUT


def is_stalemate(rounds_unhurt: int, rules: Rules) -> bool:
    """Too many rounds in a row with nobody hurt are a stalemate."""
    return rounds_unhurt >= rules[STALEMATE_AFTER]


def duel_winner(ending: Ending, other_side: int) -> int | None:
    """The other side wins, except after an escape or a stalemate."""
    if ending in (Ending.ESCAPED, Ending.STALEMATE):
        return None
    return other_side
