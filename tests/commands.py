"""Running the `rulebook` command as a user would."""

import os
import shutil
import subprocess
import sys

from filelock import FileLock

from tools.checkout import ROOT, RULEBOOK, copy_checkout


def rulebook(*arguments, cwd=ROOT, **options):
    command = [*RULEBOOK, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)


def disk_full_after(size):
    """The option that lets a command write no file beyond so many bytes."""
    import resource  # which Windows lacks

    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def python(*arguments, cwd):
    """What it prints."""
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def copy_starter(folder):
    """A small book, which builds in a quarter of the time that ours takes and simulates nothing."""
    return shutil.copytree(ROOT / "site_build/starter", folder, dirs_exist_ok=True)


def copy_starter_and_kit(folder):
    """The same, with the kit's packages beside it, as they are beside our book."""
    shutil.rmtree(copy_checkout(folder) / "docs")
    return copy_starter(folder)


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
