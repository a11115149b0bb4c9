"""The Python that the site ships, run in Pyodide as it is shipped."""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from site_build import node
from tests import cases
from tests.player import BOOK, players_of, wander

PROGRAM = """
import json, sys
sys.path += ["/job/rules.zip", "/job"]
import cases
from macros.kit.for_features import start_reading

checked = [check(case) for name, check in cases.CHECKS.items() for case in cases.load(name)]
answers = []
book, rule_texts, tabs = json.load(open("requests.json"))
for requests in tabs:
    answers.append(list(map(start_reading(book, rule_texts), requests)))
json.dump({"cases": len(checked), "answers": answers, "platform": sys.platform}, open("found.json", "w"))
"""


def shipped(site, name):
    (path,) = site.glob(f"assets/book/{name}-*.zip")
    return path


def without_links(answer):
    """Two builds of zlib may pack one link differently."""
    return re.sub(r'play1W\w+|"drawn": "\w+"|(?<="gathered/\w{16}": ")[^"]*', "", answer)


def test_the_bundle_passes_the_cases_and_answers_as_the_host_does(site, tmp_path):
    transcripts, seen = [], set()
    for seed, player in enumerate(players_of(site)):
        # Further widgets of one kind run the same code, from another setup.
        steps = 2 if player.identity["widget"] in seen else 25
        seen.add(player.identity["widget"])
        for _ in wander(player, steps, seed):
            if link := player.page.select_one("input[data-link]"):
                player.open(link["value"][:-3]).open(link["value"])
        transcripts.append(player.transcript)
    tabs = [[asked for asked, _ in told] for told in transcripts]
    rule_texts = json.dumps(dict.fromkeys(BOOK.rules, "as-today"))
    (tmp_path / "requests.json").write_text(json.dumps([BOOK.to_json(), rule_texts, tabs]))
    (tmp_path / "program.py").write_text(PROGRAM)
    shutil.copy(shipped(site, "rules"), tmp_path / "rules.zip")
    shutil.copytree(Path(cases.__file__).parent, tmp_path / "cases")

    node.in_pyodide(tmp_path / "program.py", tmp_path, "Running the bundle", library=shipped(site, "library"))

    found = json.loads((tmp_path / "found.json").read_text())
    assert found["platform"] == "emscripten"
    assert found["cases"] == sum(len(cases.load(name)) for name in cases.CHECKS)
    assert sum(map(len, transcripts)) > 100
    for transcript, answers in zip(transcripts, found["answers"], strict=True):
        for (request, on_host), in_bundle in zip(transcript, answers, strict=True):
            assert without_links(in_bundle) == without_links(on_host), request


def test_the_bundle_is_trimmed_bytecode(site):
    names = ZipFile(shipped(site, "library")).namelist() + ZipFile(shipped(site, "rules")).namelist()
    assert all(name.endswith(".pyc") for name in names)
    assert "fractions.pyc" in names
    assert not [name for name in names if name.startswith(("unittest/", "email/")) or "/pages/" in name]
