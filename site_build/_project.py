"""Which copy of the book, and of its code, is being built."""

import importlib
import sys
from pathlib import Path

HERE = Path(__file__).parent
HOOK = HERE / "_hook.py"

# The wheel carries the book inside this package. A checkout has it alongside.
HOME = HERE / "book" if (HERE / "book" / "mkdocs.yml").exists() else HERE.parent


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
