"""The starter declares one roll, and gets the whole lab."""

import pytest

from macros.features.book import page_of
from macros.features.lab.page_macros import lab_address
from macros.kit.testing import Player
from site_build.books import open_book_in
from site_build.errors import BuildError
from tests.commands import edit, rulebook
from tests.macros.features.test_lab import exported, finished

GAME, RULES = "game/__init__.py", "game/rules.py"


def test_a_roll_is_swept_in_slices_that_stop_and_outlast_a_reload(starter):
    lab = Player(open_book_in(starter), "lab").type(vary="sweep")
    assert (lab.all("data-setting"), "again" in lab.answer) == (["5"], True)
    assert "again" not in lab.send("tick").press("stop").reload().answer
    assert lab.all("data-setting") == ["5", "6"]
    assert finished(lab.press("run")).all("data-setting") == [str(figure) for figure in range(5, 15)]
    assert "12,A clean success,0.083333,1 in 12" in exported(lab)
    assert exported(finished(lab.friend().open(lab.link()))) == exported(lab)
    in_terminal = rulebook("simulate", "--sweep", "clean_at", "--csv", cwd=starter)
    assert in_terminal.stdout.splitlines() == exported(lab).splitlines()


def test_the_command_compares_exact_odds(starter):
    done = rulebook("simulate", "--b-rule", "clean_at=12", cwd=starter)
    assert (done.stdout.splitlines()[3].split()[-3:], done.stderr) == (["28%", "8%", "−19.4"], "")


def test_it_watches_what_a_roll_reads(starter):
    edit(starter / RULES, "(HELP if helped else 0)", "(rules[HELP_ADDS] if helped else 0)")
    edit(
        starter / RULES,
        "HELP = 1",
        'HELP = 1\nHELP_ADDS = figure("help_adds", 1, between=(0, 3), rule="roll", label="Help")',
    )
    edit(starter / GAME, "options=(", "options=(rules.HELP_ADDS, ")
    opened = open_book_in(starter)
    lab = Player(opened, "lab").type(help_adds=2)
    assert "differ only in “Help”" in lab.text("[data-no-part]")
    assert not lab.press("show-case").all("data-no-part")
    page = page_of(opened, starter / "docs", lambda: "errata/")
    linked = Player(opened, "lab").open(lab_address(page, "help_adds", 2, 1))
    assert linked.all("data-a") == lab.all("data-b") != lab.all("data-a")
    assert lab_address(page, "most_strain", 3, 4) == ""


def test_a_comparison_that_names_no_figure_is_a_mistake(starter):
    edit(starter / GAME, "from macros.kit import", "from dataclasses import replace\nfrom macros.kit import")
    edit(
        starter / GAME,
        "roll_comparison(widgets.ROLL)",
        'replace(roll_comparison(widgets.ROLL), first_sweep="luck")',
    )
    with pytest.raises(BuildError, match="'roll' names 'luck'"):
        open_book_in(starter)
