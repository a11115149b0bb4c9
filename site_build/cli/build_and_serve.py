"""`rulebook build`, `rulebook serve` and `rulebook manual`."""

import errno
import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from site_build.cli.options import (
    book_and_site_dir,
    folder_argument,
    folder_to_work_in,
    site_url_option,
    source_in,
)
from site_build.project import HERE, HOME

if TYPE_CHECKING:
    from site_build.folder.source import BookSource


@click.command()
@book_and_site_dir
@site_url_option("The published address, for the sitemap and for previews in chats. Optional.")
def build(source: "BookSource | None", site_dir: Path, site_url: str | None) -> None:
    """Write the site, for any static host.

    FOLDER is a folder of Markdown, or one such file. Without it, this is for the book that you are in.
    """
    from site_build.cli import run_folder, run_mkdocs

    began = time.monotonic()
    run_mkdocs.show_progress()
    if source:
        run_folder.build(source, site_dir, site_url)
    else:
        run_mkdocs.build(site_dir, site_url)
    click.echo(f"Wrote the site to {site_dir} in {time.monotonic() - began:.1f} s.")


@click.command()
@folder_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any that is free."
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets a phone on your network in."
)
def serve(folder: Path | None, port: int, host: str) -> None:
    """Serve the book, and rebuild it when its text, templates or rules change.

    FOLDER is a folder of Markdown, or one such file. Without it, this is for the book that you are in.
    """
    from site_build.cli import run_folder, run_mkdocs

    source = source_in(folder)
    with _serving_on(port):
        port = _free_port(host, port)
        if source:
            run_folder.serve(source, host, port)
        else:
            os.chdir(folder_to_work_in())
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


def _free_port(host: str, port: int) -> int:
    """MkDocs must know its port before it builds, and would find one in use only afterwards."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as free:
            return int(free.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise
        raise click.ClickException(f"This computer cannot serve at {host}, port {port}.") from error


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
