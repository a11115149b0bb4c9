import os
import shutil
import sys

import pytest
import yaml

from site_build.finishing import output_folder
from tests.commands import ROOT, copy_starter, edit, made_once, rulebook


def _publish(folder, kit):
    installed, empty = shutil.copytree(kit, folder / "installed"), folder / "empty"
    book = installed / "site_build/book"
    edit(book / "docs/index.md", "miller's dog", "miller's cat")
    # A PDF holds the pages of the navigation, and typesetting them all takes a minute.
    chapters = ("index", "reference", "sheet", "glossary")
    nav = [f"{game}/{chapter}.md" for game in ("faerie", "hogwarts") for chapter in chapters]
    config = yaml.safe_load((book / "mkdocs.yml").read_bytes())
    config |= {"site_name": "A Test Printing", "nav": nav, "not_in_nav": "*"}
    for name in ("search_last", "search_apart"):  # which name groups of the full navigation
        del config["plugins"][-1]["rulebook"][name]
    (book / "mkdocs.yml").write_text(yaml.safe_dump(config))

    (empty / "site/pdf").mkdir(parents=True)
    (empty / "site/pdf/hogwarts-letter.pdf").write_text("from an earlier run")
    output_folder.record(empty / "site")

    environment = os.environ | {"PYTHONPATH": str(installed)}
    done = rulebook("pdf", "--site-url", "https://x.test/book", cwd=empty, env=environment)
    assert done.returncode == 0, done.stderr
    assert "Checking the links" in done.stderr


@pytest.fixture(scope="session")
def published(tmp_path_factory, installed_kit):
    """The site that `rulebook pdf` writes when it is installed from the wheel, and run where no book is."""
    return (
        made_once(tmp_path_factory, "published", lambda folder: _publish(folder, installed_kit))
        / "empty/site"
    )


@pytest.fixture
def starter(tmp_path, monkeypatch):
    """A copy of the starter. It is the current folder, and its game can be imported."""
    copy_starter(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    yield tmp_path
    for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
        del sys.modules[name]
