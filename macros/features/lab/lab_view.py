"""What the lab's templates need."""

from typing import Any

from macros.features.lab.comparisons import LabColumn, Point
from macros.features.lab.curves import Curve, left_out_in_words
from macros.features.lab.differences import Differences
from macros.features.lab.exact_sweep import SweepProgress
from macros.features.lab.relevance import comparisons_with
from macros.features.lab.set_up import WAYS, SetUp
from macros.features.lab.simulated_sweep import SimulatedSweep
from macros.features.lab.simulation import FEWEST_RUNS, Simulation, comparisons_in
from macros.features.lab.simulation_run import Experiment, SimulationRun
from macros.features.lab.sweep import Sweep
from macros.features.lab.sweep_chart import SweepChart
from macros.kit import Book
from macros.kit.for_features import described
from rules_py.core import DEFAULT_RULES, RuleError, listed, say


def view_of(lab: SetUp, differences: Differences, run: SimulationRun, count: SweepProgress) -> dict[str, Any]:
    comparison, columns, experiment, sweep = lab.comparison, lab.columns(), lab.experiment(), lab.sweep()
    swept = lab.sweep_form.figure.name if lab.way == "sweep" else ""
    options = [option for option in lab.house_rules.options if option.name != swept]
    read, trials = differences.read(), []
    if isinstance(comparison, Simulation):
        trials = [_trial(comparison, column) for column in columns]
    differing = differences.between_a_and_b()
    unread = {option.name: option.label for option in differing if option not in read}
    if sweep and sweep.changes_nothing():
        unread = {swept: sweep.figure.label}
    return {
        "comparison": comparison,
        "measures": _comparisons_by_game(lab.visit.book),
        "ways": {way: WAYS[way] for way in lab.ways()},
        "swept": swept,
        "trials": trials,
        "options": options,
        "read": read,
        "changed": [described(column.rules, options) for column in columns],
        "differing": differing,
        "unread": listed((say("“{text}”", text=label) for label in unread.values()), "and") if unread else "",
        "only_unread": len(unread) >= len(differing),
        "shown_elsewhere": next((name for name in unread if comparisons_with(lab.visit.book, name)), ""),
        "experiment": experiment,
        "points": lab.points(),
        "line": _line,
        "found": _sweep_results(lab, sweep, run, count) if sweep else None,
        **(run.view(experiment) if isinstance(experiment, Experiment) else {}),
    }


def _line(points: list[Point], column: str) -> str:
    """One column's chances, as an SVG path in a box 100 each way."""
    step = 100 / (len(points) - 1)
    heights = (100 - 100 * float(getattr(point, column)) for point in points)
    return "M" + "L".join(f"{place * step:.1f} {height:.1f}" for place, height in enumerate(heights))


def _trial(simulation: Simulation[Any], column: LabColumn) -> Any:
    """The trial that a column's fields are drawn from, which is the usual one if the rules refuse its own."""
    try:
        return simulation.trial(column.values, column.rules)
    except RuleError:
        usual = {name: input.default for name, input in simulation.inputs.items()}
        return simulation.trial(usual, DEFAULT_RULES)


def _comparisons_by_game(book: Book) -> dict[str, dict[str, str]]:
    """Each comparison, under its game's title."""
    offered = comparisons_in(book)
    return {
        game.title: {id: offered[id].words for id in game.lab} for game in book.games.values() if game.lab
    }


def _sweep_results(lab: SetUp, sweep: Sweep, run: SimulationRun, count: SweepProgress) -> dict[str, Any]:
    curves: list[Curve] = []
    refusals: dict[int, str] = {}
    if exact := lab.exact_sweep():
        curves, refusals = exact.curves(count.counted), exact.refusals(count.counted)
    elif isinstance(sweep.comparison, Simulation):
        played = SimulatedSweep(sweep.comparison, sweep)
        refusals = played.refusals
        curves = played.curves(run.tally) if run.tally.runs >= FEWEST_RUNS else []
    charted = lab.sweep_form.charted(curves) if curves else []
    measures: dict[str, dict[str, str]] = {}
    for curve in curves:
        measures.setdefault(curve.table, {})[curve.id] = curve.words
    return {
        "sweep": sweep,
        "measures": measures,
        "charts": [(curve, SweepChart(curve, sweep.settings)) for curve in charted],
        "in_table": curves if exact else charted,
        "is_flat": bool(curves)
        and len(count.counted) == len(sweep.settings)
        and not any(curve.spread or curve.is_noise is not None for curve in curves),
        "left_out": left_out_in_words(refusals),
    }
