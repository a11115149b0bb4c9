"""Pupils at the game master's table: a check at one press, and Youth to follow it."""

from typing import Any, ClassVar

from macros.features.table import Attempt, Buttons, GameTable, Member, Replay
from macros.hogwarts.checks import OPPOSED, check_outcome, check_result, difficulty_in
from macros.kit import Choice, Link, Number, Switch, result_address, rules_in, values_in
from rules_py.core import DIFFICULTY, LEVEL, RuleError, Skill
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.check import DIFFICULTIES, bonus_for
from rules_py.hogwarts.competition import Turn
from rules_py.hogwarts.stats import ADDED_TO_CHECKS


class SchoolTable(GameTable[Pupil]):
    follows = ("hogwarts-check", "hogwarts-youth", "hogwarts-advantages")
    inputs: ClassVar = {
        "difficulty": Number("Difficulty", DIFFICULTY, 10, shared=False),
        "statistic": Choice("Statistic", {stat: stat.title() for stat in ADDED_TO_CHECKS}, shared=False),
        "helped": Switch("An advantage helps", shared=False),
        "hindered": Switch("A flaw hinders", shared=False),
    }
    pinned = ("difficulty", "statistic")
    has_follow_ups = True
    for_one_attempt = ("helped", "hindered")
    named_figures: ClassVar = {"difficulty": ("Named difficulties", DIFFICULTIES)}
    out_words = "to the hospital wing"

    def _youth(self, member: Member[Pupil]) -> int:
        return member.figures(self.rules)["youth"]

    def scores(self, member: Member[Pupil]) -> list[tuple[str, int, bool]]:
        scores = member.character.scores._asdict().items()
        return [(stat.title(), score, stat == self.settings["statistic"]) for stat, score in scores]

    def buttons(self, member: Member[Pupil]) -> list[Buttons]:
        return [
            Buttons(
                "skills", [f"{name} {level}" for name, level in member.character.skills], otherwise="No skill"
            )
        ]

    def attempt(self, member: Member[Pupil], kind: str, place: int | None) -> Attempt:
        skill, chosen = Skill("", 0) if place is None else member.character.skills[place], self.settings
        score, level = (
            getattr(member.character.scores, chosen["statistic"]),
            max(0, min(skill.level, LEVEL.high)),
        )
        bonus = bonus_for(score, level, self.rules, helped=chosen["helped"], hindered=chosen["hindered"])
        values = {
            "bonus": bonus,
            "difficulty": chosen["difficulty"],
            "youth": self._youth(member),
            "seed": self.visit.entropy,
        }
        tries = f"rolls {chosen['statistic'].title()}" + (f" and {skill.name}" if skill.name else "")
        return self._rolled(f"{member.name} {tries}", values)

    def _rolled(self, tries: str, values: dict[str, Any]) -> Attempt:
        result, values = check_result(values, self.rules), {"title": tries} | values
        verdict = "Success" if result.success else "Failure"
        said = f"{tries}: {result.total} against {difficulty_in(values, self.rules)}. {verdict}."
        return Attempt(
            said, result_address(self.visit.book, "check", values, check_outcome(result), self.rules)
        )

    def replay(self, member: Member[Pupil], link: Link) -> Replay | None:
        if link.widget != "check" or (values := values_in(self.visit.book, link))["mode"] in OPPOSED:
            return None
        result = check_result(values, rules_in(self.visit.book, link))
        offer = "Spend 1 Youth for a d6" if result.can_use_youth(self._youth(member)) else ""
        return Replay(
            self.visit.book.render("hogwarts/rolled.html", w=self.table, roll=result.roll),
            result.success,
            offer,
        )

    def follow_up(self, member: Member[Pupil], link: Link) -> Attempt:
        if not (replay := self.replay(member, link)) or not replay.offer:
            raise RuleError("No more Youth can go on that roll.")
        values = values_in(self.visit.book, link)
        attempt = self._rolled(
            f"{member.name} spends 1 Youth", values | {"moves": values["moves"] + Turn.SPEND}
        )
        return attempt._replace(sets={"youth": self._youth(member) - 1})
