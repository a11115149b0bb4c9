"""The Hogwarts book's worked examples."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from typing import Any

from macros.hogwarts.as_python import check_program, competition_program
from macros.kit import percent
from macros.kit.pages import Caller, Page, check_claims, draw_widget, example_box, following, python_link
from rules_py import hogwarts
from rules_py.hogwarts.clocks import scramble
from rules_py.hogwarts.competition import Competition
from rules_py.hogwarts.series import series_odds
from rules_py.hogwarts.years import FIRST_YOUTH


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
    check_claims(f"with a d20 of {d20}", claims, total=result.total, success=result.success)
    dice = page.html("hogwarts/pages/dice.html", rolls=[result.roll])
    return example_box(caller, result, dice + python_link(page, check_program(result, difficulty)))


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
    start = Competition(bonuses, youth=(len(youth_dice),) * 2)
    history = list(accumulate(youth_dice, Competition.spend, initial=start.exchange(d20s)))
    rolls, winner = history[-1].rolls or (), history[-1].ahead
    check_claims(f"with d20s of {d20s}", claims, totals=[roll.total for roll in rolls], winner=winner)
    link = python_link(page, competition_program(start, history, has_knocks=False))
    return example_box(caller, rolls, page.html("hogwarts/pages/dice.html", rolls=rolls) + link)


def scramble_odds(
    page: Page,
    bonuses: tuple[int, ...],
    *,
    difficulty: int,
    youth: int,
    to_win: int,
    to_lose: int,
    between: tuple[int, int] = (0, 100),
) -> Fraction:
    """The exact chance to win a scramble. The build stops unless it is `between` those percentages."""
    odds = series_odds(scramble(bonuses, difficulty, youth, to_win, to_lose)).get(True, Fraction())
    what = f"of a scramble that is won {percent(odds)} of the time, and should be within {between},"
    check_claims(what, {"in_range": True}, in_range=between[0] <= 100 * odds <= between[1])
    return odds


def check(page: Page, id: str = "", /, **inputs: Any) -> str:
    """The check widget. Unless the page says otherwise, each side has a first-year's Youth."""
    youth = following(FIRST_YOUTH)
    return draw_widget(page, "check", id, **{"youth": youth, "rival_youth": youth} | inputs)


MACROS: dict[str, Callable[..., Any]] = {
    "check": check,
    "check_example": check_example,
    "competition_example": competition_example,
    "scramble_odds": scramble_odds,
}
