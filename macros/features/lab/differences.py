"""Telling the reader when what they vary plays no part, and taking them to where it does."""

from typing import TYPE_CHECKING, Any

from macros.features.lab.relevance import Case, case_showing, options_read
from macros.features.lab.simulation import comparisons_in
from macros.kit import Part
from rules_py.core import Option, RuleError

if TYPE_CHECKING:
    from macros.features.lab.widget import Lab


class Differences(Part):
    widget: "Lab"

    def read(self) -> list[Option[Any]]:
        """The house rules that either column may read, or either end of a sweep."""
        lab, book = self.widget, self.visit.book
        columns = sweep.ends() if (sweep := lab.sweep()) else lab.columns()
        found = (options_read(book, lab.comparison, column, self.form.values) for column in columns)
        return list(dict.fromkeys(option for each in found for option in each))

    def between_a_and_b(self) -> list[Option[Any]]:
        """Every house rule in which A and B differ, whether or not the comparison follows it."""
        if self.widget.way != "rules":
            return []
        a, b = self.widget.rules_of_a.rules, self.widget.rules
        options = (self.visit.book.options[name] for name in {**a.changes, **b.changes})
        return [option for option in options if a[option] != b[option]]

    def on_show_case(self, name: str) -> None:
        lab, book = self.widget, self.visit.book
        if (sweep := lab.sweep()) and sweep.figure.name == name:
            settings = sweep.settings[0], sweep.settings[-1]
        elif (option := book.options.get(name)) and option in self.between_a_and_b():
            settings = lab.rules_of_a.rules[option], lab.rules[option]
        else:  # it was pressed on a picture that has gone
            return
        if not (case := case_showing(book, name, *settings, first=self.form.values["of"])):
            raise RuleError("Nothing in the lab shows that change. It will have to be tried at the table.")
        lab.undo.keep("undo", "The set-up was replaced.", state=True)
        comparison = comparisons_in(book)[case.of]
        for other, input in comparison.inputs.items():
            self.form.set(other, input.default)
        if sweep:
            self.form.set("sweep_figure", name)
        self.take_up(case)

    def take_up(self, case: Case) -> None:
        lab, book = self.widget, self.visit.book
        for name, value in {"of": case.of, **case.inputs}.items():
            self.form.set(name, value)
        if case.rules:
            self.form.set("a_rules", book.house_rules({**lab.rules_of_a.rules.changes, **case.rules}))
            lab.house_rules.hold(book.house_rules({**lab.rules.changes, **case.rules}))
