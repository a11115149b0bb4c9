"""`rulebook build`, `rulebook serve` and `rulebook manual`."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from site_build.cli.options import folder_to_work_in, site_dir_option, site_url_option
from site_build.project import HERE, HOME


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
    from site_build.cli import run_mkdocs

    os.chdir(folder_to_work_in())
    with _serving_on(port):
        run_mkdocs.serve(f"{host}:{port}")


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8001, show_default=True)
@click.option("--path", "only_path", is_flag=True, help="Only print the folder of its Markdown files.")
def manual(port: int, only_path: bool) -> None:
    """Serve the kit's manual."""
    pages = HOME / "docs" / "manual"
    if only_path:
        click.echo(pages)
        return
    from mkdocs.commands.serve import serve

    with _serving_on(port):
        serve(str(HERE / "manual" / "mkdocs.yml"), docs_dir=str(pages), dev_addr=f"127.0.0.1:{port}")


@contextmanager
def _serving_on(port: int) -> Iterator[None]:
    from site_build.cli import run_mkdocs

    run_mkdocs.show_progress()
    try:
        yield
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.ClickException(f"Port {port} is in use. Choose another with --port.") from error
