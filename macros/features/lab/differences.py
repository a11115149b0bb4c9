"""Telling the reader when what they vary plays no part, and taking them to where it does."""

from typing import Any

from macros.features.lab.relevance import Case, case_showing, options_read
from macros.features.lab.set_up import SetUp
from macros.features.lab.simulation import comparisons_in
from macros.kit import Part, say
from rules_py.core import Option, RuleError


class Differences(Part):
    def __init__(self, set_up: SetUp) -> None:
        super().__init__(set_up)
        self._set_up = set_up

    def read(self) -> list[Option[Any]]:
        """The house rules that either column may read, or either end of a sweep."""
        lab, book = self._set_up, self.visit.book
        columns = sweep.ends() if (sweep := lab.sweep()) else lab.columns()
        found = (options_read(book, lab.comparison, column, self.form.values) for column in columns)
        return list(dict.fromkeys(option for each in found for option in each))

    def between_a_and_b(self) -> list[Option[Any]]:
        """Every house rule in which A and B differ, whether or not the comparison follows it."""
        if self._set_up.way != "rules":
            return []
        a, b = self.form.values["a_rules"], self.rules
        options = (self.visit.book.options[name] for name in {**a.changes, **b.changes})
        return [option for option in options if a[option] != b[option]]

    def on_show_case(self, name: str) -> None:
        lab, book = self._set_up, self.visit.book
        if (sweep := lab.sweep()) and sweep.figure.name == name:
            settings = sweep.settings[0], sweep.settings[-1]
        elif (option := book.options.get(name)) and option in self.between_a_and_b():
            settings = self.form.values["a_rules"][option], lab.rules[option]
        else:  # it was pressed on a picture that has gone
            return
        if not (case := case_showing(book, name, *settings, first=self.form.values["of"])):
            raise RuleError(
                say("Nothing in the lab shows that change. It will have to be tried at the table.")
            )
        self.visit.name_step(say("Replaced the set-up."))
        comparison = comparisons_in(book)[case.of]
        for other, input in comparison.inputs.items():
            self.form.set(other, input.default)
        if sweep:
            self.form.set("sweep_figure", name)
        self.take_up(case)

    def take_up(self, case: Case) -> None:
        book, a = self.visit.book, self.form.values["a_rules"]
        for name, value in {"of": case.of, **case.inputs}.items():
            self.form.set(name, value)
        if case.rules:
            self.form.set("a_rules", book.house_rules({**a.changes, **case.rules}))
            self.house_rules.hold(book.house_rules({**self.rules.changes, **case.rules}))
