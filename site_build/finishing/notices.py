"""The notices of all the third-party code and fonts that the site ships."""

from collections.abc import Iterator
from importlib.metadata import distribution

from site_build import node
from site_build.finishing import material
from site_build.project import HERE

# These come without their notices, so `licences/` keeps copies.
_KEPT = {"pyodide": "in Pyodide", "material": "in Material for MkDocs"}
_BUILD_TOOLS = ("esbuild",)
_PYTHON = ("jinja2", "markupsafe", "mkdocs-material")

_OPENING = """\
{site_name} ships the code and fonts below, each under its own licence.

Pyodide, with hiwire, is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide. This site ships it unchanged, except that its loader is
bundled with ours, and Python's library is trimmed and compiled to bytecode. Python also holds
SQLite, which is in the public domain, and HACL* and mimalloc, under the MIT licence. The notices
of the rest of what Python holds are at https://docs.python.org/3/license.html.
"""


def _notices() -> Iterator[tuple[str, str]]:
    for folder, within in _KEPT.items():
        for path in sorted((HERE / "licences" / folder).iterdir()):
            yield f"{path.stem}, {within}", path.read_text(encoding="utf-8")
    for name in node.pinned():
        if name not in (*_BUILD_TOOLS, *_KEPT):
            yield name, (node.packages() / name / "LICENSE").read_text(encoding="utf-8")
    for name in _PYTHON:
        (notice, *_) = (
            path
            for path in distribution(name).files or ()
            if ".dist-info" in path.parts[0] and "LICENSE" in path.name
        )
        yield name, notice.read_text(encoding="utf-8")
    yield "Material Design Icons, in Material for MkDocs", material.ICONS_LICENCE.read_text(encoding="utf-8")


def text(site_name: str) -> str:
    """The text of `notices.txt`. Its byte order mark gives the encoding, where the host does not."""
    notices = (f"\n\n{'=' * 78}\n{name}\n{'=' * 78}\n\n{notice.strip()}\n" for name, notice in _notices())
    return "\ufeff" + _OPENING.format(site_name=site_name) + "".join(notices)
