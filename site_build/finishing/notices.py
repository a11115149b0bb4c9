"""The notices of all the third-party code and fonts that the site ships."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib.metadata import distribution, packages_distributions

from site_build import node
from site_build.finishing import material
from site_build.project import HERE

# These come without their notices, so `licences/` keeps copies.
_COPIED = {"pyodide": "in Pyodide", "material": "in Material for MkDocs"}
_BUILD_TOOLS = ("esbuild",)
_NOT_READ_FROM_NPM = (*_BUILD_TOOLS, *_COPIED, node.ICONS)
_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE")
_PYTHON = ("jinja2", "markupsafe", "mkdocs-material")

_OPENING = """\
{site_name} ships the work below, each under its own licence.

Pyodide, with hiwire, is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide. This site ships it unchanged, except that its loader is
bundled with ours, and Python's library is trimmed and compiled to bytecode. Python also holds
SQLite, which is in the public domain, and HACL* and mimalloc, under the MIT licence. The notices
of the rest of what Python holds are at https://docs.python.org/3/license.html.
"""

_EMBLEMS = """\
The emblems are icons made by the artists below, for game-icons.net. They have been recoloured, and
are under https://creativecommons.org/licenses/by/3.0/. The set's own notice follows.

"""


def _distributions_of(packages: Iterable[str]) -> Iterator[str]:
    """The distributions that installed these packages. One beside the book is the author's, and has none."""
    return (name for package in packages for name in packages_distributions().get(package, ()))


@cache
def _licence_of(name: str) -> str:
    found = distribution(name)
    files = (path for path in found.files or () if ".dist-info" in path.parts[0])
    texts = [
        path.read_text(encoding="utf-8") for path in files if path.name.upper().startswith(_LICENCE_FILES)
    ]
    named = found.metadata.get_all("License-Expression") or found.metadata.get_all("License")
    return "\n\n".join(texts or named or ["Its package names no licence."])


def _licence_of_npm(name: str) -> str:
    files = sorted((node.packages() / name).iterdir())
    return "\n\n".join(
        path.read_text(encoding="utf-8") for path in files if path.name.upper().startswith(_LICENCE_FILES)
    )


def _notices(fonts: Collection[str], packages: Iterable[str], has_emblems: bool) -> Iterator[tuple[str, str]]:
    for folder, within in _COPIED.items():
        for path in sorted((HERE / "licences" / folder).iterdir()):
            yield f"{path.stem}, {within}", path.read_text(encoding="utf-8")
    for name in node.pinned():
        if name in fonts if name.startswith("@fontsource/") else name not in _NOT_READ_FROM_NPM:
            yield name, _licence_of_npm(name)
    if has_emblems:
        yield node.ICONS, _EMBLEMS + (HERE / "licences/game-icons.txt").read_text(encoding="utf-8")
    for name in (*_PYTHON, *_distributions_of(packages)):
        yield name, _licence_of(name)
    yield "Material Design Icons, in Material for MkDocs", material.ICONS_LICENCE.read_text(encoding="utf-8")


def text(site_name: str, fonts: Collection[str], packages: Iterable[str], *, has_emblems: bool) -> str:
    """The text of `notices.txt`. Its byte order mark gives the encoding, where the host does not.

    `fonts` are the npm packages of the faces in use, and `packages` the Python packages that the games need.
    """
    notices = (
        f"\n\n{'=' * 78}\n{name}\n{'=' * 78}\n\n{notice.strip()}\n"
        for name, notice in _notices(fonts, packages, has_emblems)
    )
    return "\ufeff" + _OPENING.format(site_name=site_name) + "".join(notices)
