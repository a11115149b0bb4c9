"""Figures that are simulated when the book is built, and kept until a rule changes."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from macros.faerie.duel_sides import matchup
from macros.faerie.in_lab import DUELS, duel_measures
from macros.features.lab import Finding, findings
from macros.features.lab.page_macros import lab_link
from macros.kit.cache import cached, cached_text, digest, digest_of, read_tree
from macros.kit.pages import Page
from rules_py import core, faerie
from rules_py.core import DEFAULT_RULES, Rules, Tally
from rules_py.faerie.duel import Side, Trial

_SEED = 1


@cache
def _rules_digest() -> str:
    return digest(*(digest_of(read_tree(Path(package.__path__[0]), "*.py")) for package in (core, faerie)))


def _tally(a: Trial, b: Trial, duels: int) -> Tally:
    def simulated() -> str:
        return json.dumps(DUELS.simulate(a, b, _SEED, range(duels)).to_list())

    folder = cached(
        "figures", _rules_digest(), "Simulating duels for the book's figures", lambda folder: None
    )
    return Tally.from_list(json.loads(cached_text(folder / digest(repr((a, b, duels))), simulated)))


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
    found = {finding.measure: finding for finding in findings(_tally(a, b, duels), duel_measures(a, b))}
    return Experiment(
        found, duels, lab_link(page, rules, duels=duels, seed=_SEED, **matchup(first, second)), page
    )


def win_rate(page: Page, first: Side, second: Side, duels: int) -> float:
    trial = Trial(first, second, DEFAULT_RULES)
    return _tally(trial, trial, duels).estimate("a", "winner 0").value


MACROS: dict[str, Callable[..., Any]] = {"experiment": experiment, "win_rate": win_rate}
