"""Terms, lessons and exams (hogwarts-terms, hogwarts-lessons, hogwarts-exams)."""

from collections.abc import Mapping

from rules_py.core import Rules, figure
from rules_py.hogwarts.check import bonus_for
from rules_py.hogwarts.misfires import Casting
from rules_py.hogwarts.series import Series, Try
from rules_py.hogwarts.spells import spell_difficulty

TERMS = ("Autumn", "Spring", "Summer")
PAPERS = {"Revision": "fortitude", "The written paper": "intellect", "The practical": "bravery"}
GRADES = ("Regrettable", "Adequate", "Creditable", "Alarming")

TERM_LASTS = figure(
    "term_lasts", 3, between=(1, 12), rule="hogwarts-terms", label="Evenings of play in a term"
)
LESSON_POINTS = figure(
    "lesson_points", 5, between=(0, 50), rule="hogwarts-lessons", label="House points for a lesson"
)
EXAM_ADDS = figure("exam_adds", 3, between=(0, 20), rule="hogwarts-exams", label="An exam adds")


def lesson_difficulty(year: int, rules: Rules) -> int:
    """A lesson is as hard as the spells of the pupil's own year."""
    return spell_difficulty(year, rules)


def points_for_lesson(result: Casting, rules: Rules) -> int:
    """Good work earns house points, and a misfire loses as many."""
    if result == Casting.WORKS:
        return rules[LESSON_POINTS]
    if result == Casting.MISFIRES:
        return -rules[LESSON_POINTS]
    return 0


def exam_difficulty(year: int, rules: Rules) -> int:
    """An exam is harder than that year's lessons."""
    return lesson_difficulty(year, rules) + rules[EXAM_ADDS]


def exam_grade(successes: int) -> str:
    """The grade goes by how many of the three checks succeed."""
    return GRADES[successes]


def points_for_exam(successes: int, rules: Rules) -> int:
    """Each success earns as many house points as a good lesson."""
    return successes * rules[LESSON_POINTS]


def exam(scores: Mapping[str, int], skill: int, year: int, youth: int, rules: Rules) -> Series[str]:
    """An exam is a check for each of the `PAPERS`, whose statistics are in `scores`."""
    difficulty = exam_difficulty(year, rules)
    tries = tuple(Try(bonus_for(scores[stat], skill, rules), difficulty) for stat in PAPERS.values())
    return Series(tries, (youth,), lambda successes, _: exam_grade(successes))
