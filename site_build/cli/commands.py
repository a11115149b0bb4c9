"""The subcommands of `rulebook`."""

import errno
from typing import Any

import click

from site_build.cli.build_and_serve import build, manual, serve
from site_build.cli.check import check
from site_build.cli.new import new, upgrade
from site_build.cli.notes import notes
from site_build.cli.pdf import pdf
from site_build.cli.release import release
from site_build.cli.schema import schema
from site_build.cli.simulate import simulate
from site_build.cli.translate import translate
from site_build.project import DISTRIBUTION

_DISK_REFUSALS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """A disk that is full or forbidden is told of in one line, whichever library met it."""
        try:
            return super().invoke(ctx)
        except OSError as error:
            if error.errno not in _DISK_REFUSALS:
                raise
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror}.") from error


@click.group(
    cls=_Commands,
    commands=[new, upgrade, manual, serve, build, pdf, release, check, simulate, notes, schema, translate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name=DISTRIBUTION)
def rulebook() -> None:
    """Write, build and playtest a playable rulebook."""
