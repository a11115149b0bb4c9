"""A table of odds. It is a widget so that it can follow the reader's house rules."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from macros._widgets.base import Widget
from macros._widgets.inputs import Choice
from rules_py import HouseRules, faerie, hogwarts
from rules_py.faerie.task import DIFFICULTIES
from rules_py.hogwarts import check


class Table(NamedTuple):
    title: str
    down: str
    rows: dict[str, Any]
    across: str
    columns: dict[str, int]
    odds: Callable[[Any, int, HouseRules], Fraction]


def _figures(*figures: int) -> dict[str, int]:
    return {str(figure): figure for figure in figures}


_NAMED = {f"{name} {figure}": figure for name, figure in DIFFICULTIES.items()}

TABLES = {
    "task": Table(
        "The chance of succeeding at a task",
        "Difficulty",
        _NAMED,
        "Skill",
        _figures(0, 1, 2, 3, 4, 6),
        lambda difficulty, skill, rules: faerie.task_odds(skill, difficulty, rules=rules),
    ),
    "contest": Table(
        "The chance of winning a contest outright",
        "Your skill",
        _figures(1, 2, 3, 4, 5, 6),
        "Their skill",
        _figures(1, 2, 3, 4, 5, 6),
        lambda mine, theirs, rules: faerie.contest_odds(mine, theirs, rules).win,
    ),
    "wounds": Table(
        "The chance of succeeding with skill 4, as wounds mount",
        "Hit points left",
        {"Unhurt": None, **_figures(9, 7, 5, 3, 1)},
        "Difficulty",
        _figures(*list(DIFFICULTIES.values())[:5]),
        lambda cap, difficulty, rules: faerie.task_odds(4, difficulty, cap, rules),
    ),
    "spell": Table(
        "The chance that a spell works",
        "Cards drawn",
        _figures(1, 2, 3, 4, 5, 6, 8, 10, 13),
        "Difficulty",
        _figures(2, 5, 7, 10, 14, 20),
        lambda cards, difficulty, rules: faerie.spell_odds(cards, 0, difficulty, rules=rules),
    ),
    "check": Table(
        "The chance of passing a check, with no Youth",
        "Difficulty",
        {f"{name} {figure}": figure for name, figure in check.DIFFICULTIES.items()},
        "Bonus",
        _figures(1, 3, 5, 7, 10, 14),
        lambda difficulty, bonus, rules: hogwarts.check_odds(bonus, difficulty),
    ),
}


class Odds(Widget):
    name = "odds"
    heading = "Odds"
    house_rules = ("card_values", "unskilled", "wound_cap")

    of = Choice("A table of odds", {id: table.title for id, table in TABLES.items()})

    def view(self) -> dict[str, Any]:
        table, rules = TABLES[self.of], self.rules
        return {
            "table": table,
            "rows": {
                words: [table.odds(row, column, rules) for column in table.columns.values()]
                for words, row in table.rows.items()
            },
        }

    def outcome(self) -> str:
        return self.of
