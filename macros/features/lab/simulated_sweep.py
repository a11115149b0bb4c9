"""Playing a simulation at each setting of a sweep. Every setting has the same shuffles."""

from typing import Any

from macros.features.lab.curves import Curve, Reading
from macros.features.lab.findings import Finding
from macros.features.lab.simulation import Simulation
from macros.features.lab.sweep import Sweep
from macros.kit.for_features import spreadsheet
from rules_py.core import ROUNDS, RuleError, Tally, simulate_each

_RUNS_IN_OUTCOME = 3  # the runs, at each end, whose results a link's digest covers


class SimulatedSweep:
    """A slice plays a few runs at every setting, so the whole chart appears at once and then sharpens."""

    def __init__(self, simulation: Simulation[Any], sweep: Sweep) -> None:
        self.simulation, self.sweep = simulation, sweep
        self.runs, self.seed = sweep.shared[simulation.runs], sweep.shared["seed"]
        self.conditions = [*sweep.conditions(), str(self.seed)]
        self.refusals: dict[int, str] = {}
        self.settings: list[int] = []
        self.trials: list[Any] = []
        for setting in sweep.settings:
            column = sweep.column(setting)
            try:
                simulation.check(column)
                self.trials.append(simulation.trial(column.values, column.rules))
                self.settings.append(setting)
            except RuleError as error:
                self.refusals[setting] = str(error)

    def slice_after(self, done: int) -> int:
        """How many runs the next slice has: as much work as one of A and B, and half for the first."""
        most = min(map(self.simulation.runs_a_slice, self.trials))
        return max(1, most * (2 if done else 1) // len(self.trials))

    def simulate(self, numbers: range) -> Tally:
        return simulate_each(self.simulation.play, self.trials, self.seed, numbers)

    def curves(self, tally: Tally, *, all_measures: bool = False) -> list[Curve]:
        """A curve for each measure. Those that never came about are left out, unless all are asked for."""
        places, curves = [str(place) for place in range(len(self.trials))], []
        for measure in self.simulation.measures(self.trials[0], self.trials[-1]):
            needed = measure.only_with
            if needed and not all_measures and not any(tally.sums[f"{place} {needed}"] for place in places):
                continue
            found = [tally.estimate(place, measure.id) for place in places]
            ends = Finding(*measure, found[0], found[-1], tally.estimate("d", measure.id))
            readings = {
                setting: Reading(estimate, ends.printed(estimate), ends.interval(estimate))
                for setting, estimate in zip(self.settings, found, strict=True)
            }
            curves.append(Curve(*measure[:3], readings, measure.id != ROUNDS, ends.change.is_noise))
        return curves

    def csv(self, tally: Tally) -> str:
        rows = (
            [setting, curve.words, *(round(figure, 4) for figure in reading.estimate), tally.runs, self.seed]
            for curve in self.curves(tally, all_measures=True)
            for setting, reading in curve.readings.items()
        )
        heads = [self.sweep.figure.name, "measure", "value", "low", "high", self.simulation.runs, "seed"]
        return spreadsheet(heads, rows)

    def outcome(self) -> str:
        return self.simulation.outcome(self.trials[0], self.trials[-1], self.seed, _RUNS_IN_OUTCOME)
