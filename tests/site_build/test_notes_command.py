import json

from tests.commands import edit, rulebook


def test_the_rules_are_read_from_the_books_own_folder_of_pages(starter):
    note = {"id": "1", "rule": "roll", "kind": "loved", "text": "Quick.", "digest": "0123456789ab"}
    (starter / "notes.json").write_text(json.dumps({"format": 1, "notes": [note]}))
    usual = rulebook("notes", "notes.json", cwd=starter)
    assert "Quick." in usual.stdout

    (starter / "docs").rename(starter / "text")
    edit(starter / "mkdocs.yml", "strict: true", "strict: true\ndocs_dir: text")
    assert rulebook("notes", "notes.json", cwd=starter).stdout == usual.stdout
