"""Compare A with B: two sets of house rules, or two match-ups."""

from collections.abc import Iterable
from typing import Any

from macros.features.lab.comparisons import Column, Comparison, Exact, Point, line
from macros.features.lab.rules_of_a import RulesOfA
from macros.features.lab.simulation import Simulation, comparisons_in
from macros.features.lab.simulation_run import Experiment, SimulationRun
from macros.kit import Book, Choice, Game, Input, Widget
from macros.kit.for_features import Download, RulesInput, described, merged_inputs


class Lab(Widget):
    """B has the widget's own house rules, which begin as the reader's. A has those in `a_rules`."""

    heading = "Compare A with B"
    template = "lab/lab.html"

    vary = Choice("A and B differ in", {"rules": "House rules", "sides": "Who is trying"})

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        offered = {id: comparisons_in(book)[id] for id in book.names("comparison")}
        own: dict[str, Input[Any]] = {
            "of": Choice("Measure", {id: each.words for id, each in offered.items()}),
            "a_rules": RulesInput(book),
        }
        sides = merged_inputs((comparison.inputs for comparison in offered.values()), "The lab")
        settings = (comparison.settings() for comparison in offered.values())
        of_b = {f"b_{name}": input for name, input in sides.items()}
        return merged_inputs((sides, of_b, own, *settings, super().inputs_in(book, game)), "The lab")

    def add_parts(self) -> None:
        self._comparisons = comparisons_in(self.visit.book)
        self.rules_of_a, self.run = RulesOfA(self), SimulationRun(self)

    @property
    def comparison(self) -> Comparison:
        return self._comparisons[self.form.values["of"]]

    def followed(self) -> Iterable[str]:
        return self.comparison.follows

    def _only_difference(self) -> str | None:
        """With no house rules A and B can differ only in who is trying, and the other way about."""
        if not self.house_rules.options:
            return "sides"
        return None if self.comparison.inputs else "rules"

    def columns(self) -> list[Column]:
        pairs = [("", self.rules), ("b_", self.rules)]
        if (self._only_difference() or self.vary) == "rules":
            pairs = [("", self.rules_of_a.rules), ("", self.rules)]
        names, options = self.comparison.inputs, self.house_rules.options
        return [
            Column(prefix, {name: self.form.values[prefix + name] for name in names}, rules.only(options))
            for prefix, rules in pairs
        ]

    def experiment(self) -> Experiment | None:
        if not isinstance(simulation := self.comparison, Simulation):
            return None
        return Experiment(
            simulation, self.columns(), self.form.values[simulation.runs], self.form.values["seed"]
        )

    def points(self) -> list[Point]:
        return (
            self.comparison.points(self.columns(), self.form.values)
            if isinstance(self.comparison, Exact)
            else []
        )

    def validate(self) -> None:
        for column in self.columns():
            for name, check in self.comparison.checks.items():
                with self.form.errors_beside(column.prefix + name):
                    check(column.values, column.rules)

    def advance(self) -> None:
        self.vary = self._only_difference() or self.vary
        a, b = (column.rules for column in self.columns())
        compared = (option.rule for option in self.house_rules.options if a[option] != b[option])
        self.about = tuple(dict.fromkeys((*compared, *self.comparison.about)))
        self.run.keep_up(self.experiment())

    def arrive(self) -> None:
        self.run.running = isinstance(self.comparison, Simulation)

    def on_run(self, _: str) -> None:
        self.arrive()
        self.on_tick("")

    def on_tick(self, _: str) -> None:
        if self.run.running and (experiment := self.experiment()):
            self.run.do_a_slice(experiment)

    def on_draw(self, _: str) -> None:
        self.form.set("seed", self.visit.entropy)
        self.advance()
        self.on_run("")

    def values_for_link(self) -> dict[str, Any]:
        """A run that was stopped early is sent as far as it went."""
        values, done = super().values_for_link(), self.run.tally.runs
        if isinstance(self.comparison, Simulation) and done and not self.run.running:
            values[self.comparison.runs] = done
        return values

    def outcome(self) -> str:
        if experiment := self.experiment():
            return experiment.outcome()
        return " ".join(str(figure) for point in self.points() for figure in point)

    def on_export(self, _: str) -> None:
        comparison, experiment = self.comparison, self.experiment()
        text = comparison.csv(self.points()) if isinstance(comparison, Exact) else ""
        text = self.run.csv(experiment) if experiment else text
        self.visit.effects.download = Download(f"lab-{self.form.values['of']}.csv", text, "text/csv")

    def view(self) -> dict[str, Any]:
        experiment = self.experiment()
        return {
            "comparison": self.comparison,
            "can_vary": not self._only_difference(),
            "changed": [described(column.rules, self.house_rules.options) for column in self.columns()],
            "experiment": experiment,
            "points": self.points(),
            "line": line,
            **(self.run.view(experiment) if experiment else {}),
        }
