"""The figures that prose may quote, so that none is typed twice."""

from typing import Any

from macros.hogwarts.word_lists import pupils as ideas
from rules_py import hogwarts
from rules_py.hogwarts import check, pupil, spells, stats, years

FIGURES: dict[str, Any] = {
    "hogwarts": hogwarts,
    "school": {
        "births": pupil.BIRTHS,
        "houses": stats.HOUSES,
        "score": stats.SCORE,
        "score_table": stats.TABLE,
        "score_for": stats.score_for,
        "stat_points": stats.STAT_POINTS,
        "bought_size": stats.BOUGHT_SIZE,
        "cost": stats.cost,
        "worth": stats.worth,
        "chance_of": stats.chance_of,
        "luck_odds": stats.luck_odds,
        "entries": pupil.ADVANTAGES,
        "advantages": ideas.ADVANTAGE_KINDS,
        "flaws": ideas.FLAW_KINDS,
        "skills": ideas.SKILLS,
        "puns": ideas.PUNS,
        "spells": ideas.SPELLS,
        "year": years.YEAR,
        "youth": years.youth,
        "skill_points": years.skill_points,
        "points_a_year": years.POINTS_A_YEAR,
        "advised_above_year": years.ADVISED_ABOVE_YEAR,
        "grown": years.grown,
        "difficulty": check.DIFFICULTIES,
        "bonus": check.bonus_for,
        "advantage_adds": check.ADVANTAGE_ADDS,
        "flaw_takes": check.FLAW_TAKES,
        "spell_difficulty": spells.spell_difficulty,
        "spell_base": spells.BASE_DIFFICULTY,
        "spell_each_year": spells.HARDER_EACH_YEAR,
        "untaught_adds": spells.UNTAUGHT_ADDS,
    },
}
