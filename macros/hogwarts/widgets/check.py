"""Roll a check, cast a spell, compete, or fight a wand duel."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from macros.features.table import Seats
from macros.hogwarts.as_python import check_program, competition_program
from macros.hogwarts.checks import (
    OF_ONE_THROW,
    OPPOSED,
    check_outcome,
    check_result,
    competition_history,
    competition_outcome,
    competition_start,
    difficulty_in,
    knows_the_spell,
)
from macros.hogwarts.competition_at_table import CompetitionAtTable
from macros.hogwarts.real_dice import LaterDice, RealDice
from macros.hogwarts.word_lists.pupils import SPELL_WORDS, SPELLS
from macros.kit import Choice, CountedOdds, Figures, Number, Switch, Text, Widget, counted
from rules_py.core import DIFFICULTY, SEED, RuleError, Rules
from rules_py.hogwarts import check_odds, resolve_check
from rules_py.hogwarts.check import BONUS, D20, DIFFICULTIES, YOUTH_SPENT
from rules_py.hogwarts.competition import YOUTH_LEFT, Competition, Turn, competing_odds
from rules_py.hogwarts.knocks import KNOCKS, SIZE, is_out
from rules_py.hogwarts.landing import spell_lands
from rules_py.hogwarts.spells import UNTAUGHT_ADDS, spell_difficulty
from rules_py.hogwarts.stats import D6, faces_of
from rules_py.hogwarts.years import YEAR, YEARS, youth

_YOUTH_IN_LINKS = 7  # what a link means if it names none. A page sets the book's own figure.
_ONLY_ALONE = ("difficulty", "spell", "year", "early", "cast_with")
_ONLY_OPPOSED = (
    "hero",
    "rival",
    "size",
    "rival_bonus",
    "rival_youth",
    "rival_size",
    "fight",
    "knocks",
    "rival_knocks",
    "later_dice",
    "seats",
    "loser_is_knocked",
    "earlier_bonuses",
)


class CheckWidget(Widget):
    heading = "Make a check"
    template = "hogwarts/check.html"
    in_pdf = ("dice",)
    may_be_named = True
    about: tuple[str, ...] = ("hogwarts-check", "hogwarts-youth", "hogwarts-spells", "hogwarts-knocks")

    mode = Choice(
        "Kind", {"check": "A check", "spell": "A spell", "compete": "A competition", "wands": "A wand duel"}
    )
    bonus = Number("Bonus", BONUS, 5)
    difficulty = Number("Difficulty", DIFFICULTY, 15)
    youth = Number("Youth to start with", YOUTH_LEFT, _YOUTH_IN_LINKS)
    size = Number("Size", SIZE, 2)
    spell = Choice("Spell", SPELL_WORDS)
    year = Number("The pupil’s year", YEAR, 1)
    early = Switch("Has been taught it early")
    rival_bonus = Number("Bonus", BONUS, 5)
    rival_youth = Number("Youth to start with", YOUTH_LEFT, _YOUTH_IN_LINKS)
    rival_size = Number("Size", SIZE, 2)
    hero = Text("The first side’s name", "Bryony")
    rival = Text("The second side’s name", "Casper")
    knocks = Number("Knocks already taken", KNOCKS, 0)
    rival_knocks = Number("Knocks already taken", KNOCKS, 0)
    loser_is_knocked = Switch("The loser takes a knock")
    earlier_bonuses = Figures("Both bonuses in each exchange that was thrown before they changed", BONUS, 400)
    dice = Figures("The dice on your table", D20, 2 + 2 * YOUTH_SPENT.high)
    later_dice = LaterDice()
    real = Switch("We are using real dice", shared=False)
    seed = Number("The throw", SEED, 0)
    moves = Text("The moves", longest=1000)
    fight = Text("The id by which the table knows this competition")
    seats = Seats()
    cast_with = Text("The statistic with which a spell was cast at the table")

    @classmethod
    def counted_odds(cls) -> list[CountedOdds]:
        return [*map(_counted_check, range(YOUTH_SPENT.high + 1)), _counted_competition()]

    def add_parts(self) -> None:
        self.real_dice = RealDice(self)
        self.at_table = CompetitionAtTable(self, self.real_dice)

    @property
    def opposed(self) -> bool:
        return self.mode in OPPOSED

    def on_draw(self, _: str) -> None:
        """The next begins with the Youth and knocks that the table has heard of."""
        if self.opposed:
            self.house_rules.begin_afresh()
        if not (self.opposed and self.at_table.bring_along()):
            self.begin()

    def begin(self) -> None:
        self._start_again()
        self.seed, self.dice = self.visit.entropy, ()

    def _start_again(self) -> None:
        if self.is_under_way():
            self.visit.name_step("Started again.")
        for name in OF_ONE_THROW:
            self.form.set(name, self.form.inputs[name].default)

    def is_under_way(self) -> bool:
        return self.opposed and bool(self.moves or self.at_table.last_report)

    def subject(self) -> str:
        return f"{self.mode} {self.spell if self.mode == 'spell' else ''}"

    def change(self, name: str, text: str) -> None:
        if name == "exchange_dice":
            super().change(name, text)
            return
        if text == self.form.text(name):
            return
        if name in ("bonus", "rival_bonus") and self.mode == "wands" and self.is_under_way():
            thrown = 1 + self.moves.count(Turn.EXCHANGE)
            self.earlier_bonuses = (*self.earlier_bonuses, *(self.bonus, self.rival_bonus) * thrown)[
                : 2 * thrown
            ]
        elif name == "mode" or (self.opposed and not self._carries_on_after(name)):
            self._start_again()
        super().change(name, text)

    def _carries_on_after(self, name: str) -> bool:
        """Real dice only correct a wand duel's exchange. A name matters once the table has heard of it."""
        return (name == "dice" and self.mode == "wands") or (
            name in ("hero", "rival") and not self.at_table.last_report
        )

    def changed(self, name: str) -> None:
        if name == "year":
            self.youth = youth(self.year, self.rules)
        if name == "mode":
            self.dice = ()
        if name == "dice":
            self.moves = Turn.SPEND * max(0, len(self.dice) - 1 - self.opposed)

    def on_spend(self, _: str) -> None:
        self.moves += Turn.SPEND

    def on_keep_youth(self, _: str) -> None:
        if self.real_dice.awaits_a_d6:
            self.moves = self.moves[:-1]

    def on_settle(self, _: str) -> None:
        self.moves += Turn.SETTLE

    def on_exchange(self, _: str) -> None:
        self.real_dice.drop_unused()
        self.moves += Turn.EXCHANGE

    def validate(self) -> None:
        with self.form.errors_beside("dice"):
            for face in self.dice[1 + self.opposed :]:
                D6.check(face)
        for prefix in ("", "rival_"):
            knocks, size = (self.form.values[prefix + part] for part in ("knocks", "size"))
            with self.form.errors_beside(prefix + "knocks"):
                if is_out(knocks, size):
                    raise RuleError(
                        f"Size {size} cannot bear {counted(knocks, 'knock')}. They are out already."
                    )

    def advance(self) -> None:
        """Keep only the moves that could be made."""
        if self.mode in ("spell", "wands"):
            self.about = tuple(dict.fromkeys(("hogwarts-spells", *self.about)))
        if self.opposed:
            self.moves = self.moves[: len(self.history()) - 1]
        else:
            self.moves = Turn.SPEND * len(check_result(self.form.values, self.rules).roll.youth_dice)

    def history(self) -> list[Competition]:
        return competition_history(self.form.values)

    def _years_that_land(self, now: Competition) -> list[int]:
        """Those whose spells would land in a wand duel's settled exchange, if the winner knows them."""
        if self.mode != "wands" or not (now.settled and now.totals):
            return []
        return [
            year
            for year in YEARS
            if spell_lands(max(now.totals), min(now.totals), spell_difficulty(year, self.rules))
        ]

    def outcome(self) -> str:
        if not self.opposed:
            return check_outcome(check_result(self.form.values, self.rules))
        return competition_outcome(self.history()[-1])

    def in_words(self) -> str:
        if self.opposed:
            return ""  # the verdict names both sides
        result, goal = check_result(self.form.values, self.rules), difficulty_in(self.form.values, self.rules)
        tried = f"{SPELLS[self.spell].name} at" if self.mode == "spell" else "bonus"
        spent = len(result.roll.youth_dice)
        ending = f"{'succeeds' if result.success else 'fails'} with {result.total}"
        return self.after_title(
            f"{tried} {self.bonus:+} against {goal}: {ending}"
            + (f", spending {spent} Youth" if spent else "")
        )

    def values_for_link(self) -> dict[str, Any]:
        idle = _ONLY_ALONE if self.opposed else _ONLY_OPPOSED
        return {name: value for name, value in self.form.values.items() if name not in idle}

    def as_python(self) -> str:
        if self.opposed:
            has_knocks = self.mode == "wands" or self.loser_is_knocked
            return competition_program(
                competition_start(self.form.values), self.history(), has_knocks=has_knocks
            )
        values = self.form.values
        return check_program(check_result(values, self.rules), difficulty_in(values, self.rules))

    def view(self) -> dict[str, Any]:
        if self.opposed:
            history = self.history()
            return {
                "now": history[-1],
                "exchanges": [past for past in history if past.settled],
                "names": (self.hero, self.rival),
                "lands": self._years_that_land(history[-1]),
                "odds": competing_odds(self.bonus, self.rival_bonus),
            }
        result, goal = check_result(self.form.values, self.rules), difficulty_in(self.form.values, self.rules)
        youth_left = self.youth - len(result.roll.youth_dice)
        return {
            "result": result,
            "goal": goal,
            "youth_left": youth_left,
            "rescue": result.roll.chance_to_reach(goal, youth_left),
            "spell": SPELLS[self.spell],
            "untaught_adds": 0 if knows_the_spell(self.form.values) else self.rules[UNTAUGHT_ADDS],
            "difficulties": DIFFICULTIES,
            "odds": [check_odds(self.bonus, goal, spent) for spent in range(YOUTH_SPENT.high + 1)],
        }


_D20_FACES, _D6_FACES = faces_of(D20), faces_of(D6)


def _counted_check(spent: int) -> CountedOdds:
    def results(rules: Rules) -> Iterator[bool]:
        throws = product(_D20_FACES, *[_D6_FACES] * spent)
        return (resolve_check(d20, 3, 20, d6s).success for d20, *d6s in throws)

    return CountedOdds(f"A check with {spent} Youth", lambda rules: {True: check_odds(3, 20, spent)}, results)


def _counted_competition() -> CountedOdds:
    start = Competition(bonuses=(5, 2), youth=(0, 0), sizes=(1, 1))
    return CountedOdds(
        "A competition",
        lambda rules: dict(zip((0, None, 1), competing_odds(*start.bonuses), strict=True)),
        lambda rules: (start.exchange(d20s).ahead for d20s in product(_D20_FACES, _D20_FACES)),
    )
