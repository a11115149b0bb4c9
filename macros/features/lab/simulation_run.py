"""Running a simulation in slices, so that the page stays alive."""

import json
from collections.abc import Sequence
from typing import Any

from macros.features.lab.comparisons import LabColumn
from macros.features.lab.findings import Finding, clearest_change, findings, findings_csv, worth_showing
from macros.features.lab.simulated_sweep import SimulatedSweep
from macros.features.lab.simulation import FEWEST_RUNS, Simulation
from macros.kit import Again, Part, Remembered
from macros.kit.for_features import Tag, root_from
from rules_py.core import RuleError, Tally, say, shuffle_for, simulate

_FIRST_SLICE = 10
_RUNS_IN_OUTCOME = 6  # the runs whose results a link's digest covers


class Experiment:
    """One simulation, as the form sets it up."""

    def __init__(
        self, simulation: Simulation[Any], columns: Sequence[LabColumn], runs: int, seed: int
    ) -> None:
        self.simulation, self.runs, self.seed = simulation, runs, seed
        self.a, self.b = (simulation.trial(column.values, column.rules) for column in columns)
        self.conditions: list[object] = [*map(simulation.conditions, columns), str(seed)]

    def slice_after(self, done: int) -> int:
        return max(1, min(map(self.simulation.runs_a_slice, (self.a, self.b)))) if done else _FIRST_SLICE

    def simulate(self, numbers: range) -> Tally:
        return simulate(self.simulation.play, self.a, self.b, self.seed, numbers)

    def findings(self, tally: Tally) -> list[Finding]:
        return findings(tally, self.simulation.measures(self.a, self.b))

    def csv(self, tally: Tally) -> str:
        return findings_csv(self.findings(tally), self.simulation.runs, tally.runs, self.seed)

    def outcome(self) -> str:
        return self.simulation.outcome(self.a, self.b, self.seed, _RUNS_IN_OUTCOME)


class SimulationRun(Part):
    running = Remembered(False)
    tally = Remembered(Tally(), Tally.from_list, Tally.to_list)
    conditions = Remembered[list[Any] | None](None)  # those under which the tally was made
    set_aside = Remembered[list[Any] | None](None)  # the conditions and tally that a change last replaced
    edition = Remembered("")  # under whose figures the tally was made

    def _worth_keeping(self) -> list[Any] | None:
        return [self.conditions, self.tally.to_list()] if self.tally.runs else self.set_aside

    def follow_set_up(self, experiment: Experiment | SimulatedSweep | None) -> None:
        """Start again if the set-up has changed, and ask for the next slice if it has not.

        A long run survives a slip of the thumb, since it comes back when its set-up does.
        """
        conditions, most = (experiment.conditions, experiment.runs) if experiment else ([], 0)
        if self.edition not in ("", today := json.dumps(self.visit.book.editions.today)):
            self.tally, self.set_aside, self.running = Tally(), None, False
        self.edition, earlier = today, self.set_aside
        if self.conditions not in (None, conditions) or self.tally.runs > most:
            self.set_aside, self.running, self.tally = self._worth_keeping(), False, Tally()
        if earlier and earlier[0] == conditions and not self.tally.runs:
            tally = Tally.from_list(earlier[1])
            self.tally = tally if tally.runs <= most else Tally()
        self.conditions, self.running = conditions, self.running and self.tally.runs < most
        if self.running:
            self.visit.effects.again = Again("tick")

    def do_a_slice(self, experiment: Experiment | SimulatedSweep) -> None:
        done = self.tally.runs
        tally = experiment.simulate(range(done, min(experiment.runs, done + experiment.slice_after(done))))
        tally.add(self.tally)
        self.tally, self.running = tally, tally.runs < experiment.runs

    def csv(self, experiment: Experiment | SimulatedSweep) -> str:
        if self.tally.runs < FEWEST_RUNS:
            raise RuleError(
                say("There are no figures yet. Run the {runs} first.", runs=experiment.simulation.runs)
            )
        return experiment.csv(self.tally)

    def view(self, experiment: Experiment) -> dict[str, Any]:
        tables: dict[str, list[Finding]] = {}
        for row in worth_showing(experiment.findings(self.tally)) if self.tally.runs else ():
            tables.setdefault(row.table, []).append(row)
        return {
            "tables": tables,
            "clearest": clearest_change([row for rows in tables.values() for row in rows]),
            "examples": self._examples(experiment) if tables and not self.running else {},
        }

    def _examples(self, experiment: Experiment) -> dict[str, dict[str, Tag]]:
        book, root, address = self.visit.book, root_from(self.visit.page), experiment.simulation.address
        return {
            column.upper(): {
                name: Tag(
                    "a",
                    href=root + address(book, trial, shuffle_for(experiment.seed, number)),
                    data_example=name,
                )
                for name, number in self.tally.examples(column).items()
            }
            for column, trial in (("a", experiment.a), ("b", experiment.b))
        }
