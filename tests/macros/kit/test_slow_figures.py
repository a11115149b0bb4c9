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
