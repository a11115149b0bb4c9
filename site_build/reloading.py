"""Importing the book's code again once it has been edited."""

from collections.abc import Sequence
from importlib.util import cache_from_source, find_spec
from pathlib import Path

from macros.kit.for_features import is_litter
from site_build.errors import BuildError
from site_build.project import load_afresh


def load_if_changed(folder: Path, packages: Sequence[str], loaded: dict[Path, bytes]) -> dict[Path, bytes]:
    """Load the packages afresh unless their sources equal `loaded`, and return the sources.

    An edit to the text alone keeps the compiled templates, and so is rebuilt much sooner.
    """
    sources = {
        path: path.read_bytes()
        for package in package_folders(folder, packages)
        for ending in ("py", "html")
        for path in package.rglob(f"*.{ending}")
        if not is_litter(path.name)
    }
    if sources != loaded:
        for path in (path for path in loaded if sources.get(path) != loaded[path]):
            # Cached bytecode is dated to the second, and would hide an edit made within one.
            Path(cache_from_source(path)).unlink(missing_ok=True)
        load_afresh(folder, packages)
    return sources


def package_folders(folder: Path, packages: Sequence[str]) -> list[Path]:
    return [_package_folder(folder, name) for name in packages]


def _package_folder(folder: Path, name: str) -> Path:
    """The package beside mkdocs.yml if there is one, and otherwise the installed one."""
    if name.isidentifier():
        if (folder / name).is_dir():
            return folder / name
        if (spec := find_spec(name)) and spec.submodule_search_locations:
            return Path(spec.submodule_search_locations[0])
    raise BuildError(f"mkdocs.yml: there is no Python package named {name!r}, beside it or installed.")
