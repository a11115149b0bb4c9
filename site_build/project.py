"""Which copy of the book, and of its code, is being built."""

import importlib
import sys
from pathlib import Path

HERE = Path(__file__).parent
HOOK = HERE / "plugin.py"

# The wheel carries the book inside this package. A checkout has it alongside.
HOME = HERE / "book" if (HERE / "book" / "mkdocs.yml").exists() else HERE.parent

_loaded: dict[Path, bytes] = {}


def book_folder() -> Path:
    """The current folder if it holds this book, and otherwise the book that came with the code."""
    config = Path("mkdocs.yml")
    return Path.cwd() if config.is_file() and HOOK.name.encode() in config.read_bytes() else HOME


def load_afresh(folder: Path, *packages: str) -> None:
    """Have the next import read these packages again, and from the folder if it has them."""
    if (folder / "rules_py").is_dir():
        sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]
    importlib.invalidate_caches()


def load_if_changed(folder: Path, *packages: str) -> None:
    """An edit to the text alone keeps the compiled templates, and so is rebuilt much sooner."""
    homes = [folder / name if (folder / name).is_dir() else HERE.parent / name for name in packages]
    sources = {
        path: path.read_bytes()
        for home in homes
        for ending in ("py", "html")
        for path in home.rglob(f"*.{ending}")
    }
    if sources != _loaded:
        load_afresh(folder, *packages)
        _loaded.clear()
        _loaded.update(sources)
