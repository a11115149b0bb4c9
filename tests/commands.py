"""Running the `rulebook` command as a user would."""

import os
import shutil
import subprocess
import sys

from filelock import FileLock

from tools.checkout import ROOT, RULEBOOK


def rulebook(*arguments, cwd=ROOT, **options):
    command = [*RULEBOOK, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)


def python(*arguments, cwd):
    """What it prints."""
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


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
