"""What every procedure needs of a pupil: their figures, and a check on which they may spend Youth."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from macros.features.procedures import Line, Participant, Run
from rules_py.core import LEVEL, RuleError, level_of, listed, name_key
from rules_py.hogwarts import CheckResult, Pupil
from rules_py.hogwarts.check import D20, YOUTH_SPENT, Roll, advantage_and_flaw, bonus_for, result_of
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.series import Series, is_worth_youth, series_odds
from rules_py.hogwarts.stats import ADDED_TO_CHECKS, D6, roll
from rules_py.hogwarts.together import bonus_with_help

# A widget's stand-in is a foe, whose bonus serves as the level of every skill.
Who = Participant[Pupil | Foe]
School = Run[Pupil | Foe]

BLACK_MARKS, NO_SKILL = "Black marks", "No skill"
EDGES = {"": "Neither", "advantage": "Advantage", "flaw": "Flaw", "advantage, flaw": "Both"}


def stand_ins(values: Mapping[str, Any]) -> list[Foe]:
    bonuses = values.get("bonuses", [values.get("bonus", values.get("skill", 0))])
    each = list(zip_longest(bonuses, values.get("sizes", [values.get("size", 1)]), fillvalue=1))
    return [
        Foe(
            name=f"Pupil {place}" if each[1:] else "The pupil",
            bonus=bonus,
            size=size,
            youth=values.get("youth", 0),
        )
        for place, (bonus, size) in enumerate(each, 1)
    ]


def titles(ids: Iterable[str]) -> dict[str, str]:
    return {id: id.title() for id in ids}


def names_of(party: Iterable[Who]) -> str:
    return listed([who.name for who in party], "and")


def scores_of(run: School, who: Who) -> Mapping[str, int]:
    if isinstance(who.character, Pupil):
        return who.character.scores.by_name()
    return {statistic: run.values.get(statistic, 0) for statistic in ADDED_TO_CHECKS}


def level_in(who: Who, skill: str) -> int:
    if isinstance(who.character, Pupil):
        return max(0, min(level_of(skill, who.character.skills), LEVEL.high))
    return who.character.bonus


def bonus_of(run: School, who: Who, statistic: str, skill: str) -> int:
    return bonus_for(scores_of(run, who)[statistic], level_in(who, skill), run.rules)


def year_of(run: School, who: Who) -> int:
    return who.character.legal_year if isinstance(who.character, Pupil) else int(run.values["year"])


def youth_of(who: Who) -> int:
    return who.figures.get("youth", 0)


def skills_of(party: Iterable[Who], kind: str = "skills", known: Iterable[str] = ()) -> list[str]:
    """Each once, however it is spelt."""
    theirs = (skill.name for who in party for skill in getattr(who.character, kind, ()))
    return sorted({name_key(name): name for name in (*theirs, *known)}.values(), key=name_key)


def able_pupils(run: School) -> list[Who]:
    if not (able := [who for who in run.party if not who.is_out]):
        raise RuleError("Every pupil is out, so nobody can roll.")
    return able


def one_pupil(run: School, words: str, among: Sequence[Who]) -> Who:
    """The first, unless the game master picks another."""
    able = {who.id for who in among}
    id = run.choose("who", words, {who.id: who.name for who in run.party if who.id in able}, among[0].id)
    return next(who for who in run.party if who.id == id)


def roll_for(
    run: School,
    who: Who,
    step: str,
    bonus: int,
    difficulty: int,
    *,
    may_be_helped: bool = False,
    edge: str | None = None,
) -> tuple[CheckResult, Line]:
    """One check, on which its player is offered Youth for as long as it fails. `edge` is one of `EDGES`."""
    if edge is None:
        edge = run.choose(f"edge {who.id}", f"{who.name}: advantage or flaw", EDGES, folded=True)
    bonus += advantage_and_flaw("advantage" in edge, "flaw" in edge, run.rules)
    if may_be_helped:
        friends = run.choose("friend", "A friend helps", {"0": "No", "1": "Yes"}, folded=True)
        bonus = bonus_with_help(bonus, int(friends), run.rules)
    line = run.line(step if run.is_example and step else who.name)
    result = result_of(Roll(roll(D20, line.dice), bonus), difficulty)
    while result.can_use_youth(YOUTH_SPENT.high) and run.offer(
        "Spend 1 Youth", line, who, is_wise=is_worth_youth(result.roll, difficulty, youth_of(who)), youth=-1
    ):
        result = result_of(result.roll.with_youth(roll(D6, line.dice)), difficulty)
    words = f"{'succeeds' if result.success else 'fails'} against {difficulty}"
    line.result(
        result.total, f"{step}: {words}" if step and not run.is_example else words, result.success, bonus
    )
    return result, line


def successes_in(
    run: School, who: Who, series: Series[Any], steps: Iterable[str], *, may_be_helped: bool = False
) -> int:
    tries = zip(steps, series.tries, strict=False)
    return sum(
        roll_for(run, who, step, each.bonus, each.difficulty, may_be_helped=may_be_helped)[0].success
        for step, each in tries
    )


def odds_for(series: Series[Any], words: Mapping[Any, str]) -> Callable[[], dict[str, Fraction]]:
    def chances() -> dict[str, Fraction]:
        odds = series_odds(series)
        return {said: odds.get(ending, Fraction()) for ending, said in words.items()}

    return chances
