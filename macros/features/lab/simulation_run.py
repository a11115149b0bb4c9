"""Running a simulation in slices, so that the page stays alive."""

import json
from collections.abc import Sequence
from typing import Any

from macros.features.lab.comparisons import Column
from macros.features.lab.findings import Finding, findings, findings_csv, worth_showing
from macros.features.lab.simulation import Simulation
from macros.kit import Again, Part, Remembered
from macros.kit.for_features import root_from
from rules_py.core import ROUNDS, RuleError, Tally, shuffle_for

_FIRST_SLICE = 10
_VOUCHED_FOR = 6  # the runs whose results a link's digest covers


class Experiment:
    """One simulation, as the form sets it up."""

    def __init__(self, simulation: Simulation[Any], columns: Sequence[Column], runs: int, seed: int) -> None:
        self.simulation, self.runs, self.seed = simulation, runs, seed
        self.a, self.b = (simulation.trial(column.values, column.rules) for column in columns)
        counted = [name for name in simulation.inputs if name not in simulation.labels]
        self.conditions = [
            {"seed": seed, "rules": column.rules.changes, "values": [column.values[name] for name in counted]}
            for column in columns
        ]

    def simulate(self, numbers: range) -> Tally:
        return self.simulation.simulate(self.a, self.b, self.seed, numbers)

    def findings(self, tally: Tally) -> list[Finding]:
        return findings(tally, self.simulation.measures(self.a, self.b))

    def outcome(self) -> str:
        sums, headline = self.simulate(range(_VOUCHED_FOR)).sums, self.simulation.measures(self.a, self.b)[0]
        return json.dumps(
            [sums[f"{column} {measure}"] for column in "ab" for measure in (ROUNDS, headline.id)]
        )


class SimulationRun(Part):
    running = Remembered(False)
    tally = Remembered(Tally(), Tally.from_list, Tally.to_list)
    conditions = Remembered[list[Any] | None](None)  # those under which the tally was made

    def keep_up(self, experiment: Experiment | None) -> None:
        """Start again if the set-up has changed, and ask for the next slice if it has not."""
        conditions = experiment.conditions if experiment else []
        if self.conditions not in (None, conditions) or (experiment and self.tally.runs > experiment.runs):
            self.running, self.tally = False, Tally()
        self.conditions = conditions
        if self.running:
            self.visit.effects.again = Again("tick")

    def do_a_slice(self, experiment: Experiment) -> None:
        done, simulation = self.tally.runs, experiment.simulation
        more = min(map(simulation.runs_a_slice, (experiment.a, experiment.b))) if done else _FIRST_SLICE
        tally = experiment.simulate(range(done, min(experiment.runs, done + more)))
        tally.add(self.tally)
        self.tally, self.running = tally, tally.runs < experiment.runs

    def on_stop(self, _: str) -> None:
        self.running = False

    def csv(self, experiment: Experiment) -> str:
        runs = experiment.simulation.runs
        if not self.tally.runs:
            raise RuleError(f"There are no figures yet. Run the {runs} first.")
        return findings_csv(experiment.findings(self.tally), runs, self.tally.runs, experiment.seed)

    def view(self, experiment: Experiment) -> dict[str, Any]:
        tables: dict[str, list[Finding]] = {}
        for row in worth_showing(experiment.findings(self.tally)) if self.tally.runs else ():
            tables.setdefault(row.table, []).append(row)
        return {
            "tables": tables,
            "examples": self._examples(experiment) if tables and not self.running else {},
        }

    def _examples(self, experiment: Experiment) -> dict[str, dict[str, str]]:
        book, root = self.visit.book, root_from(self.visit.page)
        return {
            column.upper(): {
                name: root + experiment.simulation.address(book, trial, shuffle_for(experiment.seed, number))
                for name, number in self.tally.examples(column).items()
            }
            for column, trial in (("a", experiment.a), ("b", experiment.b))
        }
