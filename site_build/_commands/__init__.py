"""The subcommands of `rulebook`."""

import click

from macros._edition import EDITION
from site_build._commands.check import check
from site_build._commands.notes import notes
from site_build._commands.pdf import pdf
from site_build._commands.simulate import simulate
from site_build._commands.site import build, serve


@click.group(
    commands=[serve, build, pdf, check, simulate, notes],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(EDITION)
def rulebook() -> None:
    """Read, build and playtest the Playable Rulebook."""
