"""Working out a page's figures again. Besides the kit's recipes, there are some that only the text has."""

import json
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup, escape

from macros.features.builder.sheet import sheet_of
from macros.features.prose import arithmetic  # noqa: F401 (recipes name it, so the browser needs it)
from macros.kit import Widget, percent, say
from macros.kit.for_features import Recipe, described, in_sentences, printed, value_of_recipe
from rules_py.core import DEFAULT_RULES, ChoiceOption, RuleError, Rules, character_from, json_files


class Prose(Widget):
    heading = ""
    template = "prose/prose.html"

    def rules_to_read(self) -> Iterable[str]:
        return self.rules.changes

    def on_figures(self, recipes: str) -> None:
        """The answer has, for each recipe, the HTML to show in its place, or None where the book's stands."""
        self.visit.effects.figures = [self._if_changed(recipe) for recipe in json.loads(recipes)]

    def _if_changed(self, recipe: Recipe) -> str | None:
        try:
            theirs = self._drawn(recipe, self.rules)
        except RuleError:  # under their rules there is no such figure
            return "—"
        return None if theirs == self._drawn(recipe, DEFAULT_RULES) else theirs

    def _drawn(self, recipe: Recipe, rules: Rules) -> Markup:
        book, page = self.visit.book, self.visit.page
        match recipe:
            case ["of-rule", rule]:
                choices: list[Any] = [
                    option for option in book.options_of([rule]) if isinstance(option, ChoiceOption)
                ]
                return book.render("prose/of_rule.html", page=page, changed=described(rules, choices))
            case ["of-choices", *names]:
                return escape(in_sentences(described(rules, [book.options[name] for name in names])))
            case ["of-sheet", file, blank]:
                who = character_from(json_files.parse(file), book.characters)
                sheet = sheet_of(who, rules, book, page, blank=blank)
                return book.render("prose/sheet.html", page=page, sheet=sheet)
            case ["of-roll", roller, inputs, band]:
                roll = book.widgets[roller].roll  # a book that has no roller is sent none of its code
                values = {name: roll.inputs[name].read(text) for name, text in inputs.items()}
                return escape(percent(roll.chance(values, rules, band)))
            case ["of-the-book", text, *reads]:
                if rules.changes.keys().isdisjoint(reads):
                    return escape(text)
                return Markup("{} <small>{}</small>").format(text, say("(by the book’s rules)"))
        return escape(printed(value_of_recipe(book, recipe, rules)))

    def outcome(self) -> str:
        return ""
