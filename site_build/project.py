"""Which copy of the book, and of its code, is being built."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

import yaml

HERE = Path(__file__).parent

# The wheel carries the book inside this package. A checkout has it alongside.
HOME = HERE / "book" if (HERE / "book" / "mkdocs.yml").exists() else HERE.parent

PLUGIN = "rulebook"
KIT_PACKAGES = ("rules_py", "macros")


def book_folder() -> Path:
    """The current folder if its mkdocs.yml lists the plugin, or else the book that came with the code."""
    config = Path("mkdocs.yml")
    return Path.cwd() if config.is_file() and _lists_the_plugin(config.read_bytes()) else HOME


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
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]
    importlib.invalidate_caches()
