"""Hogwarts: an unofficial fan game about pupils, played with a d20 and two d6."""

from rules_py.hogwarts.check import CheckResult, check_odds, resolve_check
from rules_py.hogwarts.pupil import Pupil
from rules_py.hogwarts.stats import LUCKY_ABOVE, REROLL_BELOW

__all__ = ["OPTIONS", "CheckResult", "Pupil", "check_odds", "resolve_check"]

OPTIONS = (LUCKY_ABOVE, REROLL_BELOW)
