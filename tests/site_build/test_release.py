import json
import os

import pytest

from macros.kit.cache import read_tree, write_tree
from site_build import releasing
from tests.commands import ROOT, disk_full_after, edit, rulebook


def files_in(starter):
    return {path: path.read_bytes() for path in (starter / "mkdocs.yml", *starter.glob("docs/editions/*"))}


def test_it_records_the_files_as_they_stand_and_never_overwrites_or_goes_back(starter):
    config = starter / "mkdocs.yml"
    config.write_bytes(config.read_bytes().replace(b"\n", b"\r\n"))
    before = config.read_bytes()
    edit(starter / "game/rules.py", '"clean_at", 10', '"clean_at", 11')
    config.rename(starter / "shared.yml").chmod(0o640)
    config.symlink_to("shared.yml")
    write_tree(
        starter / "docs/editions", {".DS_Store": b"\xff", "._0.1.0.json": b"\xff", "~$1.json": b"\xff"}
    )
    assert rulebook("release", " v0.10.0", cwd=starter / "docs/assets").returncode == 0
    assert (config.is_symlink(), config.stat().st_mode & 0o777) == (True, 0o640)
    assert config.read_bytes() == before.replace(b"0.1.0", b"0.10.0")
    record = json.loads((starter / "docs/editions/0.10.0.json").read_text(encoding="utf-8"))
    assert record["figures"]["clean_at"] == 11
    assert "11 or more · A clean success. You do it." in record["rules"]["roll"]["text"]

    kept = files_in(starter)
    for edition, says in (
        ("0.10", "already released"),
        ("0.9.0", "cannot go back"),
        ("../1", "three numbers"),
    ):
        done = rulebook("release", edition, cwd=starter)
        assert (done.returncode, says in done.stderr, files_in(starter)) == (1, True, kept)


def test_a_book_whose_example_is_untrue_is_not_released(starter):
    kept = files_in(starter)
    edit(starter / "game/rules.py", '"costly_at", 7', '"costly_at", 9')
    done = rulebook("release", "1.0", cwd=starter)
    assert (done.returncode, files_in(starter)) == (1, kept)
    assert "index.md" in done.stderr and "Traceback" not in done.stderr


def test_a_full_disk_changes_nothing(starter):
    before = read_tree(starter)
    no_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = rulebook("release", "1.0", cwd=starter, env=no_bytecode, **disk_full_after(100))
    assert done.stderr.endswith("1.0.json cannot be written: File too large. Nothing was changed.\n")
    assert (done.returncode, read_tree(starter), (starter / "docs/editions").exists()) == (1, before, False)


def test_where_there_is_no_book_the_kits_own_is_left_alone(tmp_path):
    done = rulebook("release", "0.0.1", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert (done.returncode, "There is no book here" in done.stderr) == (1, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_settings_keep_their_encoding_and_their_anchors(encoding):
    config = '# Zoë’s\r\nplugins:\r\n  - rulebook:\r\n      edition: &e "1"  # now\r\nextra: {e: *e}\r\n'
    assert releasing._with_edition(config.encode(encoding), "2") == config.replace("1", "2").encode(encoding)
