"""Figures that a page quotes, worked out again under the reader's house rules.

A recipe is a list: a house rule's name alone, or `"module:function"` and what it takes after the rules. Any
of those that is itself a list is a recipe.
"""

import json
from typing import Any

from macros.kit._book import Book
from macros.kit._game import load
from macros.kit._part import Part
from macros.kit._remembered import Remembered
from rules_py.core import Rules

IN_SETUP = "page-figures"

Recipe = list[Any]


def worked_out(book: Book, recipe: Recipe, rules: Rules) -> Any:
    name, *given = recipe
    if name in book.options:
        return rules[book.options[name]]
    return load(name)(
        rules, *(worked_out(book, each, rules) if isinstance(each, list) else each for each in given)
    )


class FollowingInputs(Part):
    """An input that the page set to one of the book's figures follows it, until the reader sets it."""

    followed_to = Remembered[dict[str, Any] | None](None)  # the value of each input that still follows

    def let_go(self) -> None:
        self.followed_to = {}

    def follow(self) -> None:
        widget, form = self.widget, self.form
        if IN_SETUP not in widget.setup or widget.is_under_way():
            return
        recipes, last = json.loads(widget.setup[IN_SETUP]), self.followed_to
        if last is None:
            last = {name: form.inputs[name].read(widget.setup[name]) for name in recipes}
        self.followed_to = {}
        for name, value in last.items():
            if name in recipes and name not in form.typed and form.values[name] == value:
                now, limit = worked_out(self.visit.book, recipes[name], widget.rules), form.limit(name)
                form.values[name] = self.followed_to[name] = limit.clamp(now) if limit else now
