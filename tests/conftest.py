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


@pytest.fixture(scope="session")
def installed_kit(tmp_path_factory):
    """A folder for PYTHONPATH, into which the project has been installed from its wheel."""

    def install(folder):
        python, quietly = [sys.executable, "-m"], {"check": True, "capture_output": True}
        subprocess.run([*python, "build", "--no-isolation", "--outdir", folder, ROOT], **quietly)
        (wheel,) = folder.glob("*.whl")
        subprocess.run([*python, "pip", "install", "--no-deps", "--target", folder / "kit", wheel], **quietly)

    return made_once(tmp_path_factory, "wheel", install) / "kit"
