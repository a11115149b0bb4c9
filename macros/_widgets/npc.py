"""Roll a non-player character. Its link holds what was rolled, so that longer lists will not change it."""

from typing import Any

from macros._ideas import hogwarts as ideas
from macros._widgets.base import Widget
from macros._widgets.inputs import Choice, Figures, Number, Text
from rules_py.core import SEED, Chance, Dice, RuleError
from rules_py.hogwarts import stats, years
from rules_py.hogwarts.pupil import SKILL_KINDS, Pupil
from rules_py.hogwarts.stats import D6, HOUSES, Stats

_DICE = 2 * len(Stats._fields)


class Npc(Widget, more={"name": Text("Name")}):
    name = "npc"
    heading = "Roll somebody"
    about = ("hogwarts-npc",)

    year = Number("Year", years.YEAR, 1)
    faces = Figures("The dice", D6, _DICE)
    birth = Choice("Birth", {id: words for id, (words, _) in ideas.BIRTH_WORDS.items()})
    house = Choice("House", {house: house.title() for house in HOUSES})
    talent = Text("Best at")
    quirk = Text("Quirk")
    seed = Number("The first throw", SEED, 0, shared=False)

    def on_draw(self, _: str) -> None:
        self._roll(Chance(self.visit.entropy))

    def _roll(self, chance: Chance) -> None:
        self.faces = tuple(face for pair in stats.roll_stats(Dice(chance)) for face in pair)
        self.set("name", ideas.an_ordinary_name(chance))
        self.birth = chance.pick(list(ideas.BIRTH_WORDS))
        self.house = chance.pick(self.pupil().houses)
        self.talent = chance.pick(ideas.SKILLS[chance.pick(SKILL_KINDS[::2])])
        self.quirk = chance.pick(ideas.QUIRKS)

    def check(self) -> None:
        with self.blame("faces"):
            if len(self.faces) not in (0, _DICE):
                raise RuleError(f"It takes {_DICE} dice, not {len(self.faces)}.")
        if not self.faces:
            self._roll(Chance(self.seed))

    def pairs(self) -> list[tuple[int, int]]:
        return list(zip(self.faces[::2], self.faces[1::2], strict=True))

    def pupil(self) -> Pupil:
        scores = (stats.score_for(sum(pair), player=False) for pair in self.pairs())
        return Pupil(self.values["name"], self.birth, house=self.house, year=self.year, stats=Stats(*scores))

    def outcome(self) -> str:
        return " ".join(map(str, self.pupil().scores))

    def view(self) -> dict[str, Any]:
        return {"who": self.pupil(), "births": ideas.BIRTH_WORDS}
