"""What a duel or a fray has done to someone's tracks, as the game master's table is told it."""

from collections.abc import Mapping
from typing import NamedTuple

from macros.kit import counted
from rules_py.faerie.duel import Side


class Left(NamedTuple):
    remaining: int
    panache: int
    spared: bool


def cost_to_side(side: Side, start: Left, now: Left) -> dict[str, int]:
    """Where it leaves `spared` out, the table ends that for a side that is hurt."""
    changes = {"mooks" if side.is_band else "hit_points": now.remaining - start.remaining}
    if start.panache or start.spared:
        changes["panache"] = now.panache - start.panache
    if start.spared or now.spared:
        changes["spared"] = now.spared - start.spared
    return changes


def what_is_left(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    if "mooks" in figures:
        return f"{name}: {counted(figures['mooks'], 'mook')} standing."
    if "hit_points" not in figures:  # a side of their name, but not of their kind
        return ""
    panache = f" and {figures['panache']} Panache" if changes.get("panache") else ""
    return f"{name} has {counted(figures['hit_points'], 'hit point')}{panache} left."
