import os
import subprocess
import sys

import pytest
from hypothesis import settings

from tests.commands import ROOT, made_once, rulebook
from tests.figures import declare_as_tested

declare_as_tested()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        done = rulebook("build", "--site-dir", folder)
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "site", build)


def _run(*module_and_arguments):
    subprocess.run([sys.executable, "-m", *module_and_arguments], check=True, capture_output=True)


@pytest.fixture(scope="session")
def installed_kit(tmp_path_factory):
    """A folder for PYTHONPATH, into which the project has been installed from its wheel."""

    def install(folder):
        _run("build", "--no-isolation", "--outdir", folder, ROOT)
        _run("pip", "install", "--no-deps", "--target", folder / "kit", *folder.glob("*.whl"))

    return made_once(tmp_path_factory, "wheel", install) / "kit"


@pytest.fixture(scope="session")
def carried_kit(tmp_path_factory, installed_kit):
    """The same, but with only the wheel that a new book carries. That book is beside it, as `my book`."""

    def install(folder):
        done = rulebook("new", "my book", cwd=folder, env=os.environ | {"PYTHONPATH": str(installed_kit)})
        assert done.returncode == 0, done.stderr
        _run("pip", "install", "--no-deps", "--target", folder / "kit", *folder.glob("my book/kit/*.whl"))

    return made_once(tmp_path_factory, "carried", install) / "kit"
