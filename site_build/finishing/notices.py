"""The notices of all the third-party code and fonts that the site ships."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib.metadata import distribution, packages_distributions

from rules_py.core import say
from site_build import node
from site_build.finishing import material
from site_build.project import HERE, KIT_LICENCE
from site_build.runtime import library, library_patches
from site_build.search.language import stemmer

# These come without their notices, so `licences/` keeps copies.
_COPIED = {"pyodide": "in Pyodide", "material": "in Material for MkDocs"}
_BUILD_TOOLS = ("esbuild",)
_STEMMERS = "@orama/stemmers"
_NOT_READ_FROM_NPM = (*_BUILD_TOOLS, *_COPIED, node.ICONS, _STEMMERS)
_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE")
_PYTHON = ("jinja2", "markupsafe", "mkdocs-material")

_OPENING = """\
{first_line}

Pyodide, with hiwire, is under the Mozilla Public License 2.0. This is its version {pyodide},
whose source is at https://github.com/pyodide/pyodide.

So that Python starts sooner, this site changes these files of the work below:

{changed}

Those that are Pyodide's stay under its licence, and their changed source is given whole at the
end of this file.

Pyodide's loader is bundled with ours. Python's library is trimmed, and compiled to bytecode.
Material for MkDocs has small changes to its script and its palette, and its search is left out.

Python also holds SQLite, which is in the public domain, and HACL* and mimalloc, under the MIT
licence. The notices of the rest of what Python holds are at https://docs.python.org/3/license.html.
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


@cache
def _changed_pyodide() -> dict[str, str]:
    """Its licence gives each reader a right to these, and the site is the one place that they surely have."""
    stock = library.stock_library()
    changed = library_patches.patched(stock | library.third_party_sources())
    return {name: changed[name].decode() for name in library_patches.EDITS if name in stock}


def _notices(fonts: Collection[str], packages: Iterable[str], has_emblems: bool) -> Iterator[tuple[str, str]]:
    kit = KIT_LICENCE.read_text(encoding="utf-8")
    yield (
        "The code of the Playable Rulebook's kit",
        kit[kit.index("MIT License") :],
    )  # the rest is for authors
    for folder, within in _COPIED.items():
        for path in sorted((HERE / "licences" / folder).iterdir()):
            yield f"{path.stem}, {within}", path.read_text(encoding="utf-8")
    for name in node.pinned():
        if name in fonts if name.startswith("@fontsource/") else name not in _NOT_READ_FROM_NPM:
            yield name, _licence_of_npm(name)
    if stemmer():
        yield _STEMMERS, _licence_of_npm(_STEMMERS)
        yield f"Snowball, in {_STEMMERS}", (HERE / "licences/snowball.txt").read_text(encoding="utf-8")
    if has_emblems:
        yield node.ICONS, _EMBLEMS + (HERE / "licences/game-icons.txt").read_text(encoding="utf-8")
    for name in (*_PYTHON, *_distributions_of(packages)):
        yield name, _licence_of(name)
    for path in sorted(material.ICONS.glob("*/LICENSE*")):
        yield f"Any icons of the set {path.parent.name}, in Material for MkDocs", path.read_text("utf-8")
    for name, source in _changed_pyodide().items():
        yield f"The source of Pyodide's {name}, as this site has changed it", source


def text(site_name: str, fonts: Collection[str], packages: Iterable[str], *, has_emblems: bool) -> str:
    """The text of `notices.txt`. Its byte order mark gives the encoding, where the host does not.

    `fonts` are the npm packages of the faces in use, and `packages` the Python packages that the games need.
    """
    notices = (
        f"\n\n{'=' * 78}\n{name}\n{'=' * 78}\n\n{notice.strip()}\n"
        for name, notice in _notices(fonts, packages, has_emblems)
    )
    opening = _OPENING.format(
        first_line=say("{book} ships the work below, each under its own licence.", book=site_name),
        pyodide=node.pinned()["pyodide"],
        changed="\n".join(f"    {name}" for name in sorted(library_patches.EDITS)),
    )
    return "\ufeff" + opening + "".join(notices)
