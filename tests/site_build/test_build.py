import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from site_build import node
from site_build.errors import BuildError
from site_build.finishing import output_folder
from tests.commands import ROOT, copy_checkout, edit, rulebook


@pytest.fixture
def checkout(tmp_path, site):
    """Asks for `site` so that the cache is warm."""
    return copy_checkout(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("total=13", "total=12", "claims total=12, but the rules give 13"),
        ('origins("faerie-task")', 'origins("faerie-tusk")', "no rule with the id 'faerie-tusk'"),
        ("# Tasks", "# Tasks\n\n[Gone](gone.md)", "gone.md"),
        ("# Tasks", '# Tasks\n\n<a href="../magic/#gone">Gone</a>', "has no 'gone'"),
        ('{{ rule("faerie-task") }}', "", "faerie-task has no heading"),
    ],
)
def test_a_mistake_stops_the_build_and_names_the_page(checkout, old, new, message):
    edit(checkout / "docs/faerie/tasks.md", old, new)
    done = rulebook("build", cwd=checkout)
    assert done.returncode == 1
    assert re.search(f"faerie/tasks.md.*{re.escape(message)}", done.stderr), done.stderr
    assert "Traceback" not in done.stderr
    assert not (checkout / "site").exists()


def test_plain_mkdocs_builds_with_the_checkouts_own_rules(checkout):
    edit(checkout / "rules_py/faerie/_wounds.py", "HOURS_REST = 5", "HOURS_REST = 4")
    mkdocs = Path(sys.executable).with_name("mkdocs")
    subprocess.run([mkdocs, "build", "--quiet"], cwd=checkout, check=True)
    assert "rest restores 4" in (checkout / "site/faerie/wounds/index.html").read_text(encoding="utf-8")
    output_folder.check(checkout / "site")


def test_without_npm_the_build_says_what_to_install(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path), "RULEBOOK_CACHE": str(tmp_path / "cache")}
    done = rulebook("build", "--site-dir", tmp_path / "site", env=bare)
    assert done.returncode == 1
    assert "needs npm" in done.stderr
    assert "Install Node.js 20" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_folder_with_anything_else_in_it_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    done = rulebook("build", "--site-dir", tmp_path)
    assert done.returncode == 1
    assert "thesis.txt" in done.stderr
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


def test_an_earlier_build_is_replaced_unless_something_was_added(tmp_path):
    site_dir = tmp_path / "site"
    for name in ("old", "new"):
        draft = tmp_path / name
        draft.mkdir()
        (draft / f"{name}.html").touch()
        output_folder.record(draft)
        output_folder.replace(site_dir, draft)
    assert output_folder.files_in(site_dir) == ["new.html"]
    (site_dir / "mine.txt").touch()
    with pytest.raises(BuildError, match=r"mine\.txt"):
        output_folder.replace(site_dir, draft)


def test_the_published_address_is_checked():
    done = rulebook("build", "--site-url", "example.org")
    assert done.returncode == 2
    assert "https://example.org/" in done.stderr


def test_the_wheel_builds_the_book_in_an_empty_folder(tmp_path, site):
    quietly = {"check": True, "capture_output": True}
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], **quietly)
    (wheel,) = tmp_path.glob("*.whl")
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed, wheel], **quietly
    )
    edit(installed / "site_build/book/docs/index.md", "miller's dog", "miller's cat")
    empty.mkdir()

    done = rulebook(
        "build",
        "--site-url",
        "https://x.test/book",
        cwd=empty,
        env=os.environ | {"PYTHONPATH": str(installed)},
    )

    assert done.returncode == 0, done.stderr
    assert "Checking the links" in done.stderr
    assert "s cat" in (empty / "site/index.html").read_text(encoding="utf-8")
    assert "<loc>https://x.test/book/faerie/magic/</loc>" in (empty / "site/sitemap.xml").read_text()
    assert 'content="https://x.test/book/assets/preview.png"' in (empty / "site/table/index.html").read_text(
        encoding="utf-8"
    )
    assert list(empty.iterdir()) == [empty / "site"]


def test_every_page_has_its_own_title_and_description_and_the_same_policy(site):
    heads = [
        BeautifulSoup(path.read_text(encoding="utf-8").partition("<body")[0], "html.parser")
        for path in site.rglob("index.html")
    ]
    assert len({head.title.text for head in heads}) == len(heads)
    assert len({head.select_one("[property='og:description']")["content"] for head in heads}) == len(heads)
    assert len({head.select_one("[http-equiv=Content-Security-Policy]")["content"] for head in heads}) == 1


def test_the_site_carries_the_notice_of_all_that_it_ships(site):
    notices = (site / "notices.txt").read_text(encoding="utf-8")
    names = [
        *(name for name in node.pinned() if name != "esbuild"),
        "jinja2",
        "markupsafe",
        "mkdocs-material",
        "rxjs",
        "lunr",
    ]
    assert [name for name in names if f"=\n{name}" not in notices.lower()] == []
    assert "Mozilla Public License Version 2.0" in notices
    assert "SIL OPEN FONT LICENSE" in notices
