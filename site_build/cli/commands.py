"""The subcommands of `rulebook`."""

import click

from site_build.books import settings_in
from site_build.cli.build_and_serve import build, manual, serve
from site_build.cli.check import check
from site_build.cli.new import new
from site_build.cli.notes import notes
from site_build.cli.pdf import pdf
from site_build.cli.release import release
from site_build.cli.simulate import simulate
from site_build.project import HOME


@click.group(
    commands=[new, manual, serve, build, pdf, release, check, simulate, notes],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(settings_in(HOME).edition)
def rulebook() -> None:
    """Write, build and playtest a playable rulebook."""
