"""Quoting a figure so that it follows the reader's house rules. To a page, it is a plain number or text."""

import json
from collections.abc import Callable
from fractions import Fraction
from inspect import signature
from typing import Any

from markupsafe import Markup

from macros.kit import BookError, percent
from macros.kit._following import Recipe, worked_out
from macros.kit.pages._page import Page
from rules_py.core import DEFAULT_RULES, NumberOption

_PLAIN = (str, int, float, type(None))


class Quoted:
    recipe: Recipe

    def __html__(self) -> Markup:
        plain = int(self) if isinstance(self, int) else str.__str__(self)
        return Markup('<span data-figure="{}">{}</span>').format(json.dumps(self.recipe), plain)


class _Number(Quoted, int):
    pass


class _Text(Quoted, str):
    pass


class _Chance(Fraction):
    """A chance whose percentage follows the reader's house rules, by that recipe."""

    recipe: Recipe


def quoted_chance(chance: Fraction, recipe: Recipe) -> Fraction:
    made = _Chance(chance)
    made.recipe = recipe
    return made


def quoted_percent(chance: Fraction | float) -> Any:
    return _quoted(percent(chance), chance.recipe) if isinstance(chance, _Chance) else percent(chance)


def _quoted(value: object, recipe: Recipe) -> Any:
    if not isinstance(value, str | int):
        raise BookError(f"{recipe[0]} gives a {type(value).__name__}. Give a whole number, or text.")
    made = _Number(value) if isinstance(value, int) else _Text(value)
    made.recipe = recipe
    return made


def following(source: NumberOption | Callable[..., int | str]) -> Any:
    """A figure for a page to quote; or, given a function that takes the rules first, one that gives such."""
    if isinstance(source, NumberOption):
        return _quoted(source.default, [source.name])
    name = f"{source.__module__}:{source.__name__}"

    def quote(*arguments: object, **named: object) -> Any:
        bound = signature(source).bind(DEFAULT_RULES, *arguments, **named)
        bound.apply_defaults()
        if not all(isinstance(each, _PLAIN) for each in bound.args[1:]):
            raise BookError(f"{source.__name__} can be given only numbers and text.")
        given = (each.recipe if isinstance(each, Quoted) else each for each in bound.args[1:])
        return _quoted(source(*bound.args), [name, *given])

    return quote


def figure(page: Page, name: str) -> Any:
    """Any house rule that is a number, by its name."""
    if not isinstance(option := page.book.options.get(name), NumberOption):
        raise BookError(f"There is no figure called {name!r} among the house rules.")
    return following(option)


def as_printed(page: Page, value: object) -> object:
    """What a page prints for `{{ value }}`."""
    if isinstance(value, NumberOption):
        value = following(value)
    if not isinstance(value, Quoted):
        return value
    _check(page, value.recipe)
    return str(value.__html__())


def as_first_released(page: Page, value: object) -> object:
    """The same, in a statement of what the original designer wrote, which follows nothing."""
    if isinstance(value, NumberOption):
        value = following(value)
    if not isinstance(value, Quoted):
        return value
    book = page.book
    return worked_out(book, value.recipe, book.house_rules(book.editions.figures_under(book.editions.first)))


def _check(page: Page, recipe: Recipe) -> None:
    module, is_a_function, name = recipe[0].partition(":")
    if is_a_function and module not in (game.quoted_figures for game in page.book.games.values()):
        raise BookError(f"The browser cannot work out {name}, unless the game has quoted_figures={module!r}.")
    for each in recipe[1:]:
        if isinstance(each, list):
            _check(page, each)
