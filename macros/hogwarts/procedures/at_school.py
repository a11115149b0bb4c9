"""The procedures of the school year: lessons, spare time, exams, house points and the Cup."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from macros.features.procedures import Ending
from macros.hogwarts.procedures.pupils import (
    BLACK_MARKS,
    School,
    Who,
    able_pupils,
    bonus_of,
    level_in,
    names_of,
    odds_for,
    one_pupil,
    roll_for,
    scores_of,
    skills_of,
    successes_in,
    year_of,
    youth_of,
)
from macros.hogwarts.word_lists.potions import POTIONS
from macros.hogwarts.word_lists.pupils import SKILLS, SPELL_WORDS, SPELLS, spells_among
from macros.kit import counted
from rules_py.core import listed, name_key
from rules_py.hogwarts import Pupil, clocks, house_points, learning, lessons, potions
from rules_py.hogwarts.check import D20, Roll
from rules_py.hogwarts.misfires import Casting, casting, casting_odds
from rules_py.hogwarts.spells import is_taught
from rules_py.hogwarts.stats import HOUSES, roll

_TERM, _TERMS_GONE, _DOSES = "The term", "Terms gone", "Doses of "
# The facts that are kept in the log.
_TAUGHT, _EXAMS_SAT, _EVENING_OVER, _CUP_ROLLED = "taught:", "exams-sat", "evening-over", "cup-rolled"
_SOLVED = ("solved", "Was the mystery put right?", {"yes": "It was put right", "no": "It was not"})
GRADES_BRING = (
    "There is holiday work. One of next year’s skill points must go on that subject.",
    "Nothing is said.",
    "Something is said, and you are sent a cake from home.",
    "The teacher will be your source for any early spell in that subject, and wants nothing for it.",
)
_LESSON_WORDS = {
    Casting.WORKS: ("Good work", "earned"),
    Casting.FIZZLES: ("Nothing much", ""),
    Casting.MISFIRES: ("A misfire", "lost"),
}
POTION_WORDS = {id: f"{potion.name} (year {potion.year})" for id, potion in POTIONS.items()}


def _subjects(run: School) -> list[str]:
    return skills_of(run.party, "magical", SKILLS["magical"])


def _earn(run: School, points: Mapping[Who, int]) -> None:
    """Each house's are added up first, since no house goes below 0."""
    earned = Counter[str]()
    for who, more in points.items():
        if isinstance(who.character, Pupil) and who.character.house in HOUSES:
            earned[who.character.house] += more
    for house, more in earned.items():
        run.count(house.title(), more)


def _empty(run: School, *names: str) -> None:
    for name in filter(run.counted, names):
        run.count(name, -run.counted(name))


def lesson(run: School) -> Ending:
    party, rules, youth = able_pupils(run), run.rules, youth_of(run.party[0])
    subject = run.ask(
        "subject", "Tap the subject, and everyone rolls.", {each: each for each in _subjects(run)}
    )
    run.note(_TAUGHT + name_key(subject))
    if not run.is_example:
        run.say(f"The subject is {subject}.")
    endings, step = {}, "The lesson" if run.is_example else ""
    for who in party:
        bonus = bonus_of(run, who, "intellect", subject)
        difficulty = lessons.lesson_difficulty(year_of(run, who), rules)
        endings[who] = casting(roll_for(run, who, step, bonus, difficulty)[0].total, difficulty, rules)
    _earn(run, {who: lessons.points_for_lesson(ending, rules) for who, ending in endings.items()})
    verdicts = []
    for ending, (words, gain) in _LESSON_WORDS.items():
        if those := [who for who in party if endings[who] == ending]:
            points = counted(abs(lessons.points_for_lesson(ending, rules)), "point")
            by, each = "" if run.is_example else f" from {names_of(those)}", " each" * (len(those) > 1)
            verdicts.append(f"{words}{by}{gain and f': {points} {gain}{each}'}.")

    def odds() -> dict[str, Fraction]:
        words = ("to earn points", "of nothing much", "to lose points")
        return dict(zip(words, casting_odds(bonus, difficulty, youth, rules).values(), strict=True))

    return Ending(" ".join(verdicts), Casting.WORKS in endings.values(), odds)


def study(run: School) -> Ending:
    """A widget plays a whole term, and the table one evening."""
    who = one_pupil(run, "Who studies", able_pupils(run))
    year, intellect = year_of(run, who), scores_of(run, who)["intellect"]
    early = spells_among(getattr(who.character, "early_spells", ()))
    clock_names = {id: f"{who.name[:40]} learns {spell.name}" for id, spell in SPELLS.items()}
    ahead = [id for id, spell in SPELLS.items() if not is_taught(spell.year, year) and id not in early]
    ahead.sort(key=lambda id: name_key(clock_names[id]) not in run.counts)
    words = f"Tap the spell that {who.name} studies." if ahead else "They know every spell in the book."
    spell = SPELLS[id := run.ask("spell", words, {id: SPELL_WORDS[id] for id in ahead})]
    if is_taught(spell.year, year):
        return Ending(f"By year {year} you have been taught {spell.name} already.", True)
    series = learning.term_of_study(
        intellect, level_in(who, spell.skill), spell.year, year, youth_of(who), run.rules
    )
    odds = odds_for(series, {True: "to learn it within a term"})
    for evening, each in enumerate(series.tries if run.is_example else series.tries[:1], 1):
        if evening > 1:
            who.rest("evening")
        step = f"Evening {evening}" if run.is_example else spell.skill
        filled = learning.segments_studied(roll_for(run, who, step, *each[:2])[0].success, intellect)
        clock = run.count(clock_names[id], filled, learning.study_clock(spell.year, year, run.rules))
        if clocks.is_full(clock.at, clock.size):
            return Ending(f"{spell.name} is learned. Write it on the sheet.", True, odds)
    went_well = bool(filled) and not run.is_example
    return Ending(f"So far, {clock.at} of {clock.size} segments are filled.", went_well, odds)


def brew(run: School) -> Ending:
    who = one_pupil(run, "Who brews", able_pupils(run))
    potion = POTIONS[run.ask("potion", f"Tap the potion that {who.name} brews.", POTION_WORDS)]
    skill = level_in(who, "Potions")
    series = potions.brewing(
        scores_of(run, who), skill, potion.year, year_of(run, who), youth_of(who), run.rules
    )
    successes = successes_in(run, who, series, potions.STAGES, may_be_helped=True)
    odds = odds_for(series, {each: each.value for each in potions.Brew})
    if (made := series.ending(successes, len(series.tries) - successes)) == potions.Brew.RUINED:
        who.change(knocks=1)
        return Ending("It is ruined, and goes off. That is a knock.", False, odds)
    run.count(_DOSES + potion.name, doses := potions.doses(skill))
    also = f" {potion.side_effect}" if made == potions.Brew.PECULIAR else ""
    return Ending(f"It is {made}, and makes {counted(doses, 'dose')}. {potion.does}{also}", True, odds)


def exams(run: School) -> Ending:
    """Each pupil's subject is their best of those that have had a lesson, unless they choose another."""
    facts, subjects = set(run.earlier()), {}
    if _EXAMS_SAT in facts:
        return Ending("This year’s exams have been sat already. The results are in the log.", True)
    taught = [each for each in _subjects(run) if _TAUGHT + name_key(each) in facts]
    for who in run.party:
        best = sorted(_subjects(run), key=lambda each: (each not in taught, -level_in(who, each)))
        marks = {each: " (no lesson yet)" * (bool(taught) and each not in taught) for each in best}
        options = {each: f"{each} {level_in(who, each)}{marks[each]}" for each in best}
        subjects[who] = run.choose(f"subject {who.id}", f"{who.name} sits", options)
    run.ask("sit", "", {"sit": "Sit the exams"})
    run.note(_EXAMS_SAT)
    points = {}
    for who, subject in subjects.items():
        series = lessons.exam(
            scores_of(run, who), level_in(who, subject), year_of(run, who), youth_of(who), run.rules
        )
        successes = successes_in(run, who, series, lessons.PAPERS)
        points[who], grade = lessons.points_for_exam(successes, run.rules), lessons.exam_grade(successes)
        said = f"{grade}, and {counted(points[who], 'house point')}."
        run.say(said if run.is_example else f"{who.name}, in {subject}: {said} {GRADES_BRING[successes]}")
    _earn(run, points)
    odds = odds_for(series, {each: each for each in reversed(lessons.GRADES)})
    in_all = "" if run.is_example else f"That is {counted(sum(points.values()), 'house point')} in all."
    return Ending(in_all, successes > 0 or any(points.values()), odds)


def _settle_points(run: School, solved: bool) -> None:
    marks = run.counted(BLACK_MARKS)
    points, earned = (house_points.points_for_evening(solved, each, run.rules) for each in (marks, 0))
    _earn(run, dict.fromkeys(run.party, points))
    loss = f", and loses {earned - points} for {counted(marks, 'black mark')}" if marks else ""
    run.say(f"Each pupil earns {counted(earned, 'point') if earned else 'nothing'} for the mystery{loss}.")
    if house_points.has_detention(marks, run.rules):
        run.say("They all have detention, and no spare time on the next evening.")
    _empty(run, BLACK_MARKS)


def _end_term(run: School) -> None:
    _empty(run, _TERM, *(each.name for each in run.counts.values() if each.name.startswith(_DOSES)))


def end_evening(run: School) -> Ending:
    _settle_points(run, solved := run.ask(*_SOLVED) == "yes")
    term = run.count(_TERM, 1, run.rules[lessons.TERM_LASTS])
    if term.size and clocks.is_full(term.at, term.size):
        _end_term(run)
        run.count(_TERMS_GONE, 1, len(lessons.TERMS))
        run.say("So ends the term. Ask each player for one thing that happens in the holidays.")
    for who in run.party:
        who.rest("night")
        who.rest("evening")
    run.note(_EVENING_OVER)
    return Ending("The evening is over.", solved)


def cup(run: School) -> Ending:
    # A house with points has somebody, who may only be away tonight.
    played = {getattr(who.character, "house", "") for who in run.party} | {*filter(run.counted, HOUSES)}
    tallies = {house: house_points.points_for_cup(run.counted(house), house in played) for house in HOUSES}
    points, totals = {house.title(): run.values.get(house, tallies[house]) for house in HOUSES}, {}
    for house, has in points.items():
        line = run.line(house)
        rolled = Roll(roll(D20, line.dice), house_points.cup_bonus(has))
        line.result(rolled.total, f"has {counted(has, 'point')}", bonus=rolled.bonus)
        totals[house] = rolled.total
    _empty(run, *HOUSES)
    winners = house_points.cup_winners(totals)
    return Ending(
        f"{listed(winners, 'and')} {'share' if winners[1:] else 'takes'} the Cup.",
        True,
        lambda: {f"{house}, alone or shared": odds for house, odds in house_points.cup_odds(points).items()},
    )


def end_year(run: School) -> Ending:
    """It leaves out whatever the log has already: the exams, the evening's points or the Cup."""
    facts = list(run.earlier())
    if _CUP_ROLLED in facts:
        return Ending("The Cup has been rolled for already. It is in the log.", True)
    exams(run)  # which are sat only once
    name, words, options = _SOLVED
    if facts[:1] == [_EVENING_OVER]:
        run.ask("cup", "", {"cup": "Roll for the Cup"})
    elif solved := run.ask(
        name,
        f"{words} The Cup comes next. To play the mystery first, tap Stop: the exams are kept.",
        options | {"": "The points are settled"},
    ):
        _settle_points(run, solved == "yes")
    _end_term(run)
    _empty(run, _TERMS_GONE)
    run.note(_CUP_ROLLED)
    run.say("It is the last feast.")
    return cup(run)
