"""Make a faerie."""

from typing import Any, ClassVar

from macros.faerie.word_lists import characters as ideas
from macros.features.builder import Builder, Step
from rules_py.core import Chance
from rules_py.faerie import Faerie
from rules_py.faerie.character import ADVISED_MOST
from rules_py.faerie.wounds import HIT_POINTS_FROM


class FaerieBuilder(Builder[Faerie]):
    heading = "Make a faerie"
    template = "faerie/builder.html"
    about = ("faerie-skills", "faerie-merits", "faerie-identity")
    follows = (*about, HIT_POINTS_FROM.name, "faerie-cards")

    steps: ClassVar = {
        "who": Step("Who you are", ("faerie-identity",)),
        "nature": Step("Merits and flaws", ("faerie-merits",)),
        "skills": Step("Skills", ("faerie-skills",)),
    }

    def invented(self, chance: Chance) -> Faerie:
        return ideas.a_faerie(chance, self.rules)

    def points_left(self) -> int:
        return self.who.points_left

    def on_suggest(self, field: str) -> None:
        self.change(
            field, (ideas.a_name if field == "name" else ideas.a_description)(Chance(self.visit.entropy))
        )

    def view(self) -> dict[str, Any]:
        return super().view() | {"ideas": ideas, "advised": ADVISED_MOST}
