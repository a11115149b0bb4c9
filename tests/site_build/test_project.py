import sys
from importlib import import_module

import pytest

from site_build import project


@pytest.mark.parametrize(
    ("config", "is_a_book"),
    [
        ("plugins: [search, rulebook]", True),
        ("site_url: !ENV URL\nplugins:\n  - rulebook:\n      games: [cups:GAME]", True),
        ("plugins: {rulebook: {}}", True),
        ("plugins: [rulebook", True),
        ("site_name: rulebook\nplugins: [search]  # not rulebook", False),
        ("plugins: [search", False),
        ("", False),
    ],
)
def test_the_current_folder_is_the_book_if_it_lists_the_plugin(tmp_path, monkeypatch, config, is_a_book):
    (tmp_path / "mkdocs.yml").write_text(config)
    monkeypatch.chdir(tmp_path)
    assert project.book_folder() == (tmp_path if is_a_book else project.HOME)


def test_a_books_own_package_is_watched_and_reloaded_only_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "cups").mkdir()
    (source := tmp_path / "cups/__init__.py").write_text("HAND = 3")
    assert tmp_path / "cups" in project.watched_folders(tmp_path, ["cups"])

    loaded = project.load_if_changed(tmp_path, ["cups"], {})
    first = import_module("cups")
    loaded = project.load_if_changed(tmp_path, ["cups"], loaded)
    assert import_module("cups") is first

    source.write_text("HAND = 4")
    project.load_if_changed(tmp_path, ["cups"], loaded)
    assert import_module("cups").HAND == 4
    del sys.modules["cups"]
