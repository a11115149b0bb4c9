"""Importing the book's code again once it has been edited."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from site_build.errors import BuildError
from site_build.project import HERE, load_afresh


def load_if_changed(folder: Path, packages: Sequence[str], loaded: dict[Path, bytes]) -> dict[Path, bytes]:
    """Load the packages afresh unless their sources equal `loaded`, and return the sources.

    An edit to the text alone keeps the compiled templates, and so is rebuilt much sooner.
    """
    sources = {
        path: path.read_bytes()
        for name in packages
        for ending in ("py", "html")
        for path in _package_folder(folder, name).rglob(f"*.{ending}")
    }
    if sources != loaded:
        load_afresh(folder, packages)
    return sources


def watched_folders(folder: Path, packages: Sequence[str]) -> list[Path]:
    """The folders, besides the text, in which an edit calls for a rebuild."""
    return [*(_package_folder(folder, name) for name in packages), HERE / "theme", HERE / "web"]


def _package_folder(folder: Path, name: str) -> Path:
    """The package beside mkdocs.yml if there is one, and otherwise the installed one."""
    if name.isidentifier():
        if (folder / name).is_dir():
            return folder / name
        if (spec := find_spec(name)) and spec.submodule_search_locations:
            return Path(spec.submodule_search_locations[0])
    raise BuildError(f"mkdocs.yml: there is no Python package named {name!r}, beside it or installed.")
