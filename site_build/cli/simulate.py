"""`rulebook simulate`."""

import signal
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from typing import Any

import click

from macros import _simulation
from macros._findings import Finding, findings, findings_csv, worth_showing
from macros._simulation import DUELS, Tally, Trial
from macros._widgets.sides import side_from_settings
from rules_py import HouseRules
from rules_py.core import SEED, RuleError
from rules_py.faerie.duel import Side
from site_build.cli.options import house_rules_option, settings_in, write_out

_SLICE = 50


def _side_option(flag: str, name: str, help: str) -> Callable[[Any], Any]:
    def parse(_context: click.Context, _option: click.Parameter, text: str | None) -> Side | None:
        try:
            return None if text is None else side_from_settings(settings_in((text,)), name)
        except RuleError as error:
            raise click.BadParameter(str(error)) from error

    return click.option(
        flag,
        metavar="SIDE",
        callback=parse,
        help=help,
        default=None if flag.startswith("--b-") else "skill=3",
    )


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


@click.command()
@_side_option("--side", "Timas", "The first side. [default: skill=3]")
@_side_option("--rival", "Nettle", "The second side. [default: skill=3]")
@_side_option("--b-side", "Timas", "The first side in B, if it differs.")
@_side_option("--b-rival", "Nettle", "The second side in B, if it differs.")
@house_rules_option("--a-rule", "a_rules", "A house rule in A.")
@house_rules_option("--b-rule", "b_rules", "A house rule in B, such as wound_cap=off.")
@click.option(
    "--duels",
    type=click.IntRange(DUELS.low, DUELS.high),
    default=1000,
    show_default=True,
    help="How many of each.",
)
@click.option("--seed", type=click.IntRange(SEED.low, SEED.high), default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), help="How many processes. [default: one to a core]")
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as the lab exports it.")
def simulate(
    side: Side,
    rival: Side,
    b_side: Side | None,
    b_rival: Side | None,
    a_rules: HouseRules,
    b_rules: HouseRules,
    duels: int,
    seed: int,
    jobs: int | None,
    as_csv: bool,
) -> None:
    """Fight many duels of A and of B on the same shuffles, as the lab does.

    A SIDE is settings with commas between, such as skill=4,hit_points=9 or mooks=4. The others are name,
    toughness, iron_flaw and iron_weapon.
    """
    a, b = Trial(side, rival, a_rules), Trial(b_side or side, b_rival or rival, b_rules)
    slices = [range(start, min(start + _SLICE, duels)) for start in range(0, duels, _SLICE)]
    tally = Tally()
    try:
        with (
            Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
            click.progressbar(length=duels, label="Duelling", file=sys.stderr, show_pos=True) as progress,
        ):
            for part in pool.imap_unordered(partial(_simulation.simulate, a, b, seed), slices):
                tally.add(part)
                progress.update(part.runs)
    except RuleError as error:
        raise click.UsageError(str(error)) from error
    found = findings(tally, a, b)
    write_out(
        findings_csv(found, duels, seed)
        if as_csv
        else f"{duels} duels of each, from seed {seed}.\n\n{_table(found)}"
    )
