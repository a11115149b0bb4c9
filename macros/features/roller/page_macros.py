"""A roll in the book's text: a checked example, and its odds."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from macros.features.roller.rolled import TAKEN, Taken
from macros.features.roller.widget import Roller
from macros.kit import BookError
from macros.kit.pages import Caller, Page, check_claims, example_box, python_link, set_up
from macros.kit.pages.for_build import quoted_chance
from rules_py.core import DEFAULT_RULES, KEEP, Dice, RuleError, Rules

_NO_FACE = "x" * 81


def _roller(page: Page, name: str, inputs: dict[str, Any], rules: Rules = DEFAULT_RULES) -> Roller:
    if name not in page.book.widgets or not isinstance(
        made := set_up(page.book, name, name, page.url, inputs, rules), Roller
    ):
        raise BookError(f"There is no roller called {name!r} among the games' widgets.")
    return made


def _taken_in(made: Roller, dice: str, choices: list[str]) -> Taken:
    """The choices of an example, whose player keeps their dice wherever they take none."""
    taken: Taken = ()
    while True:
        made.roll.result(thrown := Dice(0, dice, taken=taken), made.form.values, made.rules)
        if choices and choices[0] in dict(thrown.offers):
            taken, choices = (*taken, (choices[0], 0)), choices[1:]
        elif thrown.waiting is not None:
            taken = (*taken, (KEEP, 0))
        elif choices:
            raise BookError(
                f"The example {dice} takes the choice {choices[0]!r}, which is not offered there."
            )
        else:
            return taken


def _check_all_given(made: Roller) -> None:
    """A rule that wants another face reads on, into a word that no die or pack has."""
    try:
        dice = Dice(0, f"{made.dice}, {_NO_FACE}", taken=made.form.values[TAKEN])
        made.roll.result(dice, made.form.values, made.rules)
    except RuleError:
        count = sum(len(throw.faces) for throw in made.rolled().throws)
        raise BookError(f"The example {made.dice} gives too few dice. The roll throws {count}.") from None


def roll_example(page: Page, roller: str, dice: str, *, caller: Caller, **given: Any) -> str:
    """`given` holds the roll's inputs, and the claims: any of `total`, `band`, `success` and `odds`.

    `dice` has every face and card, in order. `taking` may give the id of a choice, or a list of them.
    """
    inputs = _roller(page, roller, {}).roll.inputs
    taking = () if "taking" in inputs else given.pop("taking", ())
    set_so = {name: given[name] for name in given if name in inputs}
    taken = _taken_in(
        _roller(page, roller, set_so),
        Roller.dice.write(dice),
        [taking] if isinstance(taking, str) else [*taking],
    )
    made = _roller(page, roller, set_so | {"dice": dice, TAKEN: taken})
    _check_all_given(made)
    result, throws = made.rolled()[:2]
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
    if not (band or made.roll.successes):
        raise BookError(f"No band of the roll {roller!r} is a success, so say which band's chance is wanted.")
    chance = made.roll.chance(made.form.values, rules, band)
    given = {name: input.write(made.form.values[name]) for name, input in made.roll.inputs.items()}
    reads = (option.name for option in page.book.options_of(made.roll.rules_to_read))
    return chance if rules.changes else quoted_chance(chance, ["of-roll", roller, given, band], reads)


MACROS: dict[str, Callable[..., Any]] = {"roll_example": roll_example, "roll_odds": roll_odds}
