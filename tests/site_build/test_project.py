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
