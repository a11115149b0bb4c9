"""Figures that a page quotes, worked out again under the reader's house rules.

A recipe is a list: a house rule's name alone, or `"module:function"` and what it takes after the rules. Any
of those that is itself a list is a recipe.
"""

import json
from collections.abc import Mapping
from typing import Any

from macros.kit._book import Book
from macros.kit._form import Form
from macros.kit._game import load
from rules_py.core import Rules, spoken

IN_SETUP = "page-figures"

Recipe = list[Any]


def value_of_recipe(book: Book, recipe: Recipe, rules: Rules) -> Any:
    name, *given = recipe
    if name in book.options:
        return rules[book.options[name]]
    return load(name)(
        rules, *(value_of_recipe(book, each, rules) if isinstance(each, list) else each for each in given)
    )


def printed(value: object) -> str:
    """What a recipe came to, with the language's decimal point."""
    return f"{value}".replace(".", spoken().point) if isinstance(value, float) else f"{value}"


def inputs_from_recipes(
    book: Book, form: Form, setup: Mapping[str, str], rules: Rules, last: Mapping[str, Any] | None
) -> dict[str, Any]:
    """An input that the page set to one of the book's figures follows it, until the reader sets it.

    It gives the value of each input that still follows, to be passed as `last` next time.
    """
    recipes, following = json.loads(setup[IN_SETUP]), {}
    if last is None:
        last = {name: form.inputs[name].read(setup[name]) for name in recipes}
    for name, value in last.items():
        if name in recipes and name not in form.typed and form.values[name] == value:
            now, limit = value_of_recipe(book, recipes[name], rules), form.limit(name)
            form.values[name] = following[name] = limit.clamp(now) if limit else now
    return following
