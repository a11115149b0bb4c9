"""Running the `rulebook` command as a user would."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parent.parent
RULEBOOK = [sys.executable, "-m", "site_build"]


def rulebook(*arguments, cwd=ROOT, **options):
    command = [*RULEBOOK, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)


def python(*arguments, cwd):
    """What it prints."""
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def copy_checkout(folder):
    for name in ("docs", "rules_py", "macros", "site_build"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "package.json", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def set_figure(checkout, name, value):
    """Edit its declaration, whatever the book has now."""
    declared = re.compile(rf'(?<=figure\()(\s*"{name}",\s*)\d+')
    (path,) = (
        path for path in checkout.glob("rules_py/*/**/*.py") if declared.search(path.read_text("utf-8"))
    )
    path.write_text(declared.sub(rf"\g<1>{value}", path.read_text("utf-8")), encoding="utf-8")


def made_once(tmp_path_factory, name, make):
    """A folder that `make` fills once in a run, however many processes pytest-xdist starts."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, done = shared / name, shared / f"{name}.done"
    with FileLock(shared / f"{name}.lock"):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)  # left by a process in which `make` failed
            folder.mkdir()
            make(folder)
            done.touch()
    return folder


@contextmanager
def serving(folder, command="serve", **options):
    """The server's address, and a function that waits for it to say some words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = [*RULEBOOK, command, "--port", str(port)]
    with subprocess.Popen(
        arguments, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8", **options
    ) as server:

        def says(words):
            line = next(line for line in server.stderr if words in line or "Traceback" in line)
            assert words in line

        try:
            says("Serving on")
            yield f"http://127.0.0.1:{port}/", says
        finally:
            server.terminate()
