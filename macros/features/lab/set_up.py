"""What the lab's fields ask for: two columns, or a sweep. The house rules of A are in fields named `a_`."""

from macros.features.lab.comparisons import Comparison, Exact, LabColumn, Point
from macros.features.lab.exact_sweep import ExactSweep
from macros.features.lab.simulated_sweep import SimulatedSweep
from macros.features.lab.simulation import Simulation
from macros.features.lab.simulation_run import Experiment
from macros.features.lab.sweep import Sweep
from macros.features.lab.sweep_form import SweepForm
from macros.kit import LiveField, Part
from macros.kit.for_features import option_field
from rules_py.core import Phrase

WAYS = {
    "rules": Phrase("Two sets of house rules"),
    "sides": Phrase("Who is trying"),
    "sweep": Phrase("One figure, over a range"),
}


class SetUp(Part):
    def __init__(self, sweep_form: SweepForm) -> None:
        super().__init__(sweep_form)
        self.sweep_form = sweep_form

    def live_field(self, name: str) -> LiveField | None:
        for option in self.house_rules.options:
            if name == f"a_{option.name}":
                rules = self.form.values["a_rules"]
                return option_field(self.visit.book, option, rules, lambda new: self.form.set("a_rules", new))
        return None

    @property
    def comparison(self) -> Comparison:
        return self.sweep_form.comparison

    def ways(self) -> list[str]:
        """What `vary` may be. With no house rules A and B can differ only in who is trying, and so on."""
        options, figures = self.house_rules.options, self.sweep_form.figures()
        possible = {"rules": options, "sides": self.comparison.inputs or not options, "sweep": figures}
        return [way for way, can_be in possible.items() if can_be]

    @property
    def way(self) -> str:
        ways = self.ways()
        return str(self.form.values["vary"]) if self.form.values["vary"] in ways else ways[0]

    def columns(self) -> list[LabColumn]:
        """A and B. In a sweep, both are what stays the same."""
        way = self.way
        a = self.form.values["a_rules"] if way == "rules" else self.rules
        names, options = self.comparison.inputs, self.house_rules.options
        return [
            LabColumn(prefix, {name: self.form.values[prefix + name] for name in names}, rules.only(options))
            for prefix, rules in (("", a), ("b_" if way == "sides" else "", self.rules))
        ]

    def sweep(self) -> Sweep | None:
        return self.sweep_form.sweep(self.columns()[0]) if self.way == "sweep" else None

    def exact_sweep(self) -> ExactSweep | None:
        if isinstance(self.comparison, Exact) and (sweep := self.sweep()):
            return ExactSweep(self.comparison, sweep)
        return None

    def experiment(self) -> Experiment | SimulatedSweep | None:
        """What there is to play, if anything."""
        if not isinstance(simulation := self.comparison, Simulation):
            return None
        if self.way != "sweep":
            values = self.form.values
            return Experiment(simulation, self.columns(), values[simulation.runs], values["seed"])
        sweep = self.sweep()
        swept = SimulatedSweep(simulation, sweep) if sweep else None
        return swept if swept and swept.trials else None

    def points(self) -> list[Point]:
        if isinstance(self.comparison, Exact) and self.way != "sweep":
            return self.comparison.points(self.columns(), self.form.values)
        return []
