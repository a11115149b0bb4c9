"""Hogwarts: an unofficial fan game about pupils, played with a d20 and two d6."""

from rules_py.hogwarts._check import check_odds, resolve_check

__all__ = ["check_odds", "resolve_check"]
