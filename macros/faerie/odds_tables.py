"""The tables of odds that the chapters print."""

from macros.features.odds import OddsTable
from rules_py.faerie import contest_odds, spell_odds, task_odds
from rules_py.faerie.task import DIFFICULTIES
from rules_py.faerie.wounds import WOUND_CAP

_FOLLOWS = ("faerie-cards", WOUND_CAP.name)


def _figures(*figures: int) -> dict[str, int]:
    return {str(figure): figure for figure in figures}


TASK = OddsTable(
    "The chance of succeeding at a task",
    down="Difficulty",
    rows=DIFFICULTIES,
    across="Skill",
    columns=_figures(0, 1, 2, 3, 4, 6),
    odds=lambda difficulty, skill, rules: task_odds(skill, difficulty, rules=rules),
    follows=(*_FOLLOWS, "faerie-task"),
)
CONTEST = OddsTable(
    "The chance of winning a contest outright",
    down="Your skill",
    rows=_figures(1, 2, 3, 4, 5, 6),
    across="Their skill",
    columns=_figures(1, 2, 3, 4, 5, 6),
    odds=lambda mine, theirs, rules: contest_odds(mine, theirs, rules).win,
    follows=_FOLLOWS,
)
WOUNDS = OddsTable(
    "The chance of succeeding with skill 4, as wounds mount",
    down="Hit points left",
    rows={"Unhurt": None, **_figures(9, 7, 5, 3, 1)},
    across="Difficulty",
    columns=dict(list(DIFFICULTIES.items())[:5]),
    odds=lambda cap, difficulty, rules: task_odds(4, difficulty, cap, rules),
    follows=(*_FOLLOWS, "faerie-task"),
)
SPELL = OddsTable(
    "The chance that a spell works",
    down="Cards drawn",
    rows=_figures(1, 2, 3, 4, 5, 6, 8, 10, 13),
    across="Difficulty",
    columns=_figures(2, 5, 7, 10, 14, 20),
    odds=lambda cards, difficulty, rules: spell_odds(cards, 0, difficulty, rules=rules),
    follows=_FOLLOWS,
)
