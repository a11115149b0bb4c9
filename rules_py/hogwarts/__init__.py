"""Hogwarts: an unofficial fan game about pupils, played with a d20 and two d6."""

from rules_py.hogwarts.check import CheckResult, check_odds, resolve_check
from rules_py.hogwarts.competition import Competition
from rules_py.hogwarts.house_rules import OPTIONS
from rules_py.hogwarts.pupil import Pupil
from rules_py.hogwarts.seeded import (
    RolledScores,
    fight_wand_duel,
    roll_non_player,
    roll_scores,
    try_check,
    try_competition,
    try_spell,
)
from rules_py.hogwarts.stats import Stats

__all__ = [
    "OPTIONS",
    "CheckResult",
    "Competition",
    "Pupil",
    "RolledScores",
    "Stats",
    "check_odds",
    "fight_wand_duel",
    "resolve_check",
    "roll_non_player",
    "roll_scores",
    "try_check",
    "try_competition",
    "try_spell",
]
