"""Which copy of the book, and of its code, is being built."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

import yaml

from site_build.errors import BuildError

HERE = Path(__file__).parent

# A wheel carries `package.json`, the manual and any book inside this package. A checkout has them alongside.
_IN_A_WHEEL = HERE / "book"
HOME = _IN_A_WHEEL if (_IN_A_WHEEL / "package.json").exists() else HERE.parent

KIT_LICENCE = HERE / "licences" / "kit.txt"
DISTRIBUTION = "playable-rulebook"
PLUGIN = "rulebook"
KIT_PACKAGES = ("rules_py", "macros")
KIT_FOLDERS = (
    "rules_py/core",
    "rules_py/declared",
    "rules_py/workbench",
    "macros/kit",
    "macros/features",
    "site_build",
)
"""A game that is added later is in none of them."""
NO_BOOK = f"There is no book here: no mkdocs.yml in this folder or above it lists the plugin `{PLUGIN}`."


def surrounding_book() -> Path | None:
    """The nearest folder, from the current one upwards, whose mkdocs.yml lists the plugin."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if is_book_with_python(folder):
            return folder
    return None


def is_book_with_python(folder: Path) -> bool:
    config = folder / "mkdocs.yml"
    return config.is_file() and _lists_the_plugin(config.read_bytes()) and not _is_installed(folder)


def _is_installed(folder: Path) -> bool:
    return folder.parts[-2:] == _IN_A_WHEEL.parts[-2:]


def own_book() -> Path:
    """The surrounding book, which is the only one that a command may change."""
    if folder := surrounding_book():
        return folder
    raise BuildError(f"{NO_BOOK} Go to your book, or start one with `rulebook new DIR`.")


def book_folder() -> Path:
    """The book to read: the surrounding one, or else the one that came with the code, if any did."""
    return (surrounding_book() or HOME) if (HOME / "mkdocs.yml").exists() else own_book()


def _lists_the_plugin(config: bytes) -> bool:
    try:
        # This loader takes any tag, such as !ENV, and runs nothing.
        plugins = yaml.load(config, yaml.BaseLoader).get("plugins", ())
    except (yaml.YAMLError, AttributeError):
        # The author must hear of the mistake, and not be handed another book.
        return PLUGIN.encode() in config
    return any(entry == PLUGIN or (isinstance(entry, dict) and PLUGIN in entry) for entry in plugins)


def packages_of(games: Sequence[str]) -> list[str]:
    """The kit's packages, and those in which the games are declared."""
    return list(dict.fromkeys([*KIT_PACKAGES, *(game.partition(":")[0].partition(".")[0] for game in games)]))


def load_afresh(folder: Path, packages: Sequence[str]) -> None:
    """Have the next import read these packages again, and from the folder if it has them."""
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    # The build's own modules stay loaded, and must hear of the same language as the fresh ones.
    kept = "" if "site_build" in packages else "rules_py.core._language"
    for name in [name for name in sys.modules if name.partition(".")[0] in packages and name != kept]:
        del sys.modules[name]
    importlib.invalidate_caches()
