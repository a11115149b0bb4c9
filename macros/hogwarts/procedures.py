"""Each short procedure that the text lets a reader try: its inputs, and its result in words."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import count, cycle
from typing import Any, NamedTuple

from macros.hogwarts.word_lists.potions import POTIONS
from macros.hogwarts.word_lists.pupils import SPELLS
from macros.kit import counted
from rules_py.core import Dice, Rules, listed
from rules_py.hogwarts import CheckResult, clocks, flying, force, house_points, learning, lessons, potions
from rules_py.hogwarts.check import D20, DIFFICULTIES, Roll, bonus_for
from rules_py.hogwarts.misfires import MISFIRES, Casting, casting, casting_odds
from rules_py.hogwarts.series import Series, series_odds, throw_check, throw_series
from rules_py.hogwarts.spells import BASE_DIFFICULTY, HARDER_EACH_YEAR, is_taught, spell_difficulty
from rules_py.hogwarts.stats import HOUSES, roll
from rules_py.hogwarts.together import group_check

Values = Mapping[str, Any]


class Line(NamedTuple):
    label: str
    roll: Roll
    remark: str


class Played(NamedTuple):
    """`clocks` has the size of any that the result calls for at the table, or 0 for a tally."""

    lines: list[Line]
    verdict: str
    went_well: bool
    odds: dict[str, Fraction]
    clocks: Mapping[str, int] = {}


class Procedure(NamedTuple):
    """Links depend on the order of `inputs`. `follows` has only what it reads, for a short link."""

    rule: str
    play: Callable[[Values, Rules, Dice], Played]
    inputs: tuple[str, ...]
    follows: tuple[str, ...] = ()


def _lines(labels: Iterable[str], results: list[CheckResult]) -> list[Line]:
    return [
        Line(label, result.roll, f"{'succeeds' if result.success else 'fails'} against {result.difficulty}")
        for label, result in zip(labels, results, strict=False)
    ]


def _numbered(word: str) -> Iterable[str]:
    return (f"{word} {number}" for number in count(1))


def _odds(series: Series[Any], words: Mapping[Any, str]) -> dict[str, Fraction]:
    odds = series_odds(series)
    return {said: odds.get(ending, Fraction()) for ending, said in words.items()}


def _tally(results: list[CheckResult]) -> tuple[int, int]:
    successes = sum(result.success for result in results)
    return successes, len(results) - successes


def _score(results: list[CheckResult]) -> str:
    successes, failures = _tally(results)
    return f"{counted(successes, 'success', 'successes')} and {counted(failures, 'failure')}"


def _group(values: Values, rules: Rules, dice: Dice) -> Played:
    series = group_check(values["bonuses"], values["difficulty"], values["youth"])
    results, through = throw_series(series, dice)
    verdict = f"{'You all get through' if through else 'The group fails'}, with {_score(results)}."
    return Played(
        _lines(_numbered("Pupil"), results),
        verdict,
        through,
        _odds(series, {True: "that the group succeeds"}),
    )


def _scramble(values: Values, rules: Rules, dice: Dice) -> Played:
    bonuses, to_win, to_lose = values["bonuses"], values["to_win"], values["to_lose"]
    series = clocks.scramble(bonuses, values["difficulty"], values["youth"], to_win, to_lose)
    results, won = throw_series(series, dice)
    return Played(
        _lines(cycle(f"Pupil {place + 1}" for place in range(len(bonuses))), results),
        f"The scramble is {'won' if won else 'lost'}, with {_score(results)}.",
        won,
        _odds(series, {True: "to win it"}),
        {"Successes": to_win, "Failures": to_lose},
    )


def _misfire(values: Values, rules: Rules, dice: Dice) -> Played:
    spell, bonus, youth = SPELLS[values["spell"]], values["bonus"], values["youth"]
    difficulty = spell_difficulty(spell.year, rules, taught=is_taught(spell.year, values["year"]))
    result = throw_check(dice, bonus, difficulty, youth)
    ending = casting(result.total, difficulty, rules)
    how = f", and {MISFIRES[values['quality']]}" if ending == Casting.MISFIRES else ""
    odds = {
        f"that it {each}": chance for each, chance in casting_odds(bonus, difficulty, youth, rules).items()
    }
    return Played(_lines([spell.name], [result]), f"{spell.name} {ending}{how}.", result.success, odds)


def _lesson(values: Values, rules: Rules, dice: Dice) -> Played:
    bonus = bonus_for(values["intellect"], values["skill"], rules)
    difficulty = lessons.lesson_difficulty(values["year"], rules)
    result = throw_check(dice, bonus, difficulty, values["youth"])
    ending, odds = (
        casting(result.total, difficulty, rules),
        casting_odds(bonus, difficulty, values["youth"], rules),
    )
    points = counted(abs(lessons.points_for_lesson(ending, rules)), "point")
    verdicts = {
        Casting.WORKS: f"Good work: {points} to your house.",
        Casting.FIZZLES: "Nothing happens, and the teacher moves on.",
        Casting.MISFIRES: f"It misfires: {points} from your house.",
    }
    words = ("to earn points", "of nothing much", "to lose points")
    chances = dict(zip(words, odds.values(), strict=True))
    return Played(_lines(["The lesson"], [result]), verdicts[ending], result.success, chances)


def _study(values: Values, rules: Rules, dice: Dice) -> Played:
    spell, intellect, year = SPELLS[values["spell"]], values["intellect"], values["year"]
    if is_taught(spell.year, year):
        return Played([], f"By year {year} you have been taught {spell.name} already.", True, {})
    series = learning.term_of_study(intellect, values["skill"], spell.year, year, values["youth"], rules)
    (results, learned), segments = throw_series(series, dice), learning.study_clock(spell.year, year, rules)
    filled = learning.segments_studied(_tally(results)[0], intellect)
    verdict = (
        f"{spell.name} is learned in {counted(len(results), 'evening')}. Write it on your sheet."
        if learned
        else f"The term ends with {filled} of {segments} segments filled. They will keep."
    )
    odds = _odds(series, {True: "to learn it within a term"})
    return Played(
        _lines(_numbered("Evening"), results), verdict, learned, odds, {f"Learning {spell.name}": segments}
    )


def _exam(values: Values, rules: Rules, dice: Dice) -> Played:
    series = lessons.exam(values, values["skill"], values["year"], values["youth"], rules)
    results, grade = throw_series(series, dice)
    successes, _ = _tally(results)
    verdict = f"{grade}, and {counted(lessons.points_for_exam(successes, rules), 'house point')}."
    odds = _odds(series, {each: each for each in reversed(lessons.GRADES)})
    return Played(_lines(lessons.PAPERS, results), verdict, successes > 0, odds)


def _cup(values: Values, rules: Rules, dice: Dice) -> Played:
    points = {house.title(): values[house] for house in HOUSES}
    rolls = {house: Roll(roll(D20, dice), house_points.cup_bonus(has)) for house, has in points.items()}
    winners = house_points.cup_winners({house: each.total for house, each in rolls.items()})
    return Played(
        [Line(house, each, f"has {counted(points[house], 'point')}") for house, each in rolls.items()],
        f"{listed(winners, 'and')} {'share' if winners[1:] else 'takes'} the Cup.",
        True,
        {f"{house}, alone or shared": chance for house, chance in house_points.cup_odds(points).items()},
    )


def _potion(values: Values, rules: Rules, dice: Dice) -> Played:
    potion, skill = POTIONS[values["potion"]], values["skill"]
    series = potions.brewing(values, skill, potion.year, values["year"], values["youth"], rules)
    results, brew = throw_series(series, dice)
    made = f"{counted(potions.doses(skill), 'dose')}. {potion.does}"
    verdicts = {
        potions.Brew.SOUND: f"It is sound, and makes {made}",
        potions.Brew.PECULIAR: f"It is peculiar, and makes {made} {potion.side_effect}",
        potions.Brew.RUINED: "It is ruined, and goes off. Take a knock.",
    }
    is_drinkable, odds = (
        brew != potions.Brew.RUINED,
        _odds(series, {each: each.value for each in potions.Brew}),
    )
    tally = {f"Doses of {potion.name}": 0} if is_drinkable else {}
    return Played(_lines(potions.STAGES, results), verdicts[brew], is_drinkable, odds, tally)


def _flight(values: Values, rules: Rules, dice: Dice) -> Played:
    pace = flying.PACES[values["pace"]]
    series = flying.flight(values["bonus"], pace, values["size"], values["youth"], rules)
    results, ending = throw_series(series, dice)
    knocks = counted(flying.knocks_in_flight(_tally(results)[1], pace), "knock")
    return Played(
        _lines(_numbered("Round"), results),
        f"You are {ending}, with {knocks}.",
        ending == flying.Flight.IN_TIME,
        _odds(series, {each: each.value for each in flying.Flight}),
        {"The course": flying.COURSE},
    )


def _force(values: Values, rules: Rules, dice: Dice) -> Played:
    sizes, heft = values["sizes"], values["heft"]
    series = force.forcing(sizes, heft, values["bonus"], values["youth"], rules)
    (results, moves), short = throw_series(series, dice), force.size_short(sizes, heft)
    if not results:
        why = "It moves, and nobody need roll" if moves else f"You are {short} short, and it will not budge"
        return Played([], f"{why}.", moves, {})
    label = f"{short} short, so {force.force_difficulty(short)}"
    verdict = "It moves." if moves else "It stays where it is. Fetch somebody else."
    return Played(_lines([label], results), verdict, moves, _odds(series, {True: "to move it"}))


_TAUGHT = (BASE_DIFFICULTY.name, HARDER_EACH_YEAR.name)
_PACES = tuple(DIFFICULTIES[pace.difficulty].name for pace in flying.PACES.values())

PROCEDURES = {
    "lesson": Procedure(
        "hogwarts-lessons",
        _lesson,
        ("intellect", "skill", "year", "youth"),
        ("hogwarts-lessons", "hogwarts-misfire", *_TAUGHT),
    ),
    "study": Procedure(
        "hogwarts-learning",
        _study,
        ("spell", "intellect", "skill", "year", "youth"),
        ("hogwarts-learning", "hogwarts-terms", *_TAUGHT),
    ),
    "exam": Procedure(
        "hogwarts-exams",
        _exam,
        ("fortitude", "intellect", "bravery", "skill", "year", "youth"),
        ("hogwarts-exams", "hogwarts-lessons", *_TAUGHT),
    ),
    "cup": Procedure("hogwarts-house-points", _cup, tuple(HOUSES)),
    "potion": Procedure(
        "hogwarts-potions",
        _potion,
        ("potion", "year", "intellect", "fortitude", "skill", "youth"),
        ("hogwarts-spells",),
    ),
    "flight": Procedure("hogwarts-flying", _flight, ("pace", "bonus", "size", "youth"), _PACES),
    "force": Procedure("hogwarts-force", _force, ("sizes", "heft", "bonus", "youth"), ("hogwarts-check",)),
    "group": Procedure("hogwarts-group", _group, ("bonuses", "difficulty", "youth")),
    "scramble": Procedure(
        "hogwarts-scramble", _scramble, ("bonuses", "difficulty", "to_win", "to_lose", "youth")
    ),
    "misfire": Procedure(
        "hogwarts-misfire",
        _misfire,
        ("spell", "quality", "bonus", "year", "youth"),
        ("hogwarts-misfire", "hogwarts-spells"),
    ),
}
