"""Compare A with B: two sets of house rules, or two match-ups."""

import json
from functools import lru_cache
from typing import Any

from macros._findings import findings, findings_csv, tally_from, tally_text, worth_showing
from macros._house_rules import DEFAULT_RULES, described
from macros._simulation import DUELS, Trial, shuffle_for, simulate
from macros._widgets import comparisons, sharing
from macros._widgets.base import Widget
from macros._widgets.comparisons import Column
from macros._widgets.inputs import Choice, Input, Number, Switch, Text
from macros._widgets.sides import DUEL_RULES, matchup, side_inputs, side_of
from rules_py import HouseRules
from rules_py.core import DIFFICULTY, SEED, Limit, RuleError
from rules_py.faerie.magic import MAGIC_LEVEL
from rules_py.faerie.wounds import cap_for, full_hit_points
from rules_py.hogwarts.check import BONUS, YOUTH_SPENT

_RULES_OF = {
    "duel": DUEL_RULES,
    "task": ("card_values", "unskilled", "hit_points", "wound_cap"),
    "spell": ("card_values", "hit_points", "wound_cap"),
    "check": (),
    "rolls": ("lucky_above", "reroll_below"),
}
_SLICE = 300  # duels a slice, times the cards in a hand: about a quarter of a second
_FIRST_SLICE = 10
_VOUCHED_FOR = 6  # the duels whose results a link's digest covers


class RulesInput(Input[HouseRules]):
    def __init__(self) -> None:
        super().__init__("A set of house rules", DEFAULT_RULES)

    def read(self, text: str) -> HouseRules:
        pairs = [pair.partition("=") for pair in text.split()]
        return HouseRules(**{name: value for name, _, value in pairs})

    def write(self, value: HouseRules) -> str:
        return " ".join(f"{name}={choice}" for name, choice in value.changes.items())


def _figures(prefix: str) -> dict[str, Input[Any]]:
    return {
        **side_inputs(prefix, "Timas"),
        **side_inputs(prefix + "rival_", "Nettle"),
        prefix + "magic_level": Number("Magic level", MAGIC_LEVEL, 2),
        prefix + "bonus": Number("Bonus", BONUS, 5),
        prefix + "youth": Number("Youth to spend", YOUTH_SPENT, 0),
    }


@lru_cache(maxsize=16)
def _duel_address(trial: Trial, shuffle: int, page: str) -> str:
    inputs = matchup(trial.first, trial.second) | {"players": "watch", "level": "strong", "seed": shuffle}
    return sharing.sent_address("duel", page, HouseRules(**trial.rules.changes), **inputs)


class Lab(Widget, more=_figures("") | _figures("b_")):
    """B has the widget's own house rules, which begin as the reader's.

    A has `a_rules`, in fields named `a_…`.
    """

    name = "lab"
    heading = "Compare A with B"
    about = (
        "faerie-duel",
        "faerie-wounds",
        "faerie-manoeuvres",
        "faerie-task",
        "faerie-spell",
        "hogwarts-check",
        "hogwarts-lucky",
    )

    of = Choice(
        "Measure",
        {
            "duel": "Duels",
            "task": "Tasks",
            "spell": "Faerie spells",
            "check": "Hogwarts checks",
            "rolls": "Lucky and poor rolls",
        },
    )
    vary = Choice("A and B differ in", {"rules": "House rules", "sides": "Who is trying"})
    a_rules = RulesInput()
    difficulty = Number("Difficulty", DIFFICULTY, 10)
    duels = Number("Duels of each", DUELS, 1000)
    seed = Number("Seed", SEED, 1)
    running = Switch("Is running", shared=False)
    tally = Text("The figures so far", longest=1_000_000, shared=False)
    tally_of = Text("What they are figures of", longest=10_000, shared=False)

    @property
    def house_rules(self) -> tuple[str, ...]:  # type: ignore[override]
        return _RULES_OF[self.of]

    # A and B.

    def columns(self) -> tuple[Column, Column]:
        if self.vary == "rules":
            return Column("", self.a_rules), Column("", self.rules)
        return Column("", self.rules), Column("b_", self.rules)

    def trials(self) -> tuple[Trial, Trial]:
        a, b = (
            Trial(
                side_of(self, prefix),
                side_of(self, prefix + "rival_"),
                HouseRules(**{name: getattr(rules, name) for name in DUEL_RULES}),
            )
            for prefix, rules in self.columns()
        )
        return a, b

    def points(self) -> list[comparisons.Point]:
        return comparisons.compared(self.of, self.values, self.columns())

    def check(self) -> None:
        self.vary = {"check": "sides", "rolls": "rules"}.get(self.of, self.vary)
        for prefix, rules in self.columns():
            for side in (prefix, prefix + "rival_"):
                with self.blame(side + "cap"):
                    cap_for(
                        self.values[side + "cap"], full_hit_points(self.values[side + "toughness"], rules)
                    )
        if (experiment := repr((self.of, self.trials(), self.seed))) != self.tally_of or tally_from(
            self.tally
        ).runs > self.duels:
            self.running = self.running and not self.tally_of
            self.tally, self.tally_of = "", experiment

    def _a_rule(self, name: str) -> str | None:
        return name[2:] if name.startswith("a_") and name[2:] in self.house_rules else None

    def shown(self, name: str) -> str:
        return str(getattr(self.a_rules, rule)) if (rule := self._a_rule(name)) else super().shown(name)

    def edit(self, name: str, text: str) -> None:
        if rule := self._a_rule(name):
            self.a_rules = HouseRules(**{**self.a_rules.changes, rule: text})
        else:
            super().edit(name, text)

    def limit_of(self, name: str) -> Limit:
        return super().limit_of(self._a_rule(name) or name)

    # Simulating.

    def on_run(self, _: str) -> None:
        self.running = self.of == "duel"
        self.on_tick("")

    def on_stop(self, _: str) -> None:
        self.running = False

    def on_draw(self, _: str) -> None:
        self.seed = self.visit.entropy
        self.check()
        self.on_run("")

    def arrive(self) -> None:
        self.running = self.of == "duel"

    def on_tick(self, _: str) -> None:
        if self.running:
            tally, (a, b) = tally_from(self.tally), self.trials()
            hand = (
                max(side.skill_with(side.at_start(trial.rules)) for trial in (a, b) for side in trial[:2]) + 3
            )
            more = _SLICE // hand if tally.runs else _FIRST_SLICE
            tally.add(simulate(a, b, self.seed, range(tally.runs, min(self.duels, tally.runs + more))))
            self.tally, self.running = tally_text(tally), tally.runs < self.duels

    def for_link(self) -> dict[str, Any]:
        """One that was stopped early is sent as far as it went."""
        done = tally_from(self.tally).runs
        return {"duels": done} if done and not self.running else {}

    def outcome(self) -> str:
        if self.of == "duel":
            sums = simulate(*self.trials(), self.seed, range(_VOUCHED_FOR)).sums
            return json.dumps(
                [sums[f"{column} {measure}"] for column in "ab" for measure in ("rounds", "winner 0")]
            )
        return " ".join(str(figure) for point in self.points() for figure in point)

    def on_export(self, _: str) -> None:
        if self.of != "duel":
            text = comparisons.points_csv(self.of, self.points())
        elif (tally := tally_from(self.tally)).runs:
            text = findings_csv(findings(tally, *self.trials()), tally.runs, self.seed)
        else:
            raise RuleError("There are no figures yet. Run the duels first.")
        self.visit.download(f"lab-{self.of}.csv", text, "text/csv")

    def view(self) -> dict[str, Any]:
        tally, trials = tally_from(self.tally), self.trials()
        shown: dict[str, Any] = {
            "trials": trials,
            "changed": [described(rules, self.house_rules) for _, rules in self.columns()],
        }
        if self.of != "duel":
            return shown | {"points": self.points(), "line": comparisons.line}
        if self.running:
            self.visit.effects["again"] = {"action": "tick", "after": 0}
        examples = {
            column.upper(): {
                name: _duel_address(trial, shuffle_for(self.seed, number), self.visit.page)
                for name, number in tally.examples(column).items()
            }
            for column, trial in zip("ab", trials, strict=True)
            if tally.runs and not self.running
        }
        return shown | {
            "done": tally.runs,
            "found": worth_showing(findings(tally, *trials)) if tally.runs else [],
            "examples": examples,
        }
