"""Copying this checkout, editing a figure in the copy, and serving it."""

import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
RULEBOOK = [sys.executable, "-m", "site_build"]
MKDOCS = [sys.executable, "-m", "mkdocs"]


def copy_checkout(folder: Path) -> Path:
    for name in ("docs", "rules_py", "macros", "site_build"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "package.json", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def set_figure(checkout: Path, name: str, value: int) -> None:
    """Edit the figure's declaration, whatever the book has now."""
    declared = re.compile(rf'(?<=figure\()(\s*"{name}",\s*)\d+')
    (path,) = (
        path for path in checkout.glob("rules_py/*/**/*.py") if declared.search(path.read_text("utf-8"))
    )
    path.write_text(declared.sub(rf"\g<1>{value}", path.read_text("utf-8")), encoding="utf-8")


@contextmanager
def serving(
    folder: Path, command: str = "serve", program: list[str] = RULEBOOK, **options: Any
) -> Iterator[tuple[str, Callable[[str], None]]]:
    """The server's address, and a function that waits for it to say some words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = [
        *program,
        command,
        *(["--port", str(port)] if program == RULEBOOK else ["-a", f"127.0.0.1:{port}"]),
    ]
    with subprocess.Popen(
        arguments, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8", **options
    ) as server:

        def says(words: str) -> None:
            line = next(line for line in server.stderr or () if words in line or "Traceback" in line)
            assert words in line

        try:
            says("Serving on")
            yield f"http://127.0.0.1:{port}/", says
        finally:
            server.terminate()
