"""`rulebook simulate`."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool
from typing import Any

import click

from macros.features.lab import Comparison, Simulation
from macros.features.lab.comparisons import Exact, LabColumn
from macros.features.lab.curves import left_out_in_words
from macros.features.lab.exact_sweep import ExactSweep
from macros.features.lab.relevance import Case, options_read
from macros.features.lab.simulated_sweep import SimulatedSweep
from macros.features.lab.simulation import comparisons_in
from macros.features.lab.simulation_run import Experiment
from macros.features.lab.sweep import MOST_SETTINGS, Sweep, sweepables_of
from macros.kit import Number
from rules_py.core import SEED, RuleError, Tally, listed, one_of, simulate_each
from rules_py.core import simulate as play_runs
from site_build.cli.lab_settings import case_for, inputs_from, range_in, sweep_in
from site_build.cli.lab_tables import curves_table, findings_table, odds_table
from site_build.cli.options import current_book, current_folder, named_values, without_folder, write_out

_SLICE = 100  # runs, among all the columns


def _simulations() -> dict[str, Simulation[Any]]:
    offered = comparisons_in(current_book())
    return {id: each for id, each in offered.items() if isinstance(each, Simulation)}


class _Simulate(click.Command):
    """A command whose flag for the number of runs is named by the game, and so is added late."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        arguments = without_folder(context, arguments)
        if current_folder() and not current_book().contents.owners["comparison"]:
            raise click.ClickException("This book has nothing to compare, since no game.yml declares a roll.")
        offered, simulations = comparisons_in(current_book()), list(_simulations().values())
        if not offered:
            raise click.ClickException("This book has nothing to compare. Give its Game a `lab`.")
        self.params = [each for each in self.params if each.name != "runs"]
        self.epilog = f"A COMPARISON is {listed(offered)}."
        if simulations:
            runs = simulations[0].settings()[simulations[0].runs]
            assert isinstance(runs, Number)
            flag = click.Option(
                [*dict.fromkeys(f"--{each.runs}" for each in simulations), "runs"],
                type=click.IntRange(runs.limit.low, runs.limit.high),
                default=runs.default,
                show_default=True,
                help="How many of each.",
            )
            self.params.append(flag)
            self.epilog += f"\n\nA SIDE is settings with commas between, {simulations[0].settings_help}"
        return super().parse_args(context, arguments)


@contextmanager
def _errors_about(flag: str) -> Iterator[None]:
    """Report a `RuleError` as a bad value for this flag."""
    try:
        yield
    except RuleError as error:
        raise click.BadParameter(str(error), param_hint=f"'{flag}'") from error


def _settings_option(flag: str, help: str) -> Callable[[Any], Any]:
    return click.option(flag, metavar="NAME=VALUE", multiple=True, help=f"{help} May be repeated.")


@click.command(cls=_Simulate)
@click.option("--of", metavar="COMPARISON", help="What to measure. [default: the first that is simulated]")
@click.option(
    "--sweep",
    metavar="NAME=FROM..TO[:STEP]",
    help=f"Measure at up to {MOST_SETTINGS} settings of one house rule or input, in place of A and B.",
)
@click.option("--side", metavar="SIDE", help="The first side.")
@click.option("--rival", metavar="SIDE", help="The second side.")
@click.option("--b-side", metavar="SIDE", help="The first side in B, if it differs.")
@click.option("--b-rival", metavar="SIDE", help="The second side in B, if it differs.")
@_settings_option("--set", "One of the lab's inputs.")
@_settings_option("--b-set", "An input in B, if it differs.")
@_settings_option("--rule", "A house rule in both, or throughout a sweep.")
@_settings_option("--a-rule", "A house rule in A.")
@_settings_option("--b-rule", "A house rule in B.")
@click.option("--seed", type=click.IntRange(SEED.low, SEED.high), default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), help="How many processes. [default: one to a core]")
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as the lab exports it.")
def simulate(of: str | None, sweep: str | None, jobs: int | None, as_csv: bool, **flags: Any) -> None:
    """Compare A with B on the same luck, or sweep one figure over a range, as the lab does.

    For a folder of Markdown with a game.yml, name the folder first.
    """
    book = current_book()
    offered = comparisons_in(book)
    with _errors_about("--of"):
        chosen = next(iter(_simulations() or offered)) if of is None else one_of(offered, of, "A comparison")
    with _errors_about("--sweep"):
        name, typed_range = ("", "") if sweep is None else sweep_in(book, sweep)
        case = case_for(book, name, chosen, may_move=of is None) if name else Case(chosen, {}, {})
    comparison = offered[case.of]
    a, b, shared = _columns(comparison, case, flags)
    try:
        if not name:
            write_out(_compared(comparison, (a, b), shared, jobs, as_csv))
            return
        _refuse_a_and_b(flags)
        figure = sweepables_of(book, comparison)[name]
        with _errors_about("--sweep"):
            settings = range_in(typed_range, figure)
        write_out(_swept(Sweep(book, comparison, figure, settings, a, shared), jobs, as_csv))
    except RuleError as error:
        raise click.UsageError(str(error)) from error


def _columns(
    comparison: Comparison, case: Case, flags: dict[str, Any]
) -> tuple[LabColumn, LabColumn, dict[str, Any]]:
    """A, B, and the settings that they share."""
    book = current_book()
    values = {name: input.default for name, input in comparison.inputs.items()} | dict(case.inputs)
    if isinstance(comparison, Simulation):
        values |= {comparison.runs: flags["runs"], "seed": flags["seed"]}
    with _errors_about("--rule"):
        in_both = book.house_rules({**case.rules, **named_values(flags["rule"])}).changes
    columns = []
    for column, prefix in (("a", ""), ("b", "b_")):
        for place, side in enumerate(("side", "rival")):
            if (text := flags[prefix + side]) is not None:
                with _errors_about(f"--{prefix.replace('_', '-')}{side}"):
                    if not isinstance(comparison, Simulation):
                        raise RuleError(f"“{comparison.words}” has no sides. Give its inputs with --set.")
                    values |= comparison.values_from(named_values((text,)), place)
        with _errors_about(f"--{prefix.replace('_', '-')}set"):
            inputs = {**comparison.inputs, **({} if prefix else comparison.settings())}
            values |= inputs_from(named_values(flags[prefix + "set"]), inputs)
        with _errors_about(f"--{column}-rule"):
            rules = book.house_rules({**in_both, **named_values(flags[f"{column}_rule"])})
        columns.append(LabColumn("", {name: values[name] for name in comparison.inputs}, rules))
    return columns[0], columns[1], comparison.shared(values)


def _refuse_a_and_b(flags: dict[str, Any]) -> None:
    for name in ("a_rule", "b_rule", "b_side", "b_rival", "b_set"):
        if flags[name]:
            usual = name[2:]
            raise RuleError(f"A sweep has no A or B. Use --{usual} in place of --{name[0]}-{usual}.")


def _played(play: Callable[[range], Tally], runs: int, columns: int, jobs: int | None) -> Tally:
    tally, size = Tally(), max(1, _SLICE // columns)
    slices = (range(start, min(start + size, runs)) for start in range(0, runs, size))
    with (
        Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        click.progressbar(length=runs, label="Playing", file=sys.stderr, show_pos=True) as progress,
    ):
        for part in pool.imap_unordered(play, slices):
            tally.add(part)
            progress.update(part.runs)
    return tally


def _compared(
    comparison: Comparison,
    columns: Sequence[LabColumn],
    shared: dict[str, Any],
    jobs: int | None,
    as_csv: bool,
) -> str:
    book, (a, b) = current_book(), columns
    for column in columns:
        comparison.check(column)
    read = [option for column in columns for option in options_read(book, comparison, column, shared)]
    differing = (option for option in book.options.values() if a.rules[option] != b.rules[option])
    if unread := [option.name for option in differing if option not in read]:
        click.echo(f"A and B differ in {listed(unread, 'and')}, which this set-up does not use.", err=True)
    if isinstance(comparison, Exact):
        points = comparison.points(columns, shared)
        if as_csv:
            return comparison.csv(points)
        how = "estimated" if any(point.is_estimate for point in points) else "exactly"
        return f"{comparison.words}, {how}.\n\n{odds_table(comparison.csv_heading, points)}"
    assert isinstance(comparison, Simulation)
    played = Experiment(comparison, columns, shared[comparison.runs], shared["seed"])
    tally = _played(
        partial(play_runs, comparison.play, played.a, played.b, played.seed), played.runs, 2, jobs
    )
    if as_csv:
        return played.csv(tally)
    heading = f"{played.runs} {comparison.runs} of each, from seed {played.seed}."
    return f"{heading}\n\n{findings_table(played.findings(tally))}"


def _swept(sweep: Sweep, jobs: int | None, as_csv: bool) -> str:
    comparison, name = sweep.comparison, sweep.figure.name
    if sweep.changes_nothing():
        click.echo(f"This set-up does not use {name}, so every setting will come out the same.", err=True)
    if isinstance(comparison, Exact):
        exact = ExactSweep(comparison, sweep)
        counted = [exact.count(setting) for setting in sweep.settings]
        _report_refusals(sweep, exact.refusals(counted))
        if as_csv:
            return exact.csv(counted)
        curves = exact.curves(counted)
        how = "exactly" if curves[0].is_noise is None else "estimated"
        return f"{comparison.words}, {how}.\n\n{curves_table(name, curves)}"
    assert isinstance(comparison, Simulation)
    played = SimulatedSweep(comparison, sweep)
    _report_refusals(sweep, played.refusals)
    play = partial(simulate_each, comparison.play, played.trials, played.seed)
    tally = _played(play, played.runs, len(played.trials), jobs)
    if as_csv:
        return played.csv(tally)
    curves = played.curves(tally)
    heading = f"{played.runs} {comparison.runs} at each setting, from seed {played.seed}, with 95% intervals."
    return f"{heading}\n\n{curves_table(name, [each for each in curves if each.table == curves[0].table])}"


def _report_refusals(sweep: Sweep, refusals: dict[int, str]) -> None:
    if len(refusals) == len(sweep.settings):
        raise RuleError(left_out_in_words(refusals))
    if refusals:
        click.echo(left_out_in_words(refusals), err=True)
