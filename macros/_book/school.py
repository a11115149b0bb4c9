"""The Hogwarts book's worked examples."""

from collections.abc import Callable
from typing import Any

from macros._book.examples import Caller, hold, told
from macros._book.page import Page
from macros._render import render
from rules_py import hogwarts
from rules_py.hogwarts.competition import Competition


def check_example(
    page: Page,
    d20: int,
    *,
    bonus: int,
    difficulty: int,
    youth_dice: tuple[int, ...] = (),
    caller: Caller,
    **claims: Any,
) -> str:
    result = hogwarts.resolve_check(d20, bonus, difficulty, youth_dice)
    hold(f"with a d20 of {d20}", claims, total=result.total, success=result.success)
    return told(caller, result, render("book/dice.html", rolls=[result.roll]))


def competition_example(
    page: Page,
    d20s: tuple[int, int],
    *,
    bonuses: tuple[int, int],
    youth_dice: tuple[int, ...] = (),
    caller: Caller,
    **claims: Any,
) -> str:
    """Each of the Youth dice goes to whoever is behind at the time."""
    rivalry = Competition(bonuses, youth=(len(youth_dice),) * 2, sizes=(1, 1)).exchange(d20s)
    for face in youth_dice:
        rivalry = rivalry.spend(face)
    rolls, winner = rivalry.rolls or (), None if rivalry.behind is None else 1 - rivalry.behind
    hold(f"with d20s of {d20s}", claims, totals=[roll.total for roll in rolls], winner=winner)
    return told(caller, rolls, render("book/dice.html", rolls=rolls))


MACROS: dict[str, Callable[..., Any]] = {
    "check_example": check_example,
    "competition_example": competition_example,
}
