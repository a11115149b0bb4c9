"""A faerie's sheet: each skill with its odds, and an address at which to try it."""

from macros.faerie.duel_sides import PRESETS, facing
from macros.faerie.word_lists.characters import FLAWS, MERITS
from macros.features.builder import Sheet, SkillLine
from macros.kit import percent, try_address
from rules_py.core import LEVEL, Skill
from rules_py.faerie import Faerie, spell_difficulty, spell_odds, task_odds
from rules_py.faerie.task import DIFFICULTIES

# What the odds on a sheet are of.
_TASK = "Tricky"
_SPELL, _WORLD = spell_difficulty("person", "scene"), 2


class FaerieSheet(Sheet[Faerie]):
    title = "A Blade of Queen Titania"
    template = "faerie/sheet.html"
    ideas = MERITS | FLAWS

    def odds_of(self, kind: str) -> str:
        return f"a spell of {_SPELL} at magic level {_WORLD}" if kind == "domains" else f"a {_TASK} task"

    def skill_line(self, kind: str, skill: Skill) -> SkillLine:
        if not LEVEL.allows(skill.level):
            return SkillLine(*skill)
        if kind == "domains":
            widget, tries, odds = (
                "spell",
                "works on",
                spell_odds(skill.level, _WORLD, _SPELL, rules=self.rules),
            )
            given = {"magic_level": _WORLD, "difficulty": _SPELL}
        else:
            widget, tries, odds = (
                "task",
                "tries",
                task_odds(skill.level, DIFFICULTIES[_TASK], rules=self.rules),
            )
            given = {"difficulty": DIFFICULTIES[_TASK]}
        title, toughness = f"{self.who.name or 'A faerie'} {tries} {skill.name}", self.who.fencer().toughness
        address = try_address(
            self.book, self.page, widget, title=title, skill=skill.level, **given, toughness=toughness
        )
        return SkillLine(*skill, percent(odds), address)

    def duel_address(self) -> str:
        return try_address(
            self.book, self.page, "duel", **facing(PRESETS["captain"].second, self.who.fencer())
        )
