"""Cast a spell."""

from fractions import Fraction
from typing import Any

from macros._art.cards import SIGNS
from macros._art.charts import spread
from macros._widgets.draw import DrawWidget, outcome_of
from macros._widgets.inputs import Choice, Number, Switch
from rules_py import faerie
from rules_py.core import DIFFICULTY
from rules_py.faerie.draw import SKILL
from rules_py.faerie.magic import MAGIC_LEVEL, TABLE, SpellResult, Verb, cards_for_spell, size_within

VERBS = {verb.value: f"{verb.title()} {SIGNS[verb.suit]}\ufe0e" for verb in Verb}


def _column(column: str) -> Choice:
    entries = {id: f"{entry.words} (+{entry.adds})" for id, entry in TABLE[column].items()}
    return Choice(column.title(), {"": "—", **entries})


class Spell(DrawWidget):
    name = "spell"
    heading = "Cast a spell"
    about = (
        "faerie-spell",
        "faerie-mishap",
        "faerie-spell-difficulty",
        "faerie-fitting",
        "faerie-magic",
        "faerie-wounds",
    )
    house_rules = ("card_values", "hit_points", "wound_cap", "mishaps")

    skill = Number("Domain skill", SKILL, 3)
    magic_level = Number("Magic level", MAGIC_LEVEL, 2)
    difficulty = Number("Difficulty", DIFFICULTY, 7)
    verb = Choice("Verb", VERBS)
    size = _column("size")
    lasts = _column("lasts")
    reach = _column("reach")
    will = _column("will")
    unfitting = Switch("Not faerie-like")

    def chosen(self) -> dict[str, str]:
        return {column: self.values[column] for column in TABLE if self.values[column]}

    def changed(self, name: str) -> None:
        if name in TABLE and self.values[name]:
            self.size = self.size or next(iter(TABLE["size"]))
            self.difficulty = faerie.spell_difficulty(**self.chosen())
        elif name in TABLE or name == "difficulty":
            self.size = ""

    def check(self) -> None:
        super().check()
        # A difficulty comes from the whole table or from none of it.
        for column, entries in TABLE.items():
            self.set(column, self.size and (self.values[column] or next(iter(entries))))
        if self.size:
            self.values["difficulty"] = faerie.spell_difficulty(**self.chosen())

    def unshared(self) -> tuple[str, ...]:
        return (*super().unshared(), *(["difficulty"] if self.size else []))

    def due(self) -> int:
        return cards_for_spell(self.skill, self.magic_level, fitting=not self.unfitting)

    def result(self) -> SpellResult:
        cards, cap = self.hand(self.due()), self.cap_of(self.cap, self.toughness)
        return faerie.resolve_spell(
            cards, self.verb, self.difficulty, cap, self.rules, fitting=not self.unfitting
        )

    def odds(self, difficulty: int) -> Fraction:
        cap = self.cap_of(self.cap, self.toughness)
        return faerie.spell_odds(
            self.skill, self.magic_level, difficulty, cap, self.rules, fitting=not self.unfitting
        )

    def outcome(self) -> str:
        result = self.result()
        mishap = result.mishap and f"{result.mishap.verb} {result.mishap.strength}"
        return outcome_of(result.draw.cards, result.total, result.success, mishap)

    def view(self) -> dict[str, Any]:
        result = self.result()
        return {
            "result": result,
            "due": self.due(),
            "columns": list(TABLE),
            "entries": [TABLE[column][id] for column, id in self.chosen().items()],
            "mishap_size": result.mishap and size_within(result.mishap.strength),
            "odds": self.odds(self.difficulty),
            "spread": spread(self.odds, self.difficulty, result.total),
        }
