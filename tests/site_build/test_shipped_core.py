"""The browser is sent only as much of the core as a book uses, and loads only as much as an answer does."""

import subprocess
import sys

import pytest

from macros.kit.cache import write_tree
from rules_py import core
from site_build.books import open_book_in
from site_build.runtime.shipped_code import shipped_code
from tests.commands import edit
from tests.declared_book import read_folder
from tools.checkout import ROOT


def printed_by(program, book, folder):
    """It is run beside what the browser would be sent, which hides the checkout's own packages."""
    write_tree(folder, shipped_code(book).code | {"rules_py/__init__.py": b""})
    return subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True).split()


def test_a_folder_with_no_game_is_sent_dice_but_no_attacks_and_no_rolled_fields(tmp_path):
    sent = {path.removeprefix("rules_py/core/") for path in shipped_code(read_folder(tmp_path, "").book).code}
    assert "_dice.py" in sent
    assert sent.isdisjoint({"_attacks.py", "_character_file.py", "_rolled_fields.py"})


def test_a_declared_roll_is_sent_nothing_that_only_checks_it(tmp_path):
    sent = shipped_code(read_folder(tmp_path, "rolls: {luck: {total: d6}}").book).code
    assert "rules_py/declared/_working.py" in sent and "rules_py/declared/extremes.py" not in sent


@pytest.mark.parametrize("line", ["from rules_py import core", "from rules_py.core import *"])
def test_a_game_that_imports_the_core_whole_has_every_name(starter, tmp_path_factory, line):
    edit(starter / "game/rules.py", "HELP = 1", f"{line}\nHELP = 1")
    program = "from rules_py.core import *; print(*(name for name in dir() if name[0] != '_'))"
    assert printed_by(program, open_book_in(starter), tmp_path_factory.mktemp("sent")) == sorted(core.__all__)


def test_a_spell_loads_no_dice_and_no_other_pack(tmp_path):
    program = (
        "import sys, macros.kit.for_features, macros.faerie.widgets.spell; "
        "print(*(name.removeprefix('rules_py.core.') for name in sys.modules))"
    )
    loaded = set(printed_by(program, open_book_in(ROOT), tmp_path))
    assert "_cards" in loaded
    assert loaded.isdisjoint({"_dice", "_packs", "_counting", "_estimates", "_rolled_fields", "_attacks"})
