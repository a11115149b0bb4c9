"""Pupils and their foes at the game master's table: a check or a competition, and Youth to follow it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from markupsafe import Markup

from macros.features.table import Attempt, Buttons, Contestant, Finale, GameTable, Member, Replay, seats_of
from macros.hogwarts.checks import (
    OPPOSED,
    check_outcome,
    check_result,
    competition_cost,
    competition_history,
    competition_outcome,
    difficulty_in,
)
from macros.hogwarts.competition_at_table import side_inputs
from macros.hogwarts.procedures.declared import AT_TABLE
from macros.hogwarts.widgets.mystery import parts_of
from macros.hogwarts.word_lists.foes import FOES, GIVE_UP_AT_A_KNOCK
from macros.hogwarts.word_lists.pupils import SPELL_WORDS, SPELLS, Spell, spells_among
from macros.kit import (
    Choice,
    Link,
    Number,
    Switch,
    counted,
    result_address,
    rules_in,
    try_address,
    values_in,
)
from rules_py.core import DIFFICULTY, LEVEL, Skill, level_of, name_key
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.check import BONUS, DIFFICULTIES, bonus_for
from rules_py.hogwarts.competition import Turn
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.landing import DUELS_WITH
from rules_py.hogwarts.misfires import KNOCKS_THE_CASTER, MISFIRES, Casting, casting, highest_misfire
from rules_py.hogwarts.spells import is_taught, spell_difficulty
from rules_py.hogwarts.stats import ADDED_TO_CHECKS
from rules_py.hogwarts.together import bonus_with_help
from rules_py.hogwarts.years import YEAR, YEARS

Anyone = Member[Pupil | Foe]

_EARLY = "early"  # the row of buttons for spells that were learned early
_CHOSEN = "spell"  # and that for the one chosen from the book
_SPELLS = {
    "": "None",
    **SPELL_WORDS,
    **{str(year): f"Another of year {year}" for year in YEARS},
}


def _a_year_older(pupil: Pupil) -> Pupil:
    """A spell that the new year teaches is no longer early."""
    year = YEAR.clamp(pupil.legal_year + 1)
    taught = {name_key(spell.name) for spell in _early_spells(pupil) if is_taught(spell.year, year)}
    still_early = tuple(name for name in pupil.early_spells if name_key(name) not in taught)
    return replace(pupil, year=year, early_spells=still_early)


def _gives_up_at_a_knock(member: Anyone) -> bool:
    return member.is_foe and member.name in GIVE_UP_AT_A_KNOCK


def _early_spells(who: Pupil | Foe) -> list[Spell]:
    """Those that the book can price."""
    return list(spells_among(who.early_spells).values()) if isinstance(who, Pupil) else []


def _spell_of(side: Contestant[Pupil | Foe]) -> Spell | None:
    """The one whose button was pressed, if any was."""
    if side.kind == _CHOSEN:
        return SPELLS[side.settings["taught_in"]]
    if side.kind != _EARLY or side.place is None:
        return None
    return _early_spells(side.member.character)[side.place]


def _skill_of(side: Contestant[Pupil | Foe]) -> Skill:
    skills = _skills(side.member.character)
    if spell := _spell_of(side):
        return Skill(spell.skill, level_of(spell.skill, tuple(skills)))
    return Skill("", 0) if side.place is None else skills[side.place]


def _skills(who: Pupil | Foe) -> Sequence[Skill]:
    if isinstance(who, Pupil):
        return who.skills
    return Skill(who.good_at or "Their best", who.bonus), Skill("Anything else", who.other_bonus)


class SchoolTable(GameTable[Pupil | Foe]):
    follows = (
        "hogwarts-check",
        "hogwarts-youth",
        "hogwarts-advantages",
        "hogwarts-spells",
        "hogwarts-helping",
        "hogwarts-misfire",
    )
    inputs: ClassVar = {
        "difficulty": Number("Difficulty", DIFFICULTY, 10, shared=False),
        "statistic": Choice("Statistic", {stat: stat.title() for stat in ADDED_TO_CHECKS}, shared=False),
        "helped": Switch("Advantage", shared=False),
        "hindered": Switch("Flaw", shared=False),
        "with_friend": Switch("A friend helps", shared=False),
        "taught_in": Choice("The spell", _SPELLS, shared=False),
        "taught_early": Switch("Learned early", shared=False),
    }
    pinned = ("difficulty", "statistic")
    folds: ClassVar = {"Cast a spell": ("taught_in", "taught_early")}
    for_one_attempt = ("helped", "hindered", "with_friend", "taught_in", "taught_early")
    named_figures: ClassVar = {"difficulty": ("Named difficulties", DIFFICULTIES)}
    out_words = "to the hospital wing"

    fights: ClassVar = {"check": "Back to the contest"}
    foe_class = Foe
    foes: ClassVar = FOES
    contests: ClassVar = {"compete": "Compete", "wands": "Wand duel"}
    finales: ClassVar = {"year": Finale("Everyone grows a year older", ("night", "evening"), _a_year_older)}
    finale_heading = "Grow a year older"
    finale_hint = "This alone leaves out the exams and the Cup. For all of it, tap “End the year”."
    procedures: ClassVar = AT_TABLE

    def _youth(self, member: Anyone) -> int:
        return member.figures(self.rules).get("youth", 0)

    def changed(self, name: str) -> None:
        if name == "difficulty":
            self.form.set("taught_in", "")
        elif name == "taught_in" and (spell := SPELLS.get(self.settings["taught_in"])):
            self.form.set("statistic", spell.statistic)

    def fold_note(self, heading: str) -> str:
        return _SPELLS[self.settings["taught_in"]] if self.settings["taught_in"] else ""

    def _price(self, who: Pupil | Foe) -> int:
        """Of the chosen spell. A foe knows any that the game master has them cast."""
        spell = SPELLS.get(self.settings["taught_in"])
        year = spell.year if spell else int(self.settings["taught_in"])
        is_early = self.settings["taught_early"] or spell in _early_spells(who)
        taught = isinstance(who, Foe) or is_early or is_taught(year, who.legal_year)
        return DIFFICULTY.clamp(spell_difficulty(year, self.rules, taught=taught))

    def _casts_with_any_skill(self, who: Pupil | Foe) -> bool:
        """The book knows which of a pupil's skills each of its own spells takes."""
        chosen = self.settings["taught_in"]
        return bool(chosen) and (chosen not in SPELLS or isinstance(who, Foe))

    def about(self, member: Anyone) -> str:
        who = member.character
        if _gives_up_at_a_knock(member):
            return "Gives up at the first knock"
        return f"{who.house.title()}, year {who.legal_year}" if isinstance(who, Pupil) and who.house else ""

    def marks(self, member: Anyone) -> list[str]:
        return ["gives up"] if _gives_up_at_a_knock(member) and member.figures(self.rules)["knocks"] else []

    def prepared(self, link: Link) -> Markup | None:
        if link.widget != "mystery":
            return None
        parts = parts_of(values_in(self.visit.book, link)["faces"])
        template = f"hogwarts/mystery_{'puzzle' if parts['shape'] else 'plain'}.html"
        parts |= {"at_table": True, "difficulties": DIFFICULTIES}
        return self.visit.book.render(template, w=self, page=self.visit.page, **parts)

    def scores(self, member: Anyone) -> list[tuple[str, int, bool]]:
        if isinstance(member.character, Foe):
            return [("Size", member.character.size, False)]
        scores = member.character.scores._asdict().items()
        return [(stat.title(), score, stat == self.settings["statistic"]) for stat, score in scores]

    def to_spend(self, member: Anyone) -> str:
        left = member.character.points_left(self.rules) if isinstance(member.character, Pupil) else 0
        return counted(left, "skill point") if left > 0 else ""

    def buttons(self, member: Anyone) -> list[Buttons]:
        who, chosen = member.character, SPELLS.get(self.settings["taught_in"])
        words = [f"{name} {level}" for name, level in _skills(who)]
        heading = f"Cast at {self._price(who)}" if self._casts_with_any_skill(who) else ""
        rows = [Buttons("skills", words, heading, otherwise="" if member.is_foe else "No skill")]
        if spells := _early_spells(who):
            priced = [f"{spell.name} at {spell_difficulty(spell.year, self.rules)}" for spell in spells]
            rows.append(Buttons(_EARLY, priced, "Learned early", "spells learned early"))
        if chosen and not heading:
            rows.append(Buttons(_CHOSEN, [chosen.name], f"Cast at {self._price(who)}", "the chosen spell"))
        return rows

    def links(self, member: Anyone) -> dict[str, str]:
        return {} if member.is_foe else {"Write on their sheet": self.builder_address(member)}

    def _bonus(self, side: Contestant[Pupil | Foe]) -> tuple[int, str]:
        """And what it is made of, in words. A foe's figure is a whole bonus, with no statistic to add."""
        who, chosen, skill = side.member.character, side.settings, _skill_of(side)
        if isinstance(who, Foe):
            score, level, words = 0, skill.level, f"at {skill.level:+}" if side.place else skill.name
        else:
            score, level = getattr(who.scores, chosen["statistic"]), max(0, min(skill.level, LEVEL.high))
            words = chosen["statistic"].title() + (f" and {skill.name}" if skill.name else "")
        bonus = bonus_for(score, level, self.rules, helped=chosen["helped"], hindered=chosen["hindered"])
        return BONUS.clamp(bonus_with_help(bonus, int(chosen["with_friend"]), self.rules)), words

    def attempt(self, member: Anyone, kind: str, place: int | None) -> Attempt:
        side = Contestant(member, kind, place, self.settings)
        (bonus, words), difficulty, cast = self._bonus(side), self.settings["difficulty"], ""
        if kind == _EARLY and (spell := _spell_of(side)):
            cast = f" for {spell.name}"
            difficulty = DIFFICULTY.clamp(spell_difficulty(spell.year, self.rules))
        elif kind == _CHOSEN or self._casts_with_any_skill(member.character):
            chosen, difficulty = self.settings["taught_in"], self._price(member.character)
            cast = f" for {SPELLS[chosen].name}" if chosen in SPELLS else f" for a spell of year {chosen}"
        values = {
            "bonus": bonus,
            "difficulty": difficulty,
            "youth": self._youth(member),
            "seed": self.visit.entropy,
            "cast_with": self.settings["statistic"] if cast else "",
        }
        return self._rolled(member, f"rolls {words}{cast}", values)

    def _misfires(self, values: Mapping[str, Any]) -> bool:
        total = check_result(values, self.rules).total
        return (
            bool(values["cast_with"]) and casting(total, values["difficulty"], self.rules) == Casting.MISFIRES
        )

    def _rebounds(self, member: Anyone, values: Mapping[str, Any]) -> bool:
        return not member.is_foe and values["cast_with"] == KNOCKS_THE_CASTER and self._misfires(values)

    def _spells_failure(self, member: Anyone, values: Mapping[str, Any]) -> str:
        """A misfire names the total that would lift it clear, since Youth may yet do so."""
        if not self._misfires(values):
            return "It fizzles."
        how = None if member.is_foe else MISFIRES.get(values["cast_with"])
        said = f"It misfires, and {how}" if how else "It misfires"
        knock = ", for a knock" if self._rebounds(member, values) else ""
        return (
            f"{said}{knock}. At {highest_misfire(values['difficulty'], self.rules) + 1} it would only fizzle."
        )

    def _rolled(
        self, member: Anyone, does: str, values: dict[str, Any], had_rebounded: bool = False
    ) -> Attempt:
        """A rebound's knock is taken at once, and given back if Youth lifts the spell clear."""
        tries = f"{member.name} {does}"
        result, values = check_result(values, self.rules), {"title": tries} | values
        verdict = "Success" if result.success else "Failure"
        said = f"{tries}: {result.total} against {difficulty_in(values, self.rules)}. {verdict}."
        if values["cast_with"] and not result.success:
            said += f" {self._spells_failure(member, values)}"
        more = self._rebounds(member, values) - had_rebounded
        sets = {"knocks": max(0, member.figures(self.rules)["knocks"] + more)} if more else {}
        link = result_address(self.visit.book, "check", values, check_outcome(result), self.rules)
        return Attempt(f"{said} The knock is taken back." if more < 0 else said, link, sets)

    def replay(self, member: Anyone, link: Link) -> Replay | None:
        if link.widget != "check" or (values := values_in(self.visit.book, link))["mode"] in OPPOSED:
            return None
        result = check_result(values, rules_in(self.visit.book, link))
        offer = "Spend 1 Youth for a d6" if result.can_use_youth(self._youth(member)) else ""
        return Replay(
            self.visit.book.render("hogwarts/rolled.html", w=self, rolls=[result.roll], names=()),
            result.success,
            offer,
        )

    def follow_up(self, member: Anyone, link: Link) -> Attempt:
        values = values_in(self.visit.book, link)
        spent = values | {"moves": values["moves"] + Turn.SPEND}
        attempt = self._rolled(member, "spends 1 Youth", spent, self._rebounds(member, values))
        return attempt._replace(sets={**attempt.sets, "youth": self._youth(member) - 1})

    def prepare_contest(self, kind: str) -> None:
        if kind == "wands":
            self.form.set("statistic", DUELS_WITH)

    def contest(
        self, kind: str, first: Contestant[Pupil | Foe], second: Contestant[Pupil | Foe], fight: str
    ) -> Attempt:
        """A wand duel is only set up here, since its own box takes each exchange, and real dice."""
        book, both = self.visit.book, f"{first.member.name} and {second.member.name}"
        (bonus, words), (rival_bonus, rival_words) = self._bonus(first), self._bonus(second)
        values = side_inputs(first.member, self.rules) | side_inputs(second.member, self.rules, "rival_")
        values |= {"mode": kind, "bonus": bonus, "rival_bonus": rival_bonus, "title": both}
        values["seats"] = seats_of(first.member, second.member)
        rolls = f"{first.member.name} rolls {words}, and {second.member.name} {rival_words}"
        if kind == "wands":
            said = f"{both} draw wands. {rolls}."
            return Attempt(said, try_address(book, "", "check", **values).removeprefix("./"))
        usual = {name: input.default for name, input in book.inputs["check"].items()}
        return self._competed(rolls, usual | values | {"seed": self.visit.entropy, "fight": fight})

    def _competed(self, tries: str, values: Mapping[str, Any]) -> Attempt:
        now, names = competition_history(values)[-1], (values["hero"], values["rival"])
        assert now.totals
        verdict = "A tie" if now.ahead is None else f"{names[now.ahead]} wins"
        return Attempt(
            f"{tries}: {now.totals[0]} against {now.totals[1]}. {verdict}.",
            result_address(self.visit.book, "check", values, competition_outcome(now), self.rules),
            costs=competition_cost(values, now),
        )

    def replay_contest(self, sides: Sequence[Anyone], link: Link) -> Replay | None:
        if link.widget != "check":
            return None
        if not link.outcome:
            return Replay(Markup(), None, carry_on="Fight the wand duel")
        now = competition_history(values_in(self.visit.book, link))[-1]
        spender = None if now.spender is None else sides[now.spender]
        names = [side.name for side in sides]
        return Replay(
            self.visit.book.render("hogwarts/rolled.html", w=self, rolls=now.rolls, names=names),
            None,
            f"1 Youth for {spender.name}" if spender and self._youth(spender) else "",
        )

    def follow_up_contest(self, sides: Sequence[Anyone], link: Link) -> Attempt:
        values = values_in(self.visit.book, link)
        spender = sides[competition_history(values)[-1].spender or 0]
        return self._competed(
            f"{spender.name} spends 1 Youth", values | {"moves": values["moves"] + Turn.SPEND}
        )
