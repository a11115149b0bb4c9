"""The Python that the site ships, run in Pyodide as it is shipped."""

import gzip
import io
import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from site_build import node
from site_build.books import open_book_in
from site_build.errors import BuildError
from site_build.runtime import library, library_patches
from site_build.runtime.annotations import without_annotations
from site_build.runtime.python_zips import python_zips
from site_build.runtime.shipped_code import shipped_code
from tests import cases
from tests.commands import edit
from tests.figures import as_tested
from tests.player import BOOK, players_of, wander

PROGRAM = """
import json, sys
sys.path += ["/job/rules.zip", "/job"]
from rules_py.core import NumberOption

as_tested = json.load(open("figures.json"))
NumberOption.__post_init__ = lambda it: vars(it).update(usual=as_tested.get(it.name, it.usual))
import cases
from macros.kit.for_features import start_reading

checked = [check(case) for name, check in cases.CHECKS.items() for case in cases.load(name)]
answers = []
book, rule_texts, tabs = json.load(open("requests.json"))
for requests in tabs:
    answers.append(list(map(start_reading(book, rule_texts), requests)))
json.dump({"cases": len(checked), "answers": answers, "platform": sys.platform}, open("found.json", "w"))
"""


def shipped(site):
    """Each zip, by its name."""
    paths = {name: next(site.glob(f"assets/book/{name}-*.bin")) for name in ("library", "rules")}
    return {name: gzip.decompress(path.read_bytes()) for name, path in paths.items()}


def files_in(contents):
    with ZipFile(io.BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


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
            for link in player.tags("//input[@data-link]")[:1]:
                player.open(link.get("value")[:-3]).open(link.get("value"))
        transcripts.append(player.transcript)
    tabs = [[asked for asked, _ in told] for told in transcripts]
    rule_texts = json.dumps(dict.fromkeys(BOOK.rules, "as-today"))
    (tmp_path / "requests.json").write_text(json.dumps([BOOK.to_json(), rule_texts, tabs]))
    (tmp_path / "figures.json").write_text(json.dumps(as_tested))
    (tmp_path / "program.py").write_text(PROGRAM)
    for name, contents in shipped(site).items():
        (tmp_path / f"{name}.zip").write_bytes(contents)
    shutil.copytree(Path(cases.__file__).parent, tmp_path / "cases")

    node.in_pyodide(tmp_path / "program.py", tmp_path, "Running the bundle", library=tmp_path / "library.zip")

    found = json.loads((tmp_path / "found.json").read_text())
    assert found["platform"] == "emscripten"
    assert found["cases"] == sum(len(cases.load(name)) for name in cases.CHECKS)
    assert sum(map(len, transcripts)) > 100
    for transcript, answers in zip(transcripts, found["answers"], strict=True):
        for (request, on_host), in_bundle in zip(transcript, answers, strict=True):
            assert without_links(in_bundle) == without_links(on_host), request


def test_the_bundle_is_trimmed_bytecode(site):
    names = [name for contents in shipped(site).values() for name in files_in(contents)]
    assert all(name.endswith(".pyc") for name in names)
    assert "fractions.pyc" in names
    unused = ("unittest/", "asyncio/", "jinja2/compiler", "jinja2/parser", "jinja2/lexer")
    assert not [name for name in names if name.startswith(unused) or "/pages/" in name]


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_functions_lose_their_annotations_and_nothing_else(newline):
    source = """\
class Roll:
    total: int
    def of(self, é: dict[
        str, int
    ] = {"é": 1}, *rest: (int), **more: "X") -> tuple[
        int, ...
    ]: return é
    def next(self) -> (int): return 2
"""
    exec(without_annotations(source.encode().replace(b"\n", newline)), names := {})
    roll = names["Roll"]
    assert (roll.__annotations__, roll.of.__annotations__) == ({"total": int}, {})
    assert (roll().of(), roll().next(), roll.next.__code__.co_firstlineno) == ({"é": 1}, 2, 8)


def test_a_change_in_a_library_that_is_edited_is_named():
    sources = library.stock_library()
    sources["pyodide/__init__.py"] = sources["pyodide/__init__.py"].replace(b".webloop", b".loop")
    with pytest.raises(BuildError, match=r"pyodide/__init__\.py no longer holds .*library_patches\.py"):
        library_patches.patched(sources)


def test_the_browser_can_take_a_mail_apart_and_trace_an_error(site, tmp_path):
    for name, contents in shipped(site).items():
        (tmp_path / f"{name}.zip").write_bytes(contents)
    shutil.copy(cases.INPUTS / "notes-mail.eml", tmp_path)
    (tmp_path / "program.py").write_text("""
import sys
sys.path.append("/job/rules.zip")
from macros.features.invitations.mail import parts_of_mail
print(parts_of_mail(open("notes-mail.eml", "rb").read())[0].decode())
import jinja2, traceback, rules_py.faerie as game
from macros.kit._templates import environment_for
try:
    environment_for({}).get_template("notes/margin.html").render()
except jinja2.UndefinedError:
    print(traceback.format_exc())
print(*{line for *_, line in game.Faerie.tracks.__code__.co_lines()})""")
    printed = node.in_pyodide(tmp_path / "program.py", tmp_path, "Running it", tmp_path / "library.zip")
    mail, _, error = printed.partition("Traceback")
    assert mail.startswith("Zoë wrote") and "=" not in mail
    assert re.search(r'jinja2/environment.py", line \d+, in render', error)
    assert len(error.splitlines()[-1].split()) > 2, "a game keeps its line numbers"


def test_a_game_that_compiles_a_template_is_sent_the_compiler(starter, tmp_path_factory):
    greet = "from jinja2 import Template\ndef greet(): return Template('{{ 6 * n }}').render(n=7)"
    edit(starter / "game/rules.py", "HELP = 1", f"{greet}\nHELP = 1")
    zips, job = python_zips(open_book_in(starter)), tmp_path_factory.mktemp("job")
    (job / "rules.zip").write_bytes(gzip.decompress(zips.rules))
    program = "import sys; sys.path.append('/job/rules.zip'); from game.rules import greet; print(greet())"
    (job / "program.py").write_text(program)
    printed = node.in_pyodide(job / "program.py", job, "Running it", zips.compiled_library / "library.zip")
    assert printed.split() == ["42"]


def test_so_is_one_that_reaches_it_through_the_book(starter):
    edit(starter / "game/rules.py", "HELP = 1", "def greet(book): book.templates.from_string('')\nHELP = 1")
    assert "jinja2.compiler" in shipped_code(open_book_in(starter)).outside
