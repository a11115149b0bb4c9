import itertools
import os
import shutil
from pathlib import Path

import pytest

from macros.kit.cache import read_tree, write_tree
from site_build.errors import BuildError
from site_build.finishing import output_folder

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
                (Path, "write_text replace unlink rmdir"),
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
