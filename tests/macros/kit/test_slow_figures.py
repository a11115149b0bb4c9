"""A figure is simulated again only when something that it used has changed."""

import pytest

from tests.commands import edit, python
from tools.checkout import copy_checkout, set_figure

ASK = """
from macros.faerie.pages.experiments import win_rate
from macros.features.book import page_of
from pathlib import Path
from rules_py.faerie.duel import Fencer
from site_build.books import open_book_in

page = page_of(open_book_in(Path()), "docs", lambda: "here/")
rate = win_rate(page, Fencer(name="A", skill=3), Fencer(name="B", skill=2), 20)
print("simulated" if page.has_simulated else "kept", rate)
"""


@pytest.fixture
def ask(tmp_path, monkeypatch):
    checkout = copy_checkout(tmp_path / "checkout")
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))

    def ask(*edits, **figures):
        for file, old, new in edits:
            edit(checkout / file, old, new)
        for name, value in figures.items():
            set_figure(checkout, name, value)
        return python("-B", "-c", ASK, cwd=checkout).split()

    return ask


def test_edits_that_no_duel_can_feel_simulate_nothing(ask):
    did, rate = ask()
    assert did == "simulated"
    assert ask(
        ("rules_py/faerie/magic.py", "\nfrom rules_py", "\nimport math\nfrom rules_py"),
        ("rules_py/faerie/duel/_round.py", "\nfrom rules_py", "\n# A remark.\nfrom rules_py"),
        skill_points=41,
        hours_rest=1,
    ) == ["kept", rate]


def test_a_figure_that_a_duel_reads_simulates_again_and_putting_it_back_costs_nothing(ask):
    _, rate = ask(full_hit_points=15)
    did, new_rate = ask(full_hit_points=6)
    assert (did, new_rate != rate) == ("simulated", True)
    assert ask(full_hit_points=15) == ["kept", rate]


def test_an_edit_to_the_duels_code_simulates_again(ask):
    ask()
    did, _ = ask(("rules_py/faerie/duel/_round.py", "\nfrom rules_py", "\nimport math\nfrom rules_py"))
    assert did == "simulated"


WORK = """
from functools import cache
from rules_py.core import DEFAULT_RULES, as_rules
from rules_py.faerie.wounds import FULL_HIT_POINTS
{}
"""
ASK_FOR_WORK = """
import work
from macros.features.book import page_of
from macros.kit.pages import slow_figure
from pathlib import Path
from site_build.books import open_book_in

work.work()
print(slow_figure(page_of(open_book_in(Path()), "docs", str), work.work))
"""


@pytest.mark.parametrize(
    "work",
    [
        "def work(): return DEFAULT_RULES[FULL_HIT_POINTS]",
        "@cache\ndef work(): return as_rules(None)[FULL_HIT_POINTS]",
        "def work(): return FULL_HIT_POINTS.usual",
        "def full(): return as_rules(None)[FULL_HIT_POINTS]\nFULL = full()\ndef work(): return FULL",
    ],
)
def test_work_that_reads_the_books_own_rules_is_done_again_when_they_change(ask, tmp_path, work):
    checkout = tmp_path / "checkout"
    (checkout / "work.py").write_text(WORK.format(work))
    for figure in (15, 6):
        set_figure(checkout, "full_hit_points", figure)
        assert python("-B", "-c", ASK_FOR_WORK, cwd=checkout).split() == [str(figure)]
