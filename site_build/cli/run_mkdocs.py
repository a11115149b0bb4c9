"""Running MkDocs on the book."""

import logging
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import mkdocs.commands.build
import mkdocs.commands.serve
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from site_build import pdf
from site_build.errors import BuildError
from site_build.finishing import output_folder
from site_build.project import HOOK, book_folder

# Of all that MkDocs says while things go well, only these are news.
_NEWS = ("Serving on", "Detected file changes", "Reloading browsers")


def show_progress() -> None:
    def worth_showing(record: logging.LogRecord) -> bool:
        ours = record.name == "mkdocs.plugins.rulebook"
        return ours or record.levelno > logging.INFO or any(news in record.getMessage() for news in _NEWS)

    handler = logging.StreamHandler()
    handler.addFilter(worth_showing)
    log = logging.getLogger("mkdocs")
    log.setLevel(logging.INFO)
    log.handlers, log.propagate = [handler], False


def _settings() -> dict[str, Any]:
    return {"config_file": str(book_folder() / "mkdocs.yml"), "hooks": [str(HOOK)]}


def build(site_dir: Path, site_url: str | None = None, pdfs: Mapping[str, Path] = {}) -> list[str]:
    """Build to one side first, so that a failure leaves the last build as it was. Its PDFs are kept.

    Gives every page's address, in the order of the navigation.
    """
    output_folder.check(site_dir)
    with tempfile.TemporaryDirectory(prefix="rulebook-") as draft:
        config = load_config(site_dir=draft, site_url=site_url, **_settings())
        if site_dir.resolve().is_relative_to(Path(config.docs_dir).resolve()):
            raise BuildError(
                f"{site_dir} is inside the book's own text. Choose another folder with --site-dir."
            )
        config.extra["pdfs"] = {
            address: str(path) for address, path in {**pdf.built_in(site_dir), **pdfs}.items()
        }
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs.commands.build.build(config)
        except (Abort, SystemExit) as error:  # MkDocs has already logged the cause
            raise BuildError("The site was not written. Mend what is named above.") from error
        finally:
            config.plugins.on_shutdown()
        output_folder.replace(site_dir, Path(draft))
    return list(config.extra["pages"])


def serve(address: str) -> None:
    mkdocs.commands.serve.serve(dev_addr=address, **_settings())
