"""What the lab can compare: checks of every kind, and rolled statistics. All of it is exact."""

from fractions import Fraction
from typing import Any

from macros.features.lab import ByDifficulty, ByResult, Values
from macros.kit import Input, Number, Switch
from rules_py.core import LEVEL, Limit, Rules
from rules_py.hogwarts import check_odds, landing, learning, lessons, misfires
from rules_py.hogwarts.check import ADVANTAGE_ADDS, BONUS, DIFFICULTIES, FLAW_TAKES, YOUTH_SPENT, bonus_for
from rules_py.hogwarts.competition import competing_odds
from rules_py.hogwarts.odds import CHECKS_AN_EVENING, all_rounder_odds, evening_odds, rolled_against_bought
from rules_py.hogwarts.series import series_odds
from rules_py.hogwarts.spells import is_taught, spell_difficulty
from rules_py.hogwarts.stats import COSTS, SCORE, STAT_POINTS, luck_odds
from rules_py.hogwarts.together import FRIEND_ADDS, bonus_with_help
from rules_py.hogwarts.years import FIRST_POINTS, FIRST_YOUTH, POINTS_A_YEAR, YEAR, YEARS, skill_points, youth

_Inputs = dict[str, Input[Any]]

_BONUS: _Inputs = {"bonus": Number("Bonus", BONUS, 5)}
_YOUTH: _Inputs = {"youth": Number("Youth to spend", YOUTH_SPENT, 0)}
_YEAR: _Inputs = {"year": Number("The pupil’s year", YEAR, 1)}
_STATISTIC: _Inputs = {"statistic": Number("Statistic", SCORE, 3)}
_SKILL: _Inputs = {"skill": Number("Skill", LEVEL._replace(what="A skill", low=0), 3)}

CHECKS = ByDifficulty(
    words="Hogwarts checks",
    about=("hogwarts-check", "hogwarts-youth"),
    inputs=_BONUS | _YOUTH,
    odds=lambda values, rules, difficulty: check_odds(values["bonus"], difficulty, values["youth"]),
)
ROLLS = ByResult(
    words="Lucky and poor rolls",
    about=("hogwarts-lucky", "hogwarts-reroll"),
    follows=("hogwarts-lucky", "hogwarts-reroll", *(cost.name for cost in COSTS.values())),
    heading="Rolls that are",
    csv_heading="rolls",
    odds=lambda values, rules: dict(zip(("Lucky", "Poor"), luck_odds(rules), strict=True)),
)


def _competition(values: Values, rules: Rules) -> dict[str, Fraction]:
    odds = competing_odds(values["bonus"], values["rival_bonus"], (values["youth"], values["rival_youth"]))
    return dict(zip(("Win", "Tie", "Lose"), odds, strict=True))


COMPETITIONS = ByResult(
    words="Competitions",
    hint="Whoever is behind spends Youth, for as long as they have it to spend.",
    about=("hogwarts-check", "hogwarts-youth"),
    inputs={
        **_BONUS,
        "rival_bonus": Number("Rival’s bonus", BONUS, 5),
        **_YOUTH,
        "rival_youth": Number("Rival’s Youth", YOUTH_SPENT, 0),
    },
    odds=_competition,
)


def _named_checks(values: Values, rules: Rules) -> dict[str, Fraction]:
    bonus = bonus_for(
        values["statistic"], values["skill"], rules, helped=values["advantage"], hindered=values["flaw"]
    )
    bonus = bonus_with_help(bonus, int(values["friend"]), rules)
    return {name: check_odds(bonus, rules[figure], values["youth"]) for name, figure in DIFFICULTIES.items()}


NAMED_CHECKS = ByResult(
    words="Checks, easy to legendary",
    about=("hogwarts-check", "hogwarts-advantages"),
    follows=("hogwarts-check", ADVANTAGE_ADDS.name, FLAW_TAKES.name, FRIEND_ADDS.name),
    inputs={
        **_STATISTIC,
        **_SKILL,
        **_YOUTH,
        "advantage": Switch("An advantage helps"),
        "flaw": Switch("A flaw hinders"),
        "friend": Switch("A friend helps"),
    },
    heading="Check",
    csv_heading="check",
    odds=_named_checks,
    shows={
        ADVANTAGE_ADDS.name: {"advantage": True},
        FLAW_TAKES.name: {"flaw": True},
        FRIEND_ADDS.name: {"friend": True},
    },
)


def _spells(values: Values, rules: Rules) -> dict[str, Fraction]:
    difficulties = {
        year: spell_difficulty(year, rules, taught=is_taught(year, values["year"])) for year in YEARS
    }
    return {
        f"Year {year}": check_odds(values["bonus"], difficulty, values["youth"])
        for year, difficulty in difficulties.items()
    }


SPELLS = ByResult(
    words="Hogwarts spells",
    about=("hogwarts-spells",),
    follows=("hogwarts-spells",),
    inputs=_BONUS | _YOUTH | _YEAR,
    heading="A spell of",
    csv_heading="spell",
    odds=_spells,
)

EVENINGS = ByResult(
    words="An evening’s Youth",
    hint="The share of checks passed, if Youth is spent whenever it could save one, until it runs out.",
    about=("hogwarts-youth", "hogwarts-check"),
    follows=(FIRST_YOUTH.name, "hogwarts-check"),
    inputs={**_BONUS, **_YEAR, "checks": Number("Checks", CHECKS_AN_EVENING, 10)},
    heading="Checks",
    csv_heading="check",
    odds=lambda values, rules: {
        name: evening_odds(values["bonus"], rules[figure], youth(values["year"], rules), values["checks"])
        for name, figure in DIFFICULTIES.items()
    },
)


def _all_rounder(values: Values, rules: Rules) -> dict[str, Fraction]:
    given = skill_points(values["year"], rules), values["skills"], values["statistic"]
    return {name: all_rounder_odds(*given, rules[figure], rules) for name, figure in DIFFICULTIES.items()}


ALL_ROUNDERS = ByResult(
    words="A pupil’s skill points",
    hint="The points are shared evenly among the skills, and a check may call for any of them.",
    about=("hogwarts-skills", "hogwarts-year", "hogwarts-check"),
    follows=(FIRST_POINTS.name, POINTS_A_YEAR.name, "hogwarts-check"),
    inputs={"skills": Number("Skills", Limit("The number of skills", 1, 20), 5), **_STATISTIC, **_YEAR},
    heading="Check",
    csv_heading="check",
    odds=_all_rounder,
    shows={POINTS_A_YEAR.name: {"year": 4}},
)

BOUGHT = ByResult(
    words="Rolled or bought",
    hint="What a pupil’s first rolls are worth, against the points that would buy the scores instead.",
    about=("hogwarts-points", "hogwarts-rolls"),
    follows=(STAT_POINTS.name, "hogwarts-points"),
    heading="Rolls worth",
    csv_heading="rolls",
    odds=lambda values, rules: dict(
        zip(("More", "The same", "Less"), rolled_against_bought(rules), strict=True)
    ),
)


def _misfires(values: Values, rules: Rules) -> dict[str, Fraction]:
    odds = misfires.casting_odds(
        values["bonus"], spell_difficulty(values["year"], rules), values["youth"], rules
    )
    return {ending.title(): chance for ending, chance in odds.items()}


MISFIRES = ByResult(
    words="Fizzles and misfires",
    hint="The spell is one of the pupil’s own year. A lesson has the same odds.",
    about=("hogwarts-misfire",),
    follows=("hogwarts-misfire", "hogwarts-spells"),
    inputs=_BONUS | _YOUTH | _YEAR,
    odds=_misfires,
)


def _after_landing(values: Values, rules: Rules) -> dict[str, Fraction]:
    lowered = landing.bonus_under_spell(values["rival_bonus"], values["year"], rules)
    return _competition({**values, "rival_bonus": lowered}, rules)


LANDED_SPELLS = ByResult(
    words="After a spell lands",
    hint="The next exchange of a wand duel, when a spell of the pupil’s own year has landed on the rival.",
    about=("hogwarts-landing",),
    follows=("hogwarts-landing",),
    inputs={**COMPETITIONS.inputs, **_YEAR},
    odds=_after_landing,
)


def _study(values: Values, rules: Rules) -> dict[str, Fraction]:
    intellect, skill, year, youth = (values[name] for name in ("statistic", "skill", "year", "youth"))
    terms = {
        taught_in: learning.term_of_study(intellect, skill, taught_in, year, youth, rules)
        for taught_in in YEARS
    }
    return {f"Year {taught_in}": series_odds(term).get(True, Fraction()) for taught_in, term in terms.items()}


STUDY = ByResult(
    words="Learning a spell early",
    hint="The chance to know it within a term. The statistic is Intellect, and Youth is for each evening.",
    about=("hogwarts-learning",),
    follows=("hogwarts-learning", "hogwarts-terms", "hogwarts-spells"),
    inputs=_STATISTIC | _SKILL | _YOUTH | _YEAR,
    heading="A spell of",
    csv_heading="spell",
    odds=_study,
)


def _exam(values: Values, rules: Rules) -> dict[str, Fraction]:
    scores = dict.fromkeys(lessons.PAPERS.values(), int(values["statistic"]))
    odds = series_odds(lessons.exam(scores, values["skill"], values["year"], values["youth"], rules))
    return {grade: odds.get(grade, Fraction()) for grade in lessons.GRADES}


EXAMS = ByResult(
    words="Exams",
    hint="The pupil has the same score in each statistic, and the Youth is for the whole exam.",
    about=("hogwarts-exams",),
    follows=("hogwarts-exams", "hogwarts-spells"),
    inputs=_STATISTIC | _SKILL | _YOUTH | _YEAR,
    heading="Grade",
    csv_heading="grade",
    odds=_exam,
)
