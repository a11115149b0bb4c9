"""Simulating duels."""

from functools import partial

from rules_py import core
from rules_py.core import ROUNDS, Estimate, Limit, Tally, shuffle_for
from rules_py.faerie.duel import Trial, measure_duel

__all__ = ["DUELS", "ROUNDS", "Estimate", "Tally", "Trial", "shuffle_for", "simulate"]

DUELS = Limit("The number of duels", 2, 1_000_000)
simulate = partial(core.simulate, measure_duel)
