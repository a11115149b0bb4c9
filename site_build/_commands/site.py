"""`rulebook build` and `rulebook serve`."""

import errno
import time
from pathlib import Path
from urllib.parse import urlsplit

import click


def _published_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise click.BadParameter(f"{url!r} is not an address such as https://example.org/rulebook/")
    return parts.geturl().rstrip("/") + "/"


@click.command()
@click.option(
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="Where to write the site.",
)
@click.option(
    "--site-url",
    callback=_published_address,
    help="The published address, for the sitemap and for previews in chats. Optional.",
)
def build(site_dir: Path, site_url: str | None) -> None:
    """Write the site, for any static host."""
    from site_build import _mkdocs

    began = time.monotonic()
    _mkdocs.show_progress()
    _mkdocs.build(site_dir, site_url)
    click.echo(f"Wrote the site to {site_dir} in {time.monotonic() - began:.1f} s.")


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets a phone on your network in."
)
def serve(port: int, host: str) -> None:
    """Serve the book, and rebuild it when its text, templates or rules change."""
    from site_build import _mkdocs

    _mkdocs.show_progress()
    try:
        _mkdocs.serve(f"{host}:{port}")
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.ClickException(f"Port {port} is in use. Choose another with --port.") from error
