"""The subcommands of `rulebook`."""

import click

from macros._edition import EDITION
from site_build.cli.build_and_serve import build, serve
from site_build.cli.check import check
from site_build.cli.notes import notes
from site_build.cli.pdf import pdf
from site_build.cli.simulate import simulate


@click.group(
    commands=[serve, build, pdf, check, simulate, notes],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(EDITION)
def rulebook() -> None:
    """Read, build and playtest the Playable Rulebook."""
