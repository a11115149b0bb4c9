"""Answering the browser: with a page that is up to date, under a list of all that is wrong."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.livereload import LiveReloadServer

from macros.kit.cache import write_tree
from site_build.project import HERE

RELOADER = "'nonce-reloader'"
"""What a page's policy must allow, for the script that the server adds."""

_ITS_SCRIPT = b"<script>\nvar livereload"
_PLACE = re.compile(rb"<span [^>]*\bid=\"?to-mend\b[^>]*></span>")  # in `theme/base.html`
_BARE_PAGE = b"""<!doctype html><html lang="en"><meta charset="utf-8"><title>To mend</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="max-width: 45rem; margin: 2rem auto; font: 1rem/1.4 sans-serif">
<span id="to-mend"></span></body>"""
_TEMPLATES = Environment(loader=FileSystemLoader(HERE / "theme"), autoescape=True)


def respond(
    server: LiveReloadServer,
    bring_up_to_date: Callable[[str], bool],
    mistakes: Callable[[], Sequence[str]],
    environ: dict[str, Any],
    start_response: Callable[..., object],
) -> Iterable[bytes]:
    path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
    name = path.removeprefix(server.mount_path) + "index.html" * path.endswith("/")
    heads: list[tuple[str, list[tuple[str, str]]]] = []

    def ask() -> Iterable[bytes]:
        return server.serve_request(environ, lambda *head: heads.append(head))

    # The server first waits for an edit to be taken in, so only afterwards is it known what is out of date.
    body = ask()
    while bring_up_to_date(name):
        body = ask()
    if not (name.endswith("index.html") and heads[-1][0].startswith(("200", "404"))):
        start_response(*heads[-1])
        return body
    status, page = heads[-1][0], b"".join(body)
    if found := mistakes():
        notice = _TEMPLATES.get_template("to_mend.html").render(mistakes=found).encode()
        page = _PLACE.sub(lambda _: notice, page, count=1)
    page = page.replace(_ITS_SCRIPT, _ITS_SCRIPT.replace(b">", b' nonce="reloader">'))
    start_response(status, [("Content-Type", "text/html"), ("Content-Length", str(len(page)))])
    return [page]


def write_bare_pages(site_dir: Path, names: Iterable[str]) -> None:
    """Each page that a failed build did not write is made, and holds only what is wrong."""
    write_tree(site_dir, {name: _BARE_PAGE for name in names if not (site_dir / name).is_file()})
