import sys
from importlib import import_module

from site_build import reloading


def test_a_books_own_package_is_watched_and_reloaded_only_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "cups").mkdir()
    (source := tmp_path / "cups/__init__.py").write_text("HAND = 3")
    assert tmp_path / "cups" in reloading.package_folders(tmp_path, ["cups"])

    loaded = reloading.load_if_changed(tmp_path, ["cups"], {})
    first = import_module("cups")
    loaded = reloading.load_if_changed(tmp_path, ["cups"], loaded)
    assert import_module("cups") is first

    source.write_text("HAND = 4")
    reloading.load_if_changed(tmp_path, ["cups"], loaded)
    assert import_module("cups").HAND == 4
    del sys.modules["cups"]
