"""Roll a non-player character. Its link holds what was rolled, so that longer lists will not change it."""

from typing import Any

from macros.hogwarts.word_lists import pupils as ideas
from macros.kit import Choice, Figures, Number, Text, Widget
from rules_py.core import SEED, Chance
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.npc import NPC_DICE, in_pairs, npc_scores, roll_npc
from rules_py.hogwarts.stats import D6, HOUSES
from rules_py.hogwarts.years import YEAR


class NpcWidget(Widget):
    heading = "Roll somebody"
    template = "hogwarts/npc.html"
    in_pdf = True
    about = ("hogwarts-npc",)
    follows = (*about, "hogwarts-youth", "hogwarts-year")

    name = Text("Name")
    year = Number("Year", YEAR, 1)
    faces = Figures("The dice", D6, NPC_DICE)
    birth = Choice("Birth", {id: words for id, (words, _) in ideas.BIRTH_WORDS.items()})
    house = Choice("House", {house: house.title() for house in HOUSES})
    talent = Text("Best at")
    quirk = Text("Quirk")
    seed = Number("The first throw", SEED, 0, shared=False)

    def on_draw(self, _: str) -> None:
        self.visit.name_step(f"Replaced {self.name or 'somebody'}.", quietly=True)
        self._roll(Chance(self.visit.entropy))

    def _roll(self, chance: Chance) -> None:
        self.faces, self.name, self.birth, self.house = roll_npc(chance, ideas.an_ordinary_name)
        self.talent = chance.pick(ideas.SKILLS[chance.pick(("magical", "general"))])
        self.quirk = chance.pick(ideas.QUIRKS)

    def validate(self) -> None:
        with self.form.errors_beside("faces"):
            if self.faces:
                npc_scores(self.faces)

    def advance(self) -> None:
        if not self.faces:
            self._roll(Chance(self.seed))

    def pupil(self) -> Pupil:
        return Pupil(self.name, self.birth, house=self.house, year=self.year, stats=npc_scores(self.faces))

    def outcome(self) -> str:
        return " ".join(map(str, self.pupil().scores))

    def in_words(self) -> str:
        return f"{self.name}, {self.house.title()}, year {self.year}: best at {self.talent}"

    def view(self) -> dict[str, Any]:
        return {"who": self.pupil(), "pairs": in_pairs(self.faces), "births": ideas.BIRTH_WORDS}
