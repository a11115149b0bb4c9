"""Each procedure, with its widget's inputs, and those that the table offers."""

from collections.abc import Callable
from typing import Any

from macros.features.procedures import Ending, Procedure
from macros.hogwarts.procedures import at_school, in_trouble
from macros.hogwarts.procedures.pupils import School, stand_ins, titles
from macros.hogwarts.word_lists.pupils import SPELL_WORDS
from macros.kit import Choice, Figures, Input, Number
from rules_py.core import DIFFICULTY, LEVEL, Limit, RuleError
from rules_py.hogwarts import clocks, flying, force, house_points
from rules_py.hogwarts.check import BONUS, DIFFICULTIES
from rules_py.hogwarts.competition import YOUTH_LEFT
from rules_py.hogwarts.knocks import SIZE
from rules_py.hogwarts.misfires import MISFIRES
from rules_py.hogwarts.spells import BASE_DIFFICULTY, HARDER_EACH_YEAR
from rules_py.hogwarts.stats import HOUSES
from rules_py.hogwarts.years import YEAR

_MOST_PUPILS = 6
_STATISTIC = Limit("A statistic", 1, 7)


class _OneEach(Figures):
    """A figure for each pupil, of whom there must be one."""

    def __init__(self, label: str, limit: Limit, default: tuple[int, ...]) -> None:
        super().__init__(label, limit, _MOST_PUPILS)
        self.default = default

    def read(self, text: str) -> tuple[int, ...]:
        if not (figures := super().read(text)):
            raise RuleError("Give a number for each pupil, such as 3, 2, 4.")
        return figures


_INPUTS: dict[str, Input[Any]] = {
    "bonus": Number("Bonus", BONUS, 5),
    "bonuses": _OneEach("Each pupil’s bonus", BONUS, (7, 8, 5, 8)),
    "difficulty": Number("Difficulty", DIFFICULTY, 15),
    "youth": Number("Youth to spend", YOUTH_LEFT, 0),
    "year": Number("The pupil’s year", YEAR, 1),
    **{name: Number(name.title(), _STATISTIC, 3) for name in ("bravery", "fortitude", "intellect")},
    "skill": Number("Skill", LEVEL._replace(what="A skill", low=0), 0),
    "quality": Choice("Cast with", titles(MISFIRES)),
    "spell": Choice("Spell", SPELL_WORDS),
    "potion": Choice("Potion", at_school.POTION_WORDS),
    "pace": Choice("Pace", titles(flying.PACES)),
    "size": Number("Size", SIZE, 2),
    "sizes": _OneEach("Each pupil’s Size", SIZE, (3, 2)),
    "heft": Number("Heft", force.HEFT, in_trouble.USUAL_HEFT),
    "to_win": Number("Successes to win", clocks.SCRAMBLE_CLOCK, clocks.USUAL_SUCCESSES),
    "to_lose": Number("Failures to lose", clocks.SCRAMBLE_CLOCK, clocks.USUAL_FAILURES),
    **{house: Number(house.title(), house_points.POINTS, house_points.UNPLAYED_HOUSE) for house in HOUSES},
}

_TAUGHT = (BASE_DIFFICULTY.name, HARDER_EACH_YEAR.name)
_PACES = tuple(DIFFICULTIES[pace.difficulty].name for pace in flying.PACES.values())
_SPENT = "Youth is spent whenever it could save a check."
_EACH_HAS = f"{_SPENT} Each pupil has that much."


def _declared(
    title: str,
    rule: str,
    play: Callable[[School], Ending],
    inputs: str,
    *,
    follows: tuple[str, ...] = (),
    hint: str = _SPENT,
) -> Procedure:
    """Inputs in brackets are folded away. `follows` has only what it reads, for a short link."""
    own = {name: _INPUTS[name] for name in (each.strip("()") for each in inputs.split())}
    folded = tuple(name for name in own if f"({name})" in inputs)
    return Procedure(title, rule, play, stand_ins, own, folded, follows, hint)


PROCEDURES = {
    "lesson": _declared(
        "Lesson",
        "hogwarts-lessons",
        at_school.lesson,
        "intellect skill (year) (youth)",
        follows=("hogwarts-lessons", "hogwarts-misfire", *_TAUGHT),
    ),
    "study": _declared(
        "Study",
        "hogwarts-learning",
        at_school.study,
        "spell (intellect) (skill) (year) (youth)",
        follows=("hogwarts-learning", "hogwarts-terms", *_TAUGHT),
        hint=f"{_SPENT} There is that much each evening.",
    ),
    "exam": _declared(
        "Exams",
        "hogwarts-exams",
        at_school.exams,
        "(fortitude) (intellect) (bravery) skill (year) (youth)",
        follows=("hogwarts-exams", "hogwarts-lessons", *_TAUGHT),
    ),
    "cup": _declared("The House Cup", "hogwarts-house-points", at_school.cup, " ".join(HOUSES), hint=""),
    "potion": _declared(
        "Potion",
        "hogwarts-potions",
        at_school.brew,
        "potion (year) (intellect) (fortitude) (skill) (youth)",
        follows=("hogwarts-spells",),
    ),
    "flight": _declared(
        "Flight", "hogwarts-flying", in_trouble.fly, "pace (bonus) (size) (youth)", follows=_PACES
    ),
    "force": _declared(
        "Force", "hogwarts-force", in_trouble.heave, "sizes heft (bonus) (youth)", follows=("hogwarts-check",)
    ),
    "group": _declared(
        "Group check", "hogwarts-group", in_trouble.group, "bonuses difficulty (youth)", hint=_EACH_HAS
    ),
    "scramble": _declared(
        "Scramble",
        "hogwarts-scramble",
        in_trouble.scramble,
        "bonuses (difficulty) (to_win) (to_lose) (youth)",
        hint=f"{_EACH_HAS} Count a free success as one fewer to win.",
    ),
    "misfire": _declared(
        "Cast a spell",
        "hogwarts-misfire",
        in_trouble.cast,
        "spell quality (bonus) (year) (youth)",
        follows=("hogwarts-misfire", "hogwarts-spells"),
    ),
}
AT_TABLE = {
    **{
        id: PROCEDURES[id]
        for id in ("group", "scramble", "lesson", "study", "potion", "flight", "force", "exam")
    },
    "evening": Procedure(
        "End the evening",
        "hogwarts-house-points",
        at_school.end_evening,
        follows=("hogwarts-house-points", "hogwarts-terms"),
    ),
    "year": Procedure(
        "End the year", "hogwarts-house-points", at_school.end_year, finale="year", can_pause=False
    ),
}
