"""The shape of the code, where import-linter cannot see it."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from tests.commands import ROOT
from tests.player import BOOK

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("rules_py", "macros", "site_build", "benchmarks", "tools")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".py", ".js", ".css", ".html", ".svg")
}
NODES = {name: list(ast.walk(ast.parse(text))) for name, text in SOURCES.items() if name.endswith(".py")}
PUBLIC = [
    *("rules_py", "rules_py.core", "rules_py.faerie", "rules_py.hogwarts", "rules_py.workbench"),
    *("macros.kit", "macros.kit.pages", "macros.kit.testing"),
    *(f"macros.features.{name}" for name in ("builder", "lab", "odds", "procedures", "roller", "table")),
]
OUR_GAMES = re.compile(
    r"(?i)faerie|hogwarts|titania|pupil|\bduel|\bblades|fencer|fencing|\bwand\b|youth|knock|mook|\bspells?\b|\bnpc"
)


def imports():
    """The importing file, and the dotted name of each thing that it imports."""
    for name, nodes in NODES.items():
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from ((name, f"{alias.name}.*") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((name, f"{node.module}.{alias.name}") for alias in node.names)


def test_shared_code_names_no_game():
    shared = {name: text for name, text in SOURCES.items() if not set(name.split("/")) & set(BOOK.games)}
    assert {name for name, text in shared.items() if OUR_GAMES.search(text)} == {
        "rules_py/__init__.py",
        "rules_py/_both_games.py",
        "macros/link_words.py",
        "benchmarks/pages.py",
    }


def test_a_private_name_is_imported_only_within_its_own_package():
    private = [(name, *what.partition("._")) for name, what in imports() if "._" in what]
    assert private
    outside = {each[:2] for each in private if not each[0].startswith(each[1].replace(".", "/") + "/")}
    # MkDocs has no public way to draw one page.
    assert outside == {("site_build/serving/redrawing.py", "mkdocs.commands.build")}


def test_no_modules_of_the_widgets_or_the_core_import_one_another_in_a_circle():
    """Even for types alone. Taking a module from its package counts as importing that package too."""
    modules = {name: name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in NODES}
    needs = {module: set() for module in modules.values() if module.startswith(("macros", "rules_py.core."))}
    for name, what in imports():
        if (importer := modules[name]) in needs:
            needs[importer] |= {each for each in (what, what.rpartition(".")[0]) if each in needs} - {
                importer
            }
    assert needs["macros.kit._widget"]
    TopologicalSorter(needs).prepare()


def test_our_games_import_only_what_any_game_may():
    ours = [
        what
        for name, what in imports()
        if set(name.split("/")) & set(BOOK.games) and name.startswith(("macros", "rules_py"))
    ]
    shared = {what for what in ours if what.startswith(("macros.kit", "macros.features", "rules_py.core"))}
    public = {f"{module}.{name}" for module in PUBLIC for name in import_module(module).__all__}
    assert shared
    assert shared - public == set()


def test_the_rules_need_only_the_standard_library():
    needed = {what.partition(".")[0] for name, what in imports() if name.startswith("rules_py/")}
    assert needed - sys.stdlib_module_names == {"rules_py"}


@pytest.mark.parametrize(("widget", "other"), [("spell", "hogwarts"), ("check", "faerie"), ("margin", "")])
def test_a_game_is_loaded_only_for_its_own_widgets(widget, other):
    program = f"""
import sys
from macros.kit import Book, testing
testing.Player(Book.from_json(sys.argv[1]), {widget!r})
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program, BOOK.to_json()], cwd=ROOT, text=True)
    assert {game for game in BOOK.games if game not in loaded} == ({other} if other else set(BOOK.games))


def test_our_games_import_only_the_public_names_of_the_core():
    public = {f"rules_py.core.{name}" for name in import_module("rules_py.core").__all__}
    used = {what for name, what in imports() if set(name.split("/")) & set(BOOK.games)}
    assert {what for what in used if what.startswith("rules_py.core.")} - public == set()
