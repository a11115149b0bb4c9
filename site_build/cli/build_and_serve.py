"""`rulebook build`, `rulebook serve` and `rulebook manual`."""

import errno
import os
import time
from pathlib import Path

import click

from site_build.cli.options import folder_to_work_in, site_dir_option, site_url_option
from site_build.project import HOME


@click.command()
@site_dir_option
@site_url_option("The published address, for the sitemap and for previews in chats. Optional.")
def build(site_dir: Path, site_url: str | None) -> None:
    """Write the site, for any static host."""
    from site_build.cli import run_mkdocs

    began = time.monotonic()
    run_mkdocs.show_progress()
    run_mkdocs.build(site_dir, site_url)
    click.echo(f"Wrote the site to {site_dir} in {time.monotonic() - began:.1f} s.")


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets a phone on your network in."
)
def serve(port: int, host: str) -> None:
    """Serve the book, and rebuild it when its text, templates or rules change."""
    os.chdir(folder_to_work_in())
    _serve(host, port)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8001, show_default=True)
@click.option("--path", "only_path", is_flag=True, help="Only print the folder of its Markdown files.")
def manual(port: int, only_path: bool) -> None:
    """Serve the kit's manual, with the book that it is part of."""
    if only_path:
        click.echo(HOME / "docs" / "manual")
        return
    os.chdir(HOME)
    click.echo(f"The manual will be at http://127.0.0.1:{port}/manual/tutorial/. Stop it with Ctrl-C.")
    _serve("127.0.0.1", port)


def _serve(host: str, port: int) -> None:
    from site_build.cli import run_mkdocs

    run_mkdocs.show_progress()
    try:
        run_mkdocs.serve(f"{host}:{port}")
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.ClickException(f"Port {port} is in use. Choose another with --port.") from error
