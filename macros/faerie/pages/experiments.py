"""Figures that are simulated when the book is built, and kept until the duel changes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from macros.faerie.duel.sides import matchup
from macros.faerie.in_lab import duel_measures
from macros.faerie.pages.duel_tallies import SEED, tally
from macros.features.lab import Finding, findings
from macros.kit.pages import Page, slow_figure
from rules_py.core import DEFAULT_RULES, Rules, Tally
from rules_py.faerie.duel import Side, Trial


def _tally(page: Page, a: Trial, b: Trial, duels: int) -> Tally:
    return Tally.from_list(slow_figure(page, tally, a.first, a.second, a.rules, b.rules, duels))


class Experiment(NamedTuple):
    found: dict[str, Finding]
    duels: int
    link: str
    page: Page

    def table(self, caption: str, *measures: str) -> str:
        return self.page.html(
            "lab/pages/findings.html", rows=[self.found[measure] for measure in measures], caption=caption
        )


def experiment(page: Page, first: Side, second: Side, rules: Rules, duels: int = 400) -> Experiment:
    """One match-up, under the book's rules as A and under these as B."""
    a, b = Trial(first, second, DEFAULT_RULES), Trial(first, second, rules)
    found = {finding.measure: finding for finding in findings(_tally(page, a, b, duels), duel_measures(a, b))}
    return Experiment(
        found, duels, page.macros["lab_link"](rules, duels=duels, seed=SEED, **matchup(first, second)), page
    )


def win_rate(page: Page, first: Side, second: Side, duels: int) -> float:
    trial = Trial(first, second, DEFAULT_RULES)
    return _tally(page, trial, trial, duels).estimate("a", "winner 0").value


MACROS: dict[str, Callable[..., Any]] = {"experiment": experiment, "win_rate": win_rate}
