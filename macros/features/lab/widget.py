"""Compare A with B, as two sets of house rules or two match-ups, or sweep one figure over a range."""

from collections.abc import Iterable
from typing import Any

from macros.features.lab.comparisons import Exact
from macros.features.lab.differences import Differences
from macros.features.lab.exact_sweep import SweepProgress
from macros.features.lab.lab_view import view_of
from macros.features.lab.relevance import case_showing, comparisons_with
from macros.features.lab.set_up import WAYS, SetUp
from macros.features.lab.simulation import FEWEST_RUNS, Simulation, comparisons_in
from macros.features.lab.simulation_run import SimulationRun
from macros.features.lab.sweep import sweepables_of
from macros.features.lab.sweep_form import RANGE, SWEEP_INPUTS, SweepForm
from macros.kit import Book, Choice, Game, Input, Widget
from macros.kit.for_features import Download, RulesInput, merged_inputs
from rules_py.core import ENGLISH, Phrase, RuleError, say, speaking


class Lab(Widget):
    """B and a sweep have the widget's own house rules, which begin as the reader's. A has `a_rules`."""

    heading = Phrase("Compare A with B")
    template = "lab/lab.html"

    vary = Choice(Phrase("Compare"), WAYS)

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        offered = {id: comparisons_in(book)[id] for id in book.names("comparison")}
        own: dict[str, Input[Any]] = {
            "of": Choice(
                Phrase("Measure", meaning="what to measure"), {id: each.words for id, each in offered.items()}
            ),
            "a_rules": RulesInput(book),
        }
        sides = merged_inputs((comparison.inputs for comparison in offered.values()), "The lab")
        settings = (comparison.settings() for comparison in offered.values())
        of_b = {f"b_{name}": input for name, input in sides.items()}
        groups = (sides, of_b, own, *settings, super().inputs_in(book, game), SWEEP_INPUTS)
        return merged_inputs(groups, "The lab")

    def add_parts(self) -> None:
        self.sweep_form, self.run, self.count = SweepForm(self), SimulationRun(self), SweepProgress(self)
        self.set_up = SetUp(self.sweep_form)
        self.differences = Differences(self.set_up)

    def rules_to_read(self) -> Iterable[str]:
        return self.set_up.comparison.follows

    def changed(self, name: str) -> None:
        """A figure takes the lab to where it can be swept, and a new figure has a new range."""
        book, figure = self.visit.book, self.form.values["sweep_figure"]
        is_here = figure in self.sweep_form.figures()
        if name == "sweep_figure" and not is_here and (others := comparisons_with(book, figure)):
            if there := sweepables_of(book, comparisons_in(book)[others[0]]).get(figure):
                self.form.set("of", others[0])
                if case := case_showing(book, figure, *there.usual_range()):
                    self.differences.take_up(case)
        elif name == "of" and not is_here:
            self.sweep_form.clear(*SWEEP_INPUTS)
        if name == "sweep_figure":
            self.sweep_form.clear(*RANGE)

    def validate(self) -> None:
        if self.set_up.way == "sweep":  # which leaves out any setting that the checks refuse
            self.sweep_form.validate()
            return
        for column in self.set_up.columns():
            for name, check in self.set_up.comparison.checks.items():
                with self.form.errors_beside(column.prefix + name):
                    check(column.values, column.rules)

    def advance(self) -> None:
        self.vary = self.set_up.way
        a, b = (column.rules for column in self.set_up.columns())
        compared = [option.rule for option in self.house_rules.options if a[option] != b[option]]
        swept = [self.sweep_form.figure.rule] if self.vary == "sweep" else []
        self.about = tuple(dict.fromkeys(filter(None, (*swept, *compared, *self.set_up.comparison.about))))
        self.run.follow_set_up(self.set_up.experiment())
        self.count.follow_set_up(self.set_up.exact_sweep())

    def arrive(self) -> None:
        self.run.running = isinstance(self.set_up.comparison, Simulation)

    def on_run(self, _: str) -> None:
        self.run.running = self.count.counting = True
        self.on_tick("")

    def on_tick(self, _: str) -> None:
        if self.run.running and (experiment := self.set_up.experiment()):
            self.run.do_a_slice(experiment)
        elif self.count.counting and (exact := self.set_up.exact_sweep()):
            self.count.do_a_slice(exact)

    def on_stop(self, _: str) -> None:
        self.run.running = self.count.counting = False

    def on_draw(self, _: str) -> None:
        self.form.set("seed", self.visit.entropy)
        self.advance()
        self.on_run("")

    def values_for_link(self) -> dict[str, Any]:
        """A run that was stopped early is sent as far as it went."""
        values, done = super().values_for_link(), self.run.tally.runs
        if isinstance(self.set_up.comparison, Simulation) and done and not self.run.running:
            values[self.set_up.comparison.runs] = max(FEWEST_RUNS, done)
        if self.set_up.way == "sweep":
            return values | self.sweep_form.values_for_link()
        return values | dict.fromkeys(SWEEP_INPUTS, "")

    def outcome(self) -> str:
        if work := self.set_up.experiment() or self.set_up.exact_sweep():
            return work.outcome()
        with speaking(ENGLISH):  # a result's words may be a `Phrase`
            return " ".join(str(figure) for point in self.set_up.points() for figure in point)

    def on_export(self, _: str) -> None:
        comparison, name = self.set_up.comparison, f"lab-{self.form.values['of']}"
        if experiment := self.set_up.experiment():
            text = self.run.csv(experiment)
        elif (exact := self.set_up.exact_sweep()) and exact.curves(self.count.counted):
            text = exact.csv(self.count.counted)
        elif isinstance(comparison, Exact) and self.set_up.way != "sweep":
            text = comparison.csv(self.set_up.points())
        else:
            raise RuleError(say("Mend the marked field to see the sweep."))
        name += f"-{self.sweep_form.figure.name}" if self.set_up.way == "sweep" else ""
        self.visit.effects.download = Download(f"{name}.csv", text, "text/csv")

    def view(self) -> dict[str, Any]:
        return view_of(self.set_up, self.differences, self.run, self.count)
