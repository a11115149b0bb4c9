"""`rulebook simulate`."""

import signal
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from typing import Any

import click

from macros.features.lab import Finding, Simulation, Values, findings
from macros.features.lab.findings import findings_csv, worth_showing
from macros.features.lab.simulation import comparisons_in
from macros.kit import Number
from rules_py.core import SEED, RuleError, Rules, Tally
from rules_py.core import simulate as play_runs
from site_build.cli.options import current_book, house_rules_option, settings_in, write_out

_SLICE = 50


def _simulation() -> Simulation[Any]:
    for comparison in comparisons_in(current_book()).values():
        if isinstance(comparison, Simulation):
            return comparison
    raise click.ClickException("Nothing in this book is simulated. The lab has its exact odds.")


class _Simulate(click.Command):
    """The game says what its runs are called, and so names one of the flags."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        simulation = _simulation()
        runs = simulation.settings()[simulation.runs]
        assert isinstance(runs, Number)
        flag = click.Option(
            [f"--{simulation.runs}", "runs"],
            type=click.IntRange(runs.limit.low, runs.limit.high),
            default=runs.default,
            show_default=True,
            help="How many of each.",
        )
        self.params = [*(each for each in self.params if each.name != "runs"), flag]
        self.epilog = f"A SIDE is settings with commas between, {simulation.settings_help}"
        return super().parse_args(context, arguments)


def _side_option(flag: str, place: int, help: str) -> Callable[[Any], Any]:
    def parse(_context: click.Context, _option: click.Parameter, text: str | None) -> Values | None:
        if text is None and flag.startswith("--b-"):
            return None
        try:
            return _simulation().values_from({} if text is None else settings_in((text,)), place)
        except RuleError as error:
            raise click.BadParameter(str(error)) from error

    return click.option(flag, metavar="SIDE", callback=parse, help=help)


def _table(found: list[Finding]) -> str:
    rows = [["", "A", "95%", "B", "95%", "Change", "95%", ""]]
    for row in worth_showing(found):
        figures = [
            text
            for estimate in (row.a, row.b, row.change)
            for text in (row.figure(estimate), f"({row.interval(estimate)})")
        ]
        rows.append([row.words, *figures, "within noise" if row.change.is_noise else ""])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


@click.command(cls=_Simulate)
@_side_option("--side", 0, "The first side.")
@_side_option("--rival", 1, "The second side.")
@_side_option("--b-side", 0, "The first side in B, if it differs.")
@_side_option("--b-rival", 1, "The second side in B, if it differs.")
@house_rules_option("--a-rule", "a_rules", "A house rule in A.")
@house_rules_option("--b-rule", "b_rules", "A house rule in B.")
@click.option("--seed", type=click.IntRange(SEED.low, SEED.high), default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), help="How many processes. [default: one to a core]")
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as the lab exports it.")
def simulate(
    side: Values,
    rival: Values,
    b_side: Values | None,
    b_rival: Values | None,
    a_rules: Rules,
    b_rules: Rules,
    runs: int,
    seed: int,
    jobs: int | None,
    as_csv: bool,
) -> None:
    """Play A and B many times on the same luck, as the lab does."""
    simulation, tally = _simulation(), Tally()
    slices = [range(start, min(start + _SLICE, runs)) for start in range(0, runs, _SLICE)]
    try:
        a = simulation.trial({**side, **rival}, a_rules)
        b = simulation.trial({**(b_side or side), **(b_rival or rival)}, b_rules)
        with (
            Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
            click.progressbar(length=runs, label="Playing", file=sys.stderr, show_pos=True) as progress,
        ):
            for part in pool.imap_unordered(partial(play_runs, simulation.play, a, b, seed), slices):
                tally.add(part)
                progress.update(part.runs)
    except RuleError as error:
        raise click.UsageError(str(error)) from error
    found = findings(tally, simulation.measures(a, b))
    write_out(
        findings_csv(found, simulation.runs, runs, seed)
        if as_csv
        else f"{runs} {simulation.runs} of each, from seed {seed}.\n\n{_table(found)}"
    )
