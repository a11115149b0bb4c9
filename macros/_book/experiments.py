"""Figures that are simulated when the book is built, and kept until a rule changes."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import rules_py
from macros._book.page import Page
from macros._book.stash import stash
from macros._cache import cached, digest, digest_of, read_tree
from macros._findings import Finding, findings, tally_from, tally_text
from macros._house_rules import DEFAULT_RULES
from macros._render import render
from macros._simulation import Tally, Trial, simulate
from macros._widgets.sharing import sent_address
from macros._widgets.sides import matchup
from rules_py import HouseRules
from rules_py.faerie.duel import Side

_SEED = 1


@cache
def _folder() -> Path:
    rules = digest_of(read_tree(Path(rules_py.__path__[0]), "*.py"))
    return cached("figures", rules, "Simulating duels for the book's figures", lambda folder: None)


def _tally(a: Trial, b: Trial, duels: int) -> Tally:
    kept = _folder() / digest(repr((a, b, duels)))
    if not kept.exists():
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_text(tally_text(simulate(a, b, _SEED, range(duels))), encoding="utf-8")
        draft.replace(kept)
    return tally_from(kept.read_text(encoding="utf-8"))


class Experiment(NamedTuple):
    found: dict[str, Finding]
    duels: int
    link: str

    def table(self, caption: str, *measures: str) -> str:
        return stash(
            render("book/findings.html", rows=[self.found[measure] for measure in measures], caption=caption)
        )


def lab_link(page: Page, rules: HouseRules = DEFAULT_RULES, **inputs: Any) -> str:
    """Opens the lab on these inputs, with `rules` for B whatever the reader's own may be."""
    address = sent_address("lab", page.url, rules, **inputs)
    return f'<a class="try on-screen" href="{address}">Open this in the lab</a>'


def experiment(page: Page, first: Side, second: Side, rules: HouseRules, duels: int = 400) -> Experiment:
    """One match-up, under the book's rules as A and under these as B."""
    a, b = Trial(first, second, DEFAULT_RULES), Trial(first, second, rules)
    found = {finding.measure: finding for finding in findings(_tally(a, b, duels), a, b)}
    return Experiment(found, duels, lab_link(page, rules, duels=duels, seed=_SEED, **matchup(first, second)))


def win_rate(page: Page, first: Side, second: Side, duels: int) -> float:
    trial = Trial(first, second, DEFAULT_RULES)
    return _tally(trial, trial, duels).estimate("a", "winner 0").value


MACROS: dict[str, Callable[..., Any]] = {"experiment": experiment, "lab_link": lab_link, "win_rate": win_rate}
