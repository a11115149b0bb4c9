"""What a character's sheet shows: each skill with its odds, and an address at which to try it."""

from typing import Any, NamedTuple

from macros._characters import AnyCharacter
from macros._ideas import faerie as faerie_ideas
from macros._ideas import hogwarts as school_ideas
from macros._render import percent
from macros._widgets.sharing import try_address
from macros._widgets.sides import PRESETS, facing
from rules_py import HouseRules, faerie, hogwarts
from rules_py.core import LEVEL, Skill, name_key
from rules_py.faerie.character import Faerie
from rules_py.faerie.task import DIFFICULTIES
from rules_py.hogwarts import check
from rules_py.hogwarts.pupil import SKILL_KINDS, Pupil
from rules_py.hogwarts.stats import ADDED_TO_CHECKS

# What the odds on a sheet are of.
_TASK = "Tricky"
_SPELL, _WORLD = faerie.spell_difficulty("person", "scene"), 2
_CHECK = "Tricky"

# A character that needs more lines than this is printed in smaller type, to stay on one page.
_MOST_LINES = 22


class Line(NamedTuple):
    name: str
    level: int
    odds: str = ""
    address: str = ""


class Group(NamedTuple):
    title: str
    odds_of: str
    lines: list[Line]


def about(entry: str, game: str) -> str:
    """What the book says of a merit, an advantage or a flaw. An invented one has nothing."""
    lists = (
        (faerie_ideas.MERITS | faerie_ideas.FLAWS)
        if game == Faerie.game
        else (school_ideas.ADVANTAGES | school_ideas.FLAWS)
    )
    return next((words for name, words in lists.items() if name_key(name) == name_key(entry)), "")


def _faerie_groups(who: Faerie, rules: HouseRules, page: str) -> dict[str, Group]:
    toughness = {"toughness": who.fencer().toughness}

    def task(skill: Skill) -> Line:
        given: dict[str, Any] = {"skill": skill.level, "difficulty": DIFFICULTIES[_TASK]}
        address = try_address(
            "task", page, title=f"{who.name or 'A faerie'} tries {skill.name}", **given, **toughness
        )
        return Line(*skill, percent(faerie.task_odds(**given, rules=rules)), address)

    def spell(domain: Skill) -> Line:
        given: dict[str, Any] = {"skill": domain.level, "magic_level": _WORLD, "difficulty": _SPELL}
        address = try_address(
            "spell", page, title=f"{who.name or 'A faerie'} works on {domain.name}", **given, **toughness
        )
        return Line(*domain, percent(faerie.spell_odds(**given, rules=rules)), address)

    return {
        "skills": Group(
            "Skills",
            f"a {_TASK} task",
            [task(skill) if LEVEL.allows(skill.level) else Line(*skill) for skill in who.skills],
        ),
        "domains": Group(
            "Domains",
            f"a spell of {_SPELL} at magic level {_WORLD}",
            [spell(domain) if LEVEL.allows(domain.level) else Line(*domain) for domain in who.domains],
        ),
    }


def _pupil_groups(who: Pupil, page: str) -> dict[str, Group]:
    scores = {stat: getattr(who.scores, stat) for stat in ADDED_TO_CHECKS}
    best, difficulty = max(scores, key=scores.__getitem__), check.DIFFICULTIES[_CHECK]

    def line(skill: Skill) -> Line:
        if not (LEVEL.allows(skill.level) and who.scores_in_range):
            return Line(*skill)
        low, high = (check.bonus_for(score, skill.level) for score in (min(scores.values()), scores[best]))
        odds = dict.fromkeys(percent(hogwarts.check_odds(bonus, difficulty)) for bonus in (low, high))
        title = f"{who.name or 'A pupil'}: {best.title()} and {skill.name}"
        address = try_address(
            "check",
            page,
            title=title,
            bonus=high,
            difficulty=difficulty,
            youth=who.youth,
            year=who.legal_year,
            size=who.scores.size,
        )
        return Line(*skill, "–".join(odds).replace("%–", "–"), address)

    odds_of = f"a {_CHECK} check, from the worst statistic to the best"
    return {
        kind: Group(f"{kind.title()} skills", odds_of, list(map(line, getattr(who, kind))))
        for kind in SKILL_KINDS
    }


def duel_address(who: Faerie, page: str) -> str:
    return try_address("duel", page, **facing(PRESETS["captain"].second, who.fencer()))


def _lines(who: AnyCharacter) -> int:
    """Roughly, since the lists stand side by side."""
    if isinstance(who, Pupil):
        entries, lists, looks = (who.advantages, who.flaws), [getattr(who, kind) for kind in SKILL_KINDS], ""
    else:
        entries, lists, looks = (who.merits, who.flaws), [who.skills, who.domains], who.description
    skills = max(sum(1 + len(skill.name) // 16 for skill in skills) for skills in lists)
    return len(looks) // 80 + looks.count("\n") + 3 * max(map(len, entries)) + skills


def sheet(who: AnyCharacter, rules: HouseRules, page: str) -> dict[str, Any]:
    """What the template `parts/sheet.html` takes."""
    shown: dict[str, Any] = {"who": who, "about": lambda entry: about(entry, who.game), "blank": False}
    shown["crowded"] = _lines(who) > _MOST_LINES
    if isinstance(who, Pupil):
        return shown | {"groups": _pupil_groups(who, page)}
    fencer = who.fencer()
    return shown | {
        "groups": _faerie_groups(who, rules, page),
        "hit_points": fencer.full(rules),
        "duel": duel_address(who, page),
    }
