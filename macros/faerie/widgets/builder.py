"""Make a faerie."""

from typing import Any, ClassVar

from macros.faerie.sheet import PRICED_BY
from macros.faerie.word_lists import characters as ideas
from macros.features.builder import Builder, Step
from rules_py.core import Chance
from rules_py.faerie import Faerie
from rules_py.faerie.character import ADVISED_MOST
from rules_py.faerie.panache import MOST_PANACHE, STARTING_PANACHE, USE_PANACHE
from rules_py.faerie.wounds import BEFORE_TOUGHNESS, FULL_HIT_POINTS, HIT_POINTS_FROM, IRON

_FIGURES = (FULL_HIT_POINTS, BEFORE_TOUGHNESS, *IRON.values(), *PRICED_BY, STARTING_PANACHE, MOST_PANACHE)
_ON_THE_SHEET = (HIT_POINTS_FROM.name, USE_PANACHE.name, *(figure.name for figure in _FIGURES))


class FaerieBuilder(Builder[Faerie]):
    heading = "Make a faerie"
    template = "faerie/builder.html"
    about = ("faerie-skills", "faerie-merits", "faerie-identity", "faerie-favour")
    follows = (*about, *_ON_THE_SHEET, "faerie-cards")

    steps: ClassVar = {
        "who": Step("Who you are", ("faerie-identity",)),
        "nature": Step("Merits and flaws", ("faerie-merits",)),
        "skills": Step("Skills", ("faerie-skills", "faerie-favour")),
    }

    def invented(self, chance: Chance) -> Faerie:
        return ideas.a_faerie(chance, self.rules)

    def points_left(self) -> int:
        return self.who.points_left(self.rules)

    def on_suggest(self, field: str) -> None:
        self.change(
            field, (ideas.a_name if field == "name" else ideas.a_description)(Chance(self.visit.entropy))
        )

    def view(self) -> dict[str, Any]:
        return super().view() | {"ideas": ideas, "advised": ADVISED_MOST}
