"""Hogwarts: an unofficial fan game about pupils, played with a d20 and two d6."""

from rules_py.hogwarts.check import CheckResult, check_odds, resolve_check
from rules_py.hogwarts.competition import Competition
from rules_py.hogwarts.house_rules import OPTIONS
from rules_py.hogwarts.pupil import Pupil

__all__ = ["OPTIONS", "CheckResult", "Competition", "Pupil", "check_odds", "resolve_check"]
