"""Make a faerie."""

from typing import Any, ClassVar

from macros._ideas import faerie as ideas
from macros._widgets.builder import Builder, Step, own_entries
from macros._widgets.shelf import CharacterInput
from rules_py.core import Chance, Limit
from rules_py.faerie.character import ADVISED_MOST, Faerie


class FaerieBuilder(Builder, more=own_entries("merits", "flaws", "skills", "domains")):
    name = "faerie-builder"
    heading = "Make a faerie"
    about = ("faerie-skills", "faerie-merits", "faerie-identity")
    house_rules = ("merit_cost", "hit_points", "card_values")

    character = CharacterInput(Faerie())

    steps: ClassVar = {
        "who": Step("Who you are", ("faerie-identity",)),
        "nature": Step("Merits and flaws", ("faerie-merits",)),
        "skills": Step("Skills", ("faerie-skills",)),
    }
    entry_lists = ("merits", "flaws")
    skill_lists = ("skills", "domains")
    plain_fields: ClassVar = {
        "name": None,
        "description": None,
        "court": None,
        "missions": Limit("The number of missions", 0, 999),
    }

    def invented(self, chance: Chance) -> Faerie:
        return ideas.a_faerie(chance, self.rules)

    def on_suggest(self, field: str) -> None:
        self.change(field, (ideas.a_name if field == "name" else ideas.a_description)(self.chance()))

    def view(self) -> dict[str, Any]:
        return super().view() | {"ideas": ideas, "advised": ADVISED_MOST}
