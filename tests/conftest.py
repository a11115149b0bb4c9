import subprocess
import sys

import pytest
from hypothesis import settings

from tests.commands import ROOT, made_once, rulebook
from tests.figures import declare_as_tested

declare_as_tested()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# These build a book of their own, start another engine or visit every page. A few long tests in other files
# carry the mark themselves. Only `make test-all` runs them.
SLOW = (
    *(f"tests/browser/test_{name}.py" for name in ("access", "fetching_games", "firefox", "new_edition")),
    *(
        f"tests/browser/test_{name}.py"
        for name in ("offline", "oldest_browsers", "over_the_page", "own_book")
    ),
    *(f"tests/browser/test_{name}.py" for name in ("serve", "trouble", "webkit")),
    *("[in_firefox]", "[in_webkit]"),
    *("tests/macros/kit/test_slow_figures.py", "tests/site_build/test_release.py"),
    "tests/site_build/test_lab_in_a_new_book.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(part in item.nodeid for part in SLOW):
            item.add_marker(pytest.mark.slow)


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
