"""A faerie's sheet: each skill with its odds, and an address at which to try it."""

from typing import Any

from macros.faerie.draws import wounds_of
from macros.faerie.duel.sides import PRESETS, facing
from macros.faerie.word_lists.characters import about_entry
from macros.features.builder import Sheet, SkillLine
from macros.kit import percent, try_address
from rules_py.core import LEVEL, Skill
from rules_py.faerie import Faerie, spell_difficulty, spell_odds, task_odds
from rules_py.faerie.magic import TABLE
from rules_py.faerie.task import DIFFICULTIES

# What the odds on a sheet are of.
_TASK, _WORLD = "Tricky", 2
_SPELL: dict[str, Any] = {"size": "person", "lasts": "scene", "reach": "paces", "will": "willing"}
PRICED_BY = (DIFFICULTIES[_TASK], *(TABLE[column][id].adds for column, id in _SPELL.items()))


class FaerieSheet(Sheet[Faerie]):
    title = "A Blade of Queen Titania"
    template = "faerie/sheet.html"

    def about(self, entry: str) -> str:
        return about_entry(entry, self.rules)

    def odds_of(self, kind: str) -> str:
        spell = spell_difficulty(**_SPELL, rules=self.rules)
        return f"a spell of {spell} at magic level {_WORLD}" if kind == "domains" else f"a {_TASK} task"

    def skill_line(self, kind: str, skill: Skill) -> SkillLine:
        if not LEVEL.allows(skill.level):
            return SkillLine(*skill)
        if kind == "domains":
            widget, tries = "spell", "works on"
            given = {"magic_level": _WORLD, "difficulty": spell_difficulty(**_SPELL, rules=self.rules)}
            odds = spell_odds(skill.level, _WORLD, given["difficulty"], rules=self.rules)
        else:
            widget, tries, given = "task", "tries", {"difficulty": self.rules[DIFFICULTIES[_TASK]]}
            odds = task_odds(skill.level, given["difficulty"], rules=self.rules)
        title = f"{self.who.name or 'A faerie'} {tries} {skill.name}"
        wounds = wounds_of(self.who.fencer(), self.rules)
        del wounds["cap"]
        address = try_address(self.book, self.page, widget, title=title, skill=skill.level, **given, **wounds)
        return SkillLine(*skill, percent(odds), address)

    def duel_address(self) -> str:
        return try_address(
            self.book, self.page, "duel", **facing(PRESETS["captain"].second, self.who.fencer())
        )
