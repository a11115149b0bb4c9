"""Roll a check, cast a spell, compete, or fight a wand duel."""

from collections.abc import Callable
from typing import Any

from macros._ideas.hogwarts import SPELLS
from macros._widgets import party, reports
from macros._widgets.base import Widget
from macros._widgets.inputs import Choice, Figures, Number, NumberOrBlank, Switch, Text
from rules_py import hogwarts
from rules_py.core import DIFFICULTY, SEED, Dice, Limit, RuleError
from rules_py.hogwarts import spells
from rules_py.hogwarts.check import BONUS, D20, DIFFICULTIES, YOUTH_SPENT, CheckResult
from rules_py.hogwarts.competition import YOUTH_LEFT, Competition, competing_odds
from rules_py.hogwarts.knocks import SIZE
from rules_py.hogwarts.stats import D6, roll
from rules_py.hogwarts.years import FIRST_YOUTH, YEAR, youth

# The moves, a letter each.
_SPEND, _SETTLE, _EXCHANGE = "y", "s", "x"


class Check(Widget):
    name = "check"
    heading = "Make a check"
    about = ("hogwarts-check", "hogwarts-youth", "hogwarts-spells", "hogwarts-knocks")

    mode = Choice(
        "Kind", {"check": "A check", "spell": "A spell", "compete": "A competition", "wands": "A wand duel"}
    )
    bonus = Number("Bonus", BONUS, 5)
    difficulty = Number("Difficulty", DIFFICULTY, 15)
    youth = Number("Youth to start with", YOUTH_LEFT, FIRST_YOUTH)
    size = Number("Size", SIZE, 2)
    spell = Choice("Spell", {id: f"{spell.name} (year {spell.year})" for id, spell in SPELLS.items()})
    year = Number("The pupil’s year", YEAR, 1)
    early = Switch("Has been taught it early")
    rival_bonus = Number("Bonus", BONUS, 5)
    rival_youth = Number("Youth to start with", YOUTH_LEFT, FIRST_YOUTH)
    rival_size = Number("Size", SIZE, 2)
    hero = Text("The first side’s name", "Bryony")
    rival = Text("The second side’s name", "Casper")
    dice = Figures("The dice on your table", D20, 2 + 2 * YOUTH_SPENT.high)
    seed = Number("The throw", SEED, 0)
    moves = Text("The moves", longest=1000)
    told = NumberOrBlank("The moves that the table has heard of", Limit("A move", 0, 1000), shared=False)

    @property
    def opposed(self) -> bool:
        return self.mode in ("compete", "wands")

    def on_draw(self, _: str) -> None:
        self.seed, self.moves, self.dice, self.told = self.visit.entropy, "", (), None

    def begin(self) -> None:
        self.on_draw("")

    def changed(self, name: str) -> None:
        if name == "year":
            self.youth = youth(self.year)
        if name == "mode" or (self.opposed and name != "dice"):
            self.moves, self.told = "", None
        if name == "mode":
            self.dice = ()
        if name == "dice":
            self.moves = _SPEND * max(0, len(self.dice) - 1 - self.opposed)

    def on_spend(self, _: str) -> None:
        self.moves += _SPEND

    def on_settle(self, _: str) -> None:
        self.moves += _SETTLE

    def on_exchange(self, _: str) -> None:
        self.moves += _EXCHANGE

    def on_seat(self, id: str) -> None:
        if member := party.party_at(self.visit, "hogwarts").get(id):
            self.hero, self.youth = member.name, member.track("youth", self.rules)
            self.size = max(SIZE.low, member.size - member.track("knocks", self.rules))
            self.on_draw("")

    def _for_the_table(self) -> party.Entry | None:
        history, names = self.rivalry(), (self.hero, self.rival)
        told = history[self.told] if self.told is not None and self.told < len(history) else None
        return (
            reports.of_rivalry(self, names, history[-1], knocks=self.mode == "wands", told=told)
            if history[-1].settled
            else None
        )

    def on_report(self, _: str) -> None:
        if (entry := self._for_the_table()) and not reports.is_reported(self, entry):
            party.record(self.visit, entry)
            self.told = len(self.moves)

    def check(self) -> None:
        with self.blame("dice"):
            for face in self.dice[1 + self.opposed :]:
                D6.check(face)
        made = len(self.rivalry()) - 1 if self.opposed else len(self.result().roll.youth_dice)
        self.moves = self.moves[:made] if self.opposed else _SPEND * made

    def _thrower(self) -> Callable[[Limit], int]:
        """Gives the typed dice first, and after them the seed's."""
        chance, typed = Dice(self.seed), iter(self.dice)

        def throw(die: Limit) -> int:
            thrown, face = roll(die, chance), next(typed, 0)
            return face if die.allows(face) else thrown

        return throw

    def taught(self) -> bool:
        return self.early or spells.is_taught(SPELLS[self.spell].year, self.year)

    def goal(self) -> int:
        if self.mode == "spell":
            return spells.spell_difficulty(SPELLS[self.spell].year, taught=self.taught())
        return self.difficulty

    def result(self) -> CheckResult:
        throw = self._thrower()
        d20, spent = throw(D20), min(self.moves.count(_SPEND), self.youth, YOUTH_SPENT.high)
        return hogwarts.resolve_check(d20, self.bonus, self.goal(), [throw(D6) for _ in range(spent)])

    def rivalry(self) -> list[Competition]:
        """After the first throw, and after each move that can be made."""
        throw = self._thrower()
        start = Competition(
            (self.bonus, self.rival_bonus), (self.youth, self.rival_youth), (self.size, self.rival_size)
        )
        history = [start.exchange((throw(D20), throw(D20)))]
        try:
            for move in self.moves:
                now = history[-1]
                if move == _EXCHANGE and self.mode == "wands":
                    history.append(now.exchange((throw(D20), throw(D20))))
                else:
                    history.append(now.spend(throw(D6)) if move == _SPEND else now.settle())
        except RuleError:
            pass
        return history

    def outcome(self) -> str:
        if not self.opposed:
            result = self.result()
            return f"{result.roll.d20} {result.total} {result.success}"
        now = self.rivalry()[-1]
        return f"{[side.total for side in now.rolls or ()]} {now.knocks} {now.youth}"

    def unshared(self) -> tuple[str, ...]:
        alone = ("hero", "rival", "size", "rival_bonus", "rival_youth", "rival_size")
        return ("difficulty", "spell", "year", "early") if self.opposed else alone

    def view(self) -> dict[str, Any]:
        if self.opposed:
            history, report = self.rivalry(), self._for_the_table()
            return {
                "now": history[-1],
                "exchanges": [past for past in history if past.settled],
                "party": party.party_at(self.visit, "hogwarts"),
                "report": report,
                "reported": reports.is_reported(self, report),
                "names": (self.hero, self.rival),
                "odds": competing_odds(self.bonus, self.rival_bonus),
            }
        result, goal = self.result(), self.goal()
        youth_left = self.youth - len(result.roll.youth_dice)
        return {
            "result": result,
            "goal": goal,
            "youth_left": youth_left,
            "rescue": result.roll.chance_to_reach(goal, youth_left),
            "spell": SPELLS[self.spell],
            "untaught_adds": spells.UNTAUGHT_ADDS,
            "difficulties": DIFFICULTIES,
            "odds": [hogwarts.check_odds(self.bonus, goal, spent) for spent in range(YOUTH_SPENT.high + 1)],
        }
