import json
import subprocess
import sys
from importlib.metadata import PathDistribution
from zipfile import ZipFile

import pytest

from site_build import new_book
from site_build.errors import BuildError
from site_build.project import HERE


def test_the_starter_is_at_most_300_lines_of_python():
    assert 100 < sum(len(path.read_bytes().splitlines()) for path in (HERE / "starter").rglob("*.py")) <= 300


def test_a_new_book_is_tested_with_the_wheel_that_it_carries(tmp_path, monkeypatch):
    monkeypatch.setattr(new_book, "git_address", lambda: None)
    new_book.write(book := tmp_path / "my book")
    wheel = book / (book / "requirements.txt").read_text().partition("[")[0]
    assert {"site_build/starter/.gitignore", "site_build/book/docs/manual/kit.md"} < set(
        ZipFile(wheel).namelist()
    )
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        "--target",
        tmp_path / "kit",
    ]
    subprocess.run([*install, wheel], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "kit"))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-vk", "rules.py or odds"], cwd=book, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
    assert "roller: odds" in done.stdout


@pytest.mark.parametrize("mine", ["thesis.txt", ".gitignore"])
def test_nothing_is_written_over_or_among_somebodys_files(tmp_path, mine):
    (tmp_path / mine).write_text("mine")
    with pytest.raises(BuildError, match=f"{mine} is there already"):
        new_book.write(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://x.test/kit.git", "git+https://x.test/kit.git@abc"),
        ("https://ann:secret@x.test/kit.git", "git+https://x.test/kit.git@abc"),
        ("file:///kit", None),
        ("ssh://git@x.test/kit.git", None),
    ],
)
def test_a_copy_from_git_is_installed_from_there_if_a_workflow_could(tmp_path, monkeypatch, url, address):
    (tmp_path / "direct_url.json").write_text(
        json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    )
    monkeypatch.setattr(new_book, "distribution", lambda _: PathDistribution(tmp_path))
    assert new_book.git_address() == address
    if address:
        new_book.write(tmp_path / "book")
        assert (
            tmp_path / "book/requirements.txt"
        ).read_text() == f"playable-rulebook[pdf,test] @ {address}\n"


def test_a_checkout_is_installed_from_its_origin_only_as_it_was_pushed(tmp_path, monkeypatch):
    def git(*words):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@x.test", *words]
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout.strip()

    monkeypatch.setattr(new_book, "HOME", tmp_path)
    git("init")
    git("remote", "add", "origin", "https://x.test/kit.git")
    git("commit", "--allow-empty", "-m", "Start")
    assert new_book.git_address() is None
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert new_book.git_address() == f"git+https://x.test/kit.git@{git('rev-parse', 'HEAD')}"
    (tmp_path / "changed.py").touch()
    assert new_book.git_address() is None
