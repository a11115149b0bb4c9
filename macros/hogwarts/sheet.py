"""A pupil's sheet: each skill with its odds, and an address at which to try it."""

from macros.features.builder import Sheet, SkillLine
from macros.hogwarts.word_lists.pupils import ADVANTAGES, FLAWS, SPELLS, spells_among
from macros.kit import percent, try_address
from rules_py.core import LEVEL, Skill, level_of
from rules_py.hogwarts import Pupil, check_odds
from rules_py.hogwarts.check import BONUS, DIFFICULTIES, bonus_for
from rules_py.hogwarts.spells import spell_difficulty
from rules_py.hogwarts.stats import ADDED_TO_CHECKS

_CHECK = "Tricky"  # what the odds on a sheet are of
SHEET_CHECK = DIFFICULTIES[_CHECK]


class PupilSheet(Sheet[Pupil]):
    title = "Pupil’s record"
    template = "hogwarts/sheet.html"
    ideas = ADVANTAGES | FLAWS | {spell.name: spell.does for spell in SPELLS.values()}

    def early_spells(self) -> dict[str, str]:
        """Each in words, with an address at which to cast it if it is one of the book's."""
        who, addresses = self.who, {}
        for name in who.early_spells:
            if not (found := spells_among([name])):
                addresses[name] = ""
            for id, spell in found.items():
                score = getattr(who.scores, spell.statistic)
                bonus = bonus_for(score, level_of(spell.skill, who.skills), self.rules)
                addresses[f"{spell.name} at {spell_difficulty(spell.year, self.rules)}"] = try_address(
                    self.book,
                    self.page,
                    "check",
                    title=f"{who.name or 'A pupil'}: {spell.statistic.title()} and {spell.skill}",
                    mode="spell",
                    spell=id,
                    early=True,
                    bonus=BONUS.clamp(bonus),
                    youth=who.youth(self.rules),
                    year=who.legal_year,
                )
        return addresses

    def odds_of(self, kind: str) -> str:
        return f"a {_CHECK} check, from the worst statistic to the best"

    def skill_line(self, kind: str, skill: Skill) -> SkillLine:
        who = self.who
        if not (LEVEL.allows(skill.level) and who.scores_in_range):
            return SkillLine(*skill)
        scores = {stat: getattr(who.scores, stat) for stat in ADDED_TO_CHECKS}
        best, difficulty = max(scores, key=scores.__getitem__), self.rules[SHEET_CHECK]
        low, high = (
            bonus_for(score, skill.level, self.rules) for score in (min(scores.values()), scores[best])
        )
        odds = dict.fromkeys(percent(check_odds(bonus, difficulty)) for bonus in (low, high))
        address = try_address(
            self.book,
            self.page,
            "check",
            title=f"{who.name or 'A pupil'}: {best.title()} and {skill.name}",
            bonus=high,
            difficulty=difficulty,
            youth=who.youth(self.rules),
            year=who.legal_year,
            size=who.size,
        )
        return SkillLine(*skill, "–".join(odds).replace("%–", "–"), address)
