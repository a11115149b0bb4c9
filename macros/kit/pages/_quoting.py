"""Quoting a figure so that it follows the reader's house rules. To a page, it is a plain number or text."""

import json
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from inspect import signature
from typing import Any

from markupsafe import Markup

from macros.kit import BookError, percent
from macros.kit._estimates import EstimatedChance, margin_of
from macros.kit._recipes import Recipe, printed, value_of_recipe
from macros.kit.pages._page import Page
from rules_py.core import ChoiceOption, NumberOption, WatchedRules

_PLAIN = (str, int, float, type(None))
CALCULATED = "macros.features.prose.arithmetic:calculated"
_OF_THE_BOOK = "of-the-book"  # the recipe of a figure that cannot follow, and is marked instead


class Quoted:
    """`reads` names the house rules that went into it."""

    recipe: Recipe
    reads: frozenset[str]

    def __html__(self) -> Markup:
        return Markup('<span data-figure="{}">{}</span>').format(json.dumps(self.recipe), printed(self))


class _Number(Quoted, int):
    pass


class _Decimal(Quoted, float):
    pass


class _Text(Quoted, str):
    pass


class _Chance(EstimatedChance):
    """A chance whose percentage follows the reader's house rules, by that recipe."""

    recipe: Recipe
    reads: frozenset[str]


def quoted_chance(chance: Fraction, recipe: Recipe, reads: Iterable[str]) -> Fraction:
    made = _Chance(chance)
    made.recipe, made.reads, made.margin = recipe, frozenset(reads), margin_of(chance)
    return made


def quoted_percent(chance: Fraction | float) -> Any:
    if isinstance(chance, _Chance):
        return _quoted(percent(chance), chance.recipe, chance.reads)
    return _marked(percent(chance), chance.reads) if isinstance(chance, Quoted) else percent(chance)


def _quoted(value: str | float, recipe: Recipe, reads: Iterable[str]) -> Any:
    made = (
        _Text(value)
        if isinstance(value, str)
        else _Number(value)
        if isinstance(value, int)
        else _Decimal(value)
    )
    made.recipe, made.reads = recipe, frozenset(reads)
    return made


def _marked(value: str | float, reads: frozenset[str]) -> Any:
    return _quoted(value, [_OF_THE_BOOK, printed(value), *sorted(reads)], reads)


def mark_of_the_book(tag: str, reads: Iterable[str]) -> str:
    """An element that is empty, unless the reader has set any of those house rules."""
    recipe = json.dumps([_OF_THE_BOOK, "", *sorted(reads)])
    return str(Markup('<{0} data-figure="{1}"></{0}>').format(tag, recipe))


def house_rules_behind(values: Iterable[object]) -> frozenset[str]:
    """The names of the house rules that went into any of these, or into the entries of any that is a list."""
    flat = (each for value in values for each in (value if isinstance(value, list | tuple) else [value]))
    return frozenset().union(*(each.reads for each in flat if isinstance(each, Quoted | _Chance)))


def as_in_the_book(value: object, reads: frozenset[str]) -> object:
    """A number or a chance that cannot follow, to be marked if any of those house rules is set."""
    if reads and isinstance(value, Fraction):
        return quoted_chance(value, [_OF_THE_BOOK, percent(value), *sorted(reads)], reads)
    if (
        reads
        and isinstance(value, int | float)
        and (type(value) in (int, float) or isinstance(value, Quoted))
    ):
        return _marked(value, reads)
    return value


def derived(value: str | float, recipe: Recipe, given: Sequence[object], reads: Iterable[str] = ()) -> Any:
    """A value that this recipe works out from what it is `given`, and the house rules that it `reads`."""
    reads = house_rules_behind(given).union(reads)
    if any(isinstance(each, Quoted) and each.recipe[0] == _OF_THE_BOOK for each in given):
        return _marked(value, reads)
    return _quoted(
        value, [*recipe, *(each.recipe if isinstance(each, Quoted) else each for each in given)], reads
    )


def following(source: NumberOption | Callable[..., int | str]) -> Any:
    """A figure for a page to quote; or, given a function that takes the rules first, one that gives such."""
    if isinstance(source, NumberOption):
        return _quoted(source.default, [source.name], [source.name])
    name = f"{source.__module__}:{source.__name__}"

    def quote(*arguments: object, **named: object) -> Any:
        bound = signature(source).bind(rules := WatchedRules(), *arguments, **named)
        bound.apply_defaults()
        if not all(isinstance(each, _PLAIN) for each in bound.args[1:]):
            raise BookError(f"{source.__name__} can be given only numbers and text.")
        if not isinstance(value := source(*bound.args), str | int):
            raise BookError(f"{name} gives a {type(value).__name__}. Give a whole number, or text.")
        return derived(value, [name], bound.args[1:], (option.name for option in rules.read))

    return quote


def quoted_figure(page: Page, name: str) -> Any:
    """Any house rule that is a number, by its name."""
    if not isinstance(option := page.book.options.get(name), NumberOption):
        raise BookError(f"There is no figure called {name!r} among the house rules.")
    return following(option)


def unless_changed(page: Page, *names: str, caller: Callable[[], str]) -> str:
    """Words within a line, which give way to the reader's own choice in any of these house rules."""
    for name in names:
        if not isinstance(page.book.options.get(name), ChoiceOption):
            raise BookError(f"There is no choice called {name!r} among the house rules.")
    # The two lie side by side, so that the figures within the words still follow.
    instead = Markup('<ins data-figure="{}"></ins>').format(json.dumps(["of-choices", *names]))
    return f"{instead}<span>{caller()}</span>"


def as_printed(page: Page, value: object) -> object:
    """What a page prints for `{{ value }}`."""
    if isinstance(value, NumberOption):
        value = following(value)
    if not isinstance(value, Quoted):
        return value
    if missing := _missing_function(page, value.recipe):
        module, _, name = missing.partition(":")
        if value.recipe[0] != CALCULATED:
            raise BookError(
                f"The browser cannot work out {name}, unless the game has quoted_figures={module!r}."
            )
        return str(_marked(printed(value), value.reads).__html__())
    return str(value.__html__())


def as_first_released(page: Page, value: object) -> object:
    """The same, in a statement of what the original designer wrote, which follows nothing."""
    if isinstance(value, NumberOption):
        value = following(value)
    if not isinstance(value, Quoted) or value.recipe[0] == _OF_THE_BOOK:
        return value
    book = page.book
    return value_of_recipe(
        book, value.recipe, book.house_rules(book.editions.figures_under(book.editions.first))
    )


def can_follow(page: Page, value: Quoted) -> bool:
    return value.recipe[0] != _OF_THE_BOOK and not _missing_function(page, value.recipe)


def _missing_function(page: Page, recipe: Recipe) -> str:
    """The name of any function in a recipe that the browser will not have."""
    module, is_a_function, _ = recipe[0].partition(":")
    shipped = (game.quoted_figures for game in page.book.games.values())
    if is_a_function and recipe[0] != CALCULATED and module not in shipped:
        return str(recipe[0])
    within = (_missing_function(page, each) for each in recipe[1:] if isinstance(each, list))
    return next(filter(None, within), "")
