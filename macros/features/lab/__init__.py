"""Comparing A with B, by exact odds or by simulation."""

from macros.features.lab.comparisons import ByDifficulty, ByResult, Comparison, Values
from macros.features.lab.findings import Finding, Measure, findings
from macros.features.lab.simulation import Simulation

__all__ = ["ByDifficulty", "ByResult", "Comparison", "Finding", "Measure", "Simulation", "Values", "findings"]
