"""What a rest does to those at the table."""

from collections.abc import Iterable
from typing import Any

from macros.features.table.entries import Figures, Member
from macros.features.table.game_table import GameTable
from rules_py.core import Rest


def after_rests(members: Iterable[Member[Any]], rests: Iterable[Rest], table: GameTable[Any]) -> Figures:
    """Foes are not healed, since it is the party that rests. Only their states pass."""
    rules, rests = table.rules, list(rests)
    sets: dict[str, dict[str, int]] = {}
    for member in members:
        figures = member.figures(rules)
        changed: dict[str, int] = {}
        for rest in rests:
            changed |= member.character.after_rest(rest, figures | changed, rules)
        if member.is_foe:
            changed = {name: figure for name, figure in changed.items() if name in table.states}
        if changed or not member.is_foe:
            sets[member.id] = changed
    return sets
