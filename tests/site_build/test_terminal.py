"""What `rulebook check` and `rulebook notes` print of other people's files."""

import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from site_build.cli import check, notes, options
from tests.player import BOOK

CODES = "\x07\x1b\x7f\x9b\u202e\u2066\u200f"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("macros.features.book.rule_texts_of", lambda *_: {})
    for module in (check, notes, options):
        monkeypatch.setattr(module, "current_book", lambda: BOOK)


def run(command, *arguments, given=None):
    done = CliRunner().invoke(command, arguments, input=given, color=True, catch_exceptions=False)
    assert not set(done.stdout + done.stderr) & set(CODES)
    return done


def character(name, **more):
    return json.dumps({"format": 1, "game": "faerie", "name": name, **more}, ensure_ascii=False)


def note(text):
    entry = {"id": "1", "rule": "faerie-task", "kind": "loved", "text": text}
    return json.dumps({"format": 1, "notes": [entry]}, ensure_ascii=False)


def test_a_name_a_problem_and_a_files_name_lose_their_control_codes():
    Path("a\u202eb.json").write_text(character("Zo\x9b\u202eë", court="win\u2066ter"), encoding="utf-8")
    said = run(check.check, "a\u202eb.json").stdout
    assert said.startswith("ab.json: Zoë breaks the rules.\n")
    assert "There is no court “winter”" in said


@pytest.mark.parametrize("command", [check.check, notes.notes])
def test_so_do_errors(command):
    assert run(command, f"a{CODES}\nb").stderr == "a b: cannot be read. No such file or directory.\n"
    unknown = (
        character("A", **{"a\x9bb": 1}) if command is check.check else note("A").replace("text", "a\x9bb")
    )
    assert "“ab”" in run(command, "-", given=unknown).stderr
    for arguments in ([f"--a{CODES}"], ["--rule", f"a{CODES}=1", "-"], ["--site-url", CODES, "-"]):
        assert run(command, *arguments).exit_code == 2


def test_a_digest_keeps_its_lines_and_uncovers_no_formula():
    given = note("\u202e=1+1\x9b\nZoë")
    assert "Zoë" in run(notes.notes, "-", given=given).stdout
    done = run(notes.notes, "--csv", "-", given=given)
    assert list(csv.reader(done.stdout.splitlines(keepends=True)))[1][3] == "'=1+1\nZoë"
    assert done.stdout_bytes.endswith(b"\r\n")


@pytest.mark.parametrize(("command", "file"), [(check.check, character("Zoë")), (notes.notes, note("Zoë"))])
def test_a_file_that_is_not_unicode_is_refused_with_advice(command, file):
    assert "Zoë" in run(command, "-", given=file.encode("utf-16")).stdout
    done = run(command, "-", given=file.encode("cp1252"))
    assert (done.exit_code, done.stderr.endswith("save it as UTF-8.\n")) == (2, True)
