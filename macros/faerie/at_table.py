"""Faeries at the game master's table: a task or a spell at one press, under the wound cap."""

from typing import Any, ClassVar

from macros.faerie.draws import VERBS, draw_outcome, spell_result, task_result, wounds_of
from macros.faerie.duel_sides import facing, fencer_of
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.features.table import Attempt, Buttons, GameTable, Member, Replay
from macros.kit import Choice, Link, Number, result_address, rules_in, try_address, values_in
from rules_py.core import DIFFICULTY, Rules, Skill
from rules_py.faerie import Faerie, Mishap, SpellResult, TaskResult
from rules_py.faerie.draw import SKILL
from rules_py.faerie.magic import MAGIC_LEVEL
from rules_py.faerie.task import DIFFICULTIES


def _result(widget: str, values: dict[str, Any], rules: Rules) -> TaskResult | SpellResult:
    return spell_result(values, rules) if widget == "spell" else task_result(values, rules)


def _mishap(result: TaskResult | SpellResult) -> Mishap | None:
    return result.mishap if isinstance(result, SpellResult) else None


class FaerieTable(GameTable[Faerie]):
    follows = (
        "faerie-cards",
        "faerie-task",
        "faerie-wounds",
        "faerie-spell",
        "faerie-mishap",
    )
    inputs: ClassVar = {
        "difficulty": Number("Difficulty", DIFFICULTY, 10, shared=False),
        "verb": Choice("A spell’s verb", VERBS, shared=False),
        "magic_level": Number("Magic level", MAGIC_LEVEL, 2),
        "foe": Choice("A duel’s foe", {id: foe.side.name for id, foe in OPPONENTS.items()}, shared=False),
    }
    pinned = ("difficulty", "verb")
    kept = ("magic_level",)
    named_figures: ClassVar = {"difficulty": ("Named difficulties", DIFFICULTIES)}
    out_words = "passed out"

    def buttons(self, member: Member[Faerie]) -> list[Buttons]:
        skills, domains = (
            [f"{name} {level}" for name, level in each]
            for each in (member.character.skills, member.character.domains)
        )
        return [
            Buttons("skills", skills, otherwise="No skill"),
            Buttons("domains", domains, heading="Cast", label="spells", otherwise="No domain"),
        ]

    def attempt(self, member: Member[Faerie], kind: str, place: int | None) -> Attempt:
        fencer, difficulty = fencer_of(member, self.rules), self.settings["difficulty"]
        assert fencer  # the table lets nobody try who has passed out
        skill = Skill("", 0) if place is None else getattr(member.character, kind)[place]
        values = {"skill": SKILL.clamp(skill.level), "difficulty": difficulty, "seed": self.visit.entropy}
        values |= wounds_of(fencer, self.rules)
        widget, tries = "task", f"tries {skill.name or 'with no skill'}"
        if kind == "domains":
            values |= {name: self.settings[name] for name in ("verb", "magic_level")}
            widget, tries = "spell", f"casts {values['verb'].title()} {skill.name or 'with no domain'}"
        result = _result(widget, values, self.rules)
        verdict = "Success" if result.success else "Failure"
        said = f"{member.name} {tries}: {result.total} against {difficulty}. {verdict}"
        if mishap := _mishap(result):
            said += f", and the mishap is {mishap.verb.title()} {mishap.strength}"
        values["title"] = f"{member.name} {tries}"
        return Attempt(
            f"{said}.", result_address(self.visit.book, widget, values, draw_outcome(result), self.rules)
        )

    def replay(self, member: Member[Faerie], link: Link) -> Replay | None:
        if link.widget not in ("task", "spell"):
            return None
        book = self.visit.book
        result = _result(link.widget, values_in(book, link), rules_in(book, link))
        return Replay(
            book.render("faerie/drawn.html", w=self.table, result=result, mishap=_mishap(result)),
            result.success,
        )

    def links(self, member: Member[Faerie]) -> dict[str, str]:
        fencer, foe = fencer_of(member, self.rules), OPPONENTS[self.settings["foe"]].side
        if not fencer:
            return {}
        return {
            f"Duel with {foe.name}": try_address(
                self.visit.book, self.visit.page, "duel", **facing(foe, fencer)
            )
        }
