import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from macros.faerie.pages import experiments
from macros.features.book import page_of
from macros.kit import cache
from rules_py.faerie import Fencer
from tests.player import BOOK

FILES = {"rules.zip": b"a whole zip", "deep/python.wasm": b"a whole wasm"}


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_checked", set())
    return tmp_path


def fill(folder):
    cache.write_tree(folder, FILES)


def entry(make=fill):
    """As a new process would find it."""
    cache._checked.clear()
    return cache.cached("kind", "key", "Making", make)


def contents(folder):
    return {name: (folder / name).read_bytes() for name in FILES}


DAMAGE = {
    "cut off": lambda folder: (folder / "rules.zip").write_bytes(b"a who"),
    "zeroed": lambda folder: (folder / "deep/python.wasm").write_bytes(bytes(12)),
    "folder gone": lambda folder: shutil.rmtree(folder / "deep"),
    "files emptied": lambda folder: [path.write_text("") for path in folder.rglob("*") if path.is_file()],
    "emptied": lambda folder: (shutil.rmtree(folder), folder.mkdir()),
    "now a file": lambda folder: (shutil.rmtree(folder), folder.touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_made_again_once(root, damage):
    DAMAGE[damage](entry())
    assert contents(entry()) == FILES
    assert list(root.iterdir()) == [entry(pytest.fail)]


def test_an_entry_is_read_once_in_a_process_but_may_be_deleted(monkeypatch):
    folder = entry()
    with monkeypatch.context() as patch:
        patch.setattr(cache, "_is_sound", pytest.fail)
        assert cache.cached("kind", "key", "Making", pytest.fail) == folder
    shutil.rmtree(folder)
    assert contents(cache.cached("kind", "key", "Making", fill)) == FILES


@pytest.mark.parametrize("damage", [DAMAGE["cut off"], shutil.rmtree])
def test_builds_side_by_side_each_get_a_whole_entry(damage):
    damage(entry())
    together = Barrier(4, timeout=10)
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda _: contents(entry(lambda draft: (fill(draft), together.wait()))), range(4))
        assert list(found) == [FILES] * 4


def test_mending_leaves_sound_files_alone():
    folder = entry()
    before = (folder / "deep/python.wasm").stat().st_ino
    DAMAGE["cut off"](folder)
    assert (entry() / "deep/python.wasm").stat().st_ino == before


def test_a_stopped_build_leaves_nothing_and_an_old_draft_is_cleared(root):
    def stopped(draft):
        fill(draft)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        entry(stopped)
    assert list(root.iterdir()) == []

    for name in ("old", "in-use"):
        fill(root / f"rulebook-draft-{name}")
    os.utime(root / "rulebook-draft-old", (0, 0))
    assert {entry(), root / "rulebook-draft-in-use"} == set(root.iterdir())


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda _: b"\xff", lambda kept: kept.replace(b"[3", b"[4")])
def test_damaged_figures_are_simulated_again(root, spoil):
    def rate():
        return experiments.win_rate(
            page_of(BOOK, "docs", str), Fencer("A", 9), Fencer("B", 0, hit_points=1), 3
        )

    assert rate() == 1
    (kept,) = root.glob("figures-*/[!.]*")
    whole = kept.read_bytes()
    kept.write_bytes(spoil(whole))
    assert (rate(), kept.read_bytes()) == (1, whole)
