import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from macros.kit.cache import read_tree, write_tree
from site_build.errors import BuildError
from site_build.finishing import output_folder
from tests.commands import disk_full_after

OLD = {"index.html": b"old", "gone/index.html": b"old", "moved": b"old", "pdf/game.pdf": b"kept"}
NEW = {"index.html": b"new", "gone": b"new", "moved/index.html": b"new", "pdf/game.pdf": b"kept"}


def test_ctrl_c_at_any_step_loses_no_pdf_and_does_not_block_the_next_build(tmp_path, monkeypatch):
    def stopping(step, steps_left):
        def do(*arguments, **options):
            done = step(*arguments, **options)
            if not next(steps_left):
                raise KeyboardInterrupt
            return done

        return do

    draft = tmp_path / "draft"
    write_tree(draft, NEW)
    output_folder.record(draft)
    for steps in itertools.count():
        site = tmp_path / str(steps)
        write_tree(site, OLD | {".git/HEAD": b"mine"})
        output_folder.record(site)
        with monkeypatch.context() as patch:
            steps_left = itertools.count(steps, -1)
            for owner, names in (
                (Path, "write_bytes replace unlink rmdir"),
                (shutil, "copyfile"),
                (os, "mkdir"),
            ):
                for name in names.split():
                    patch.setattr(owner, name, stopping(getattr(owner, name), steps_left))
            try:
                output_folder.replace(site, draft)
                break
            except KeyboardInterrupt:
                pass
        assert (site / "pdf/game.pdf").read_bytes() == b"kept"
        output_folder.replace(site, draft)
        (site / ".rulebook-owner").unlink()
        assert read_tree(site) == read_tree(draft) | {".git/HEAD": b"mine"}
    assert steps > 10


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


@pytest.fixture
def draft(tmp_path):
    write_tree(tmp_path / "draft", NEW)
    return tmp_path / "draft"


def test_litter_stops_nothing_and_is_no_part_of_the_site(tmp_path, draft):
    write_tree(site := tmp_path / "site", OLD)
    output_folder.record(site)
    litter = (".DS_Store", "Thumbs.db", "desktop.ini", "~$index.html", "._index.html", ".~lock.a.pdf#")
    write_tree(site, {folder + name: b"" for folder in ("", "gone/", "pdf/") for name in litter})
    assert output_folder.files_in(site) == sorted(OLD)
    output_folder.replace(site, draft)
    assert output_folder.files_in(site) == sorted(NEW)


def test_a_site_is_replaced_only_by_its_own_book_or_once_its_mark_is_deleted(tmp_path, monkeypatch, draft):
    def build(book, site):
        monkeypatch.chdir(tmp_path / book)
        output_folder.replace(tmp_path / site, draft)

    write_tree(tmp_path, {f"{book}/mkdocs.yml": b"plugins: [rulebook]" for book in ("one", "two")})
    build("one", "one/site")
    with pytest.raises(BuildError, match="the site of another book") as refusal:
        build("two", "one/site")
    assert f"delete {tmp_path / 'one/site/.rulebook-owner'}" in refusal.value.message

    (tmp_path / "one").rename(tmp_path / "moved")
    (tmp_path / "moved/mkdocs.yml").write_text("site_name: Retitled\nplugins: [rulebook]")
    build("moved", "moved/site")
    (tmp_path / "moved/site/.rulebook-owner").unlink()  # nor has a site from edition 0.2.0 any
    build("two", "moved/site")
    with pytest.raises(BuildError, match="the site of another book"):
        build("moved", "moved/site")


@pytest.mark.parametrize("there_before", [OLD, {}])
def test_a_full_disk_leaves_the_last_site_as_it_was(tmp_path, draft, there_before):
    write_tree(site := tmp_path / "out/site", there_before)
    output_folder.record(site)
    (draft / "moved/map.png").write_bytes(bytes(2000))
    before = read_tree(tmp_path), sorted(tmp_path.rglob("*"))
    program = (
        "import pathlib, sys; from site_build.finishing import output_folder; "
        "output_folder.replace(*map(pathlib.Path, sys.argv[1:]))"
    )
    command = [sys.executable, "-Bc", program, site, draft]
    done = subprocess.run(command, capture_output=True, text=True, **disk_full_after(1000))
    assert f"The site cannot be written to {site}: File too large." in done.stderr
    assert (read_tree(tmp_path), sorted(tmp_path.rglob("*"))) == before
