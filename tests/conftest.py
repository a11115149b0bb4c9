import os
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import settings

from rules_py.core import ENGLISH, speaking
from tests.commands import ROOT, made_once, rulebook
from tests.declared_book import FILES as DECLARED_FILES
from tests.figures import declare_as_tested
from tests.folder_book import FILES as FOLDER_FILES
from tests.folder_book import write_folder
from tests.languages.made_up_books import publish

declare_as_tested()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english():
    """A build leaves its book's language spoken."""
    with speaking(ENGLISH):
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        done = rulebook("build", "--site-dir", folder)
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "site", build)


def _build_folder(files, folder):
    done = rulebook("build", write_folder(folder / "book", files), "--site-dir", folder / "site")
    assert done.returncode == 0, done.stderr
    (folder / "said").write_text(done.stderr, encoding="utf-8")


@pytest.fixture(scope="session")
def folder_site(tmp_path_factory):
    """The site of `tests/folder_book.py`. Beside it are its folder, `book`, and what the build `said`."""
    return made_once(tmp_path_factory, "folder", partial(_build_folder, FOLDER_FILES)) / "site"


@pytest.fixture(scope="session")
def declared_site(tmp_path_factory):
    """The same, of `tests/declared_book.py`."""
    return made_once(tmp_path_factory, "declared", partial(_build_folder, DECLARED_FILES)) / "site"


@pytest.fixture(scope="session")
def made_up_books(tmp_path_factory):
    """Gives the folder of either book in the made-up language. Its `site`, with a PDF, is beside it."""
    return lambda kind: made_once(tmp_path_factory, f"made-up-{kind}", partial(publish, kind)) / "book"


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
