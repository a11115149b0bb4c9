"""A roll in the book's text: a checked example, and its odds."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from macros.features.roller.widget import Roller
from macros.kit import BookError
from macros.kit.pages import Caller, Page, check_claims, example_box, python_link, set_up
from macros.kit.pages.for_build import quoted_chance
from rules_py.core import DEFAULT_RULES, Rules


def _roller(page: Page, name: str, inputs: dict[str, Any], rules: Rules = DEFAULT_RULES) -> Roller:
    if name not in page.book.widgets or not isinstance(
        made := set_up(page.book, name, name, page.url, inputs, rules), Roller
    ):
        raise BookError(f"There is no roller called {name!r} among the games' widgets.")
    return made


def roll_example(page: Page, roller: str, dice: str, *, caller: Caller, **given: Any) -> str:
    """`given` holds the roll's inputs, and the claims: any of `total`, `band`, `success` and `odds`."""
    inputs = _roller(page, roller, {}).roll.inputs
    made = _roller(page, roller, {name: given[name] for name in given if name in inputs} | {"dice": dice})
    result, throws = made.rolled()
    if (thrown := sum(len(throw.faces) for throw in throws)) != len(made.dice):
        raise BookError(
            f"The example {dice} gives {len(made.dice)} of its dice, and the roll throws {thrown}."
        )
    for reason in result.reasons:
        made.roll.words_for(reason)
    check_claims(
        dice,
        {name: claim for name, claim in given.items() if name not in inputs},
        total=result.total,
        band=result.band,
        success=result.band in made.roll.successes,
        odds="odds" in given and str(made.roll.chance(made.form.values, made.rules)),
    )
    dice_shown = page.html("roller/pages/example.html", throws=throws)
    return example_box(caller, result, dice_shown + python_link(page, made.as_python()))


def roll_odds(
    page: Page, roller: str, band: str = "", rules: Rules = DEFAULT_RULES, **inputs: Any
) -> Fraction:
    """The chance of one band, or else of any success."""
    made = _roller(page, roller, inputs, rules)
    if band and band not in made.roll.bands:
        raise BookError(f"The roll has no band {band!r}. It has: {', '.join(made.roll.bands)}.")
    chance = made.roll.chance(made.form.values, rules, band)
    given = {name: made.form.text(name) for name in made.roll.inputs}
    reads = (option.name for option in page.book.options_of(made.roll.followed))
    return chance if rules.changes else quoted_chance(chance, ["of-roll", roller, given, band], reads)


MACROS: dict[str, Callable[..., Any]] = {"roll_example": roll_example, "roll_odds": roll_odds}
