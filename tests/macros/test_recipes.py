"""What each recipe finds."""

import pytest

from macros.features.workbench.programs import recipes_of
from rules_py import HouseRules, faerie
from tests.player import BOOK
from tests.workbench import outputs_of

RECIPES = {recipe.id: recipe for game in BOOK.games.values() for recipe in recipes_of(game)}


def rows_of(id, *edits):
    """The figures of the one table or chart that it shows, by the first cell of each row."""
    text = RECIPES[f"recipe-{id}"].text
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (shown,) = outputs_of(text)
    assert shown["kind"] in ("table", "chart"), shown
    return [[cell if cell[0].isalpha() else float(cell.rstrip("%")) for cell in row] for row in shown["rows"]]


def test_jokers_help_most_with_hard_tasks():
    gains = {difficulty: jokers - book for difficulty, book, jokers in rows_of("faerie-two-jokers")}
    assert abs(gains[4]) < 1
    assert 4 < gains[16] < 9


def test_with_no_jokers_that_recipe_finds_the_books_odds():
    for _, book, drawn in rows_of("faerie-two-jokers", ("JOKERS = 2", "JOKERS = 0")):
        assert drawn == pytest.approx(book, abs=2)


def test_ties_are_worth_more_to_a_better_defender():
    rows = rows_of("faerie-ties-to-the-defender")
    assert [attacker + defender for _, attacker, _, defender in rows] == pytest.approx([100] * 8, abs=0.11)
    gains = [with_ties - book for _, _, book, with_ties in rows]
    assert gains == sorted(gains)
    assert gains[0] == pytest.approx(100 * 3 / 51, abs=0.11)


@pytest.mark.parametrize("points", [HouseRules().skill_points, 8])
def test_points_are_best_shared_among_the_skills_that_are_most_used(points):
    rules = ("RULES = HouseRules()", f"RULES = HouseRules(skill_points={points})")
    (*best, share), *_, (*worst, worst_share) = rows_of("faerie-spending-points", rules)
    assert sum(best) == sum(worst) == points == max(worst)
    assert best[0] >= best[1] >= best[2] > best[3] + best[4]
    passed = sum(
        calls * faerie.task_odds(int(level), difficulty)
        for level, calls in zip(best, (4, 3, 2, 1, 1), strict=True)
        for difficulty in (7, 10, 10, 13, 16)
    )
    assert worst_share < share == pytest.approx(100 * float(passed) / 55, abs=0.06)


def test_always_playing_the_best_card_loses_to_the_computer():
    wins = dict(rows_of("faerie-your-own-strategy"))
    assert 20 < wins["You"] < wins["The computer"] - 12


def test_a_reroll_beats_a_d6_except_at_long_odds():
    rows = rows_of("hogwarts-youth-as-a-reroll")
    assert [difficulty for difficulty, _, added, reroll in rows if reroll > added] == [10, 15, 20]
    assert rows[-1] == [30, 0, 2.5, 0]


@pytest.mark.parametrize("id", RECIPES)
def test_a_recipe_imports_only_public_modules(id):
    imported = {line.split()[1] for line in RECIPES[id].text.splitlines() if line.startswith("from rules_py")}
    assert {"rules_py.workbench"} < imported <= {"rules_py", "rules_py.core", "rules_py.workbench"}
