import pytest

from site_build import project


@pytest.mark.parametrize("within", [".", "docs/rules", ".venv/lib/site_build/book/docs"])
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
def test_a_folder_is_the_book_if_it_lists_the_plugin(tmp_path, monkeypatch, config, is_a_book, within):
    (tmp_path / "mkdocs.yml").write_text(config)
    (tmp_path / within).mkdir(parents=True, exist_ok=True)
    if "site_build" in within:  # the book that came with an installed kit
        (tmp_path / within).with_name("mkdocs.yml").write_text("plugins: [rulebook]")
    monkeypatch.chdir(tmp_path / within)
    assert project.book_folder() == (tmp_path if is_a_book else project.HOME)
