import json

from tests.commands import edit, rulebook


def files_in(starter):
    return {path: path.read_bytes() for path in (starter / "mkdocs.yml", *starter.glob("docs/editions/*"))}


def test_it_records_the_files_as_they_stand_and_never_overwrites_or_goes_back(starter):
    config = starter / "mkdocs.yml"
    config.write_bytes(config.read_bytes().replace(b"\n", b"\r\n"))
    before = config.read_bytes()
    edit(starter / "game/rules.py", '"clean_at", 10', '"clean_at", 11')
    assert rulebook("release", " v0.10.0", cwd=starter).returncode == 0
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
