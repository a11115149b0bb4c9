"""The procedures of an adventure: group checks, scrambles, spells, flying and force."""

from fractions import Fraction

from macros.features.procedures import Ending
from macros.hogwarts.procedures import pupils
from macros.hogwarts.procedures.pupils import (
    BLACK_MARKS,
    EDGES,
    NO_SKILL,
    School,
    Who,
    bonus_of,
    roll_for,
    skills_of,
    titles,
)
from macros.hogwarts.word_lists.pupils import SPELLS
from macros.kit import counted
from rules_py.core import name_key
from rules_py.hogwarts import clocks, flying, force
from rules_py.hogwarts.check import DIFFICULTIES
from rules_py.hogwarts.misfires import MISFIRES, Casting, casting, casting_odds
from rules_py.hogwarts.spells import is_taught, spell_difficulty
from rules_py.hogwarts.stats import ADDED_TO_CHECKS
from rules_py.hogwarts.together import group_check, takes_the_knock

_FREE = "Free success"
USUAL_HEFT = 6


def _numbers(low: int, high: int) -> dict[str, str]:
    return {str(each): str(each) for each in range(low, high + 1)}


def _own_skills(who: Who) -> dict[str, str]:
    return {name: f"{name} {pupils.level_in(who, name)}" for name in skills_of([who])} | {NO_SKILL: NO_SKILL}


def _named_difficulty(run: School, usual: str) -> int:
    named = {str(run.rules[figure]): name for name, figure in DIFFICULTIES.items()}
    return int(run.choose("difficulty", "Difficulty", named, str(run.rules[DIFFICULTIES[usual]])))


def _score(successes: int, failures: int) -> str:
    return f"{counted(successes, 'success', 'successes')} and {counted(failures, 'failure')}"


def group(run: School) -> Ending:
    statistic = run.choose("statistic", "Statistic", titles(ADDED_TO_CHECKS), "agility")
    difficulty, party = _named_difficulty(run, "Tricky"), pupils.able_pupils(run)
    skills = {name: name for name in (*skills_of(party), NO_SKILL)}
    asked, bonuses, steps = run.ask("skill", "Tap the skill that fits, and everyone rolls.", skills), [], []
    for who in party:
        usual = next((name for name in skills_of([who]) if name_key(name) == name_key(asked)), NO_SKILL)
        skill = run.choose(f"skill {who.id}", f"{who.name}: skill", _own_skills(who), usual, folded=True)
        bonuses.append(bonus_of(run, who, statistic, skill))
        steps.append("" if run.is_example else statistic.title() if skill == NO_SKILL else skill)
    series = group_check(bonuses, difficulty, pupils.youth_of(party[0]))
    results = [roll_for(run, *each, difficulty)[0] for each in zip(party, steps, bonuses, strict=True)]
    successes = sum(result.success for result in results)
    if not (through := series.ending(successes, len(party) - successes)):
        lowest = [party[place] for place in takes_the_knock([result.total for result in results])]
        if run.offer(f"A knock for {pupils.names_of(lowest)}"):
            for who in lowest:
                who.change(knocks=1)
        elif run.offer("A black mark"):
            run.count(BLACK_MARKS, 1)
    verdict = "You all get through" if through else "The group fails"
    odds = pupils.odds_for(series, {True: "that the group succeeds"})
    return Ending(f"{verdict}, with {_score(successes, len(party) - successes)}.", through, odds)


def _scramble_difficulty(run: School) -> int:
    """A spell that is harder than Hard has its own, which then takes the place of the named ones."""
    hard, highest = (run.rules[DIFFICULTIES[name]] for name in ("Hard", "Legendary"))
    harder = {"": "No"} | _numbers(hard + 1, highest)
    own = run.choose("own", "The next roll is a harder spell", harder, folded=True)
    return int(own) if own else _named_difficulty(run, "Hard")


def _scramble_roll(run: School, who: Who, statistic: str, skill: str, difficulty: int, edge: str) -> bool:
    step = "" if run.is_example else statistic.title() + ("" if skill == NO_SKILL else f" and {skill}")
    result, line = roll_for(run, who, step, bonus_of(run, who, statistic, skill), difficulty, edge=edge)
    is_magic = skill in skills_of([who], "magical") and statistic in MISFIRES
    if is_magic and casting(result.total, difficulty, run.rules) == Casting.MISFIRES:
        line.words += f". A spell misfires, and {MISFIRES[statistic]}"
    if not result.success:
        run.offer("Take a knock", line, who, knocks=1)
    return result.success


def scramble(run: School) -> Ending:
    party, lengths = pupils.able_pupils(run), _numbers(1, clocks.SCRAMBLE_CLOCK.high)
    to_win, to_lose, successes, failures = clocks.USUAL_SUCCESSES, clocks.USUAL_FAILURES, 0, 0
    youth, statistics, free = pupils.youth_of(party[0]), dict[str, str](), {_FREE: _FREE}
    while True:
        to_win = int(run.choose("to_win", "Successes to win", lengths, str(to_win), folded=True))
        to_lose = int(run.choose("to_lose", "Failures to lose", lengths, str(to_lose), folded=True))
        won = clocks.scramble_result(successes, failures, to_win, to_lose)
        able = [who for who in party if not who.is_out]
        if won is not None or not able:
            break
        if not run.is_example:
            run.say(f"Successes: {successes} of {to_win}. Failures: {failures} of {to_lose}.")
        who, difficulty = pupils.one_pupil(run, "Whose turn", able), _scramble_difficulty(run)
        usual = statistics.get(who.id, "bravery")
        statistics[who.id] = run.choose("statistic", "Statistic", titles(ADDED_TO_CHECKS), usual)
        edge = run.choose("edge", "Advantage or flaw", EDGES)
        words = f"Tap a skill, and {who.name} rolls against {difficulty}. Nobody can help in a scramble."
        if (skill := run.ask("skill", words, _own_skills(who) | free)) == _FREE:
            run.say("They do exactly the right thing.")
            success, free, next_place = True, {}, party.index(who) if who in party else 0
        else:
            success = _scramble_roll(run, who, statistics[who.id], skill, difficulty, edge)
            next_place = party.index(who) + 1 if who in party else 0
        party = party[next_place:] + party[:next_place]
        successes, failures = successes + success, failures + (not success)

    def odds() -> dict[str, Fraction]:
        series = clocks.scramble(run.values["bonuses"], run.values["difficulty"], youth, to_win, to_lose)
        return pupils.odds_for(series, {True: "to win it"})()

    how = "with everybody out" if won is None else f"with {_score(successes, failures)}"
    return Ending(f"The scramble is {'won' if won else 'lost'}, {how}.", bool(won), odds)


def cast(run: School) -> Ending:
    (who,), spell, rules = run.party, SPELLS[run.values["spell"]], run.rules
    difficulty = spell_difficulty(spell.year, rules, taught=is_taught(spell.year, pupils.year_of(run, who)))
    odds = casting_odds(bonus := run.values["bonus"], difficulty, pupils.youth_of(who), rules)
    result, _ = roll_for(run, who, spell.name, bonus, difficulty)
    ending = casting(result.total, difficulty, rules)
    how = f", and {MISFIRES[run.values['quality']]}" if ending == Casting.MISFIRES else ""
    chances = {f"that it {each}": chance for each, chance in odds.items()}
    return Ending(f"{spell.name} {ending}{how}.", result.success, lambda: chances)


def fly(run: School) -> Ending:
    who = pupils.one_pupil(run, "Who flies", pupils.able_pupils(run))
    statistic, flown, knocks = "agility", 0, 0
    paces = {name: f"{name.title()}: {pace.difficulty}" for name, pace in flying.PACES.items()}
    youth, size = pupils.youth_of(who), who.character.size
    for round in range(1, flying.COURSE + 1):
        statistic = run.choose("statistic", "Statistic", titles(flying.FLOWN_WITH), statistic)
        words = (
            f"Round {round} of {flying.COURSE}, with {flown} of {flying.COURSE} segments flown. Tap a pace."
        )
        pace, bonus = flying.PACES[run.ask("pace", words, paces)], bonus_of(run, who, statistic, "Flying")
        difficulty = run.rules[DIFFICULTIES[pace.difficulty]]
        success = roll_for(run, who, f"Round {round}", bonus, difficulty)[0].success
        who.change(knocks=(taken := flying.knocks_in_flight(not success, pace)))
        flown, knocks = flown + flying.segments_flown(success, pace), knocks + taken
        if (ending := flying.flight_result(flown, who.figures["knocks"], size)) != flying.Flight.TOO_LATE:
            break
    odds = pupils.odds_for(
        flying.flight(bonus, pace, size, youth, run.rules), {each: each.value for each in flying.Flight}
    )
    return Ending(
        f"You are {ending}, with {counted(knocks, 'knock')}.", ending == flying.Flight.IN_TIME, odds
    )


def heave(run: School) -> Ending:
    hefts = _numbers(force.HEFT.low, force.HEFT.high)
    heft, able = int(run.choose("heft", "Heft", hefts, str(USUAL_HEFT))), pupils.able_pupils(run)
    who, helpers = pupils.one_pupil(run, "Who rolls", able), []
    for other in (each for each in able if each is not who):
        grips = {"yes": f"{other.name} helps", "no": "No grip"}
        helpers += [other] * (run.choose(f"grip {other.id}", other.name, grips) == "yes")
    statistic = run.ask("statistic", f"Tap a statistic, and {who.name} heaves.", titles(force.FORCED_WITH))
    sizes = [each.character.size for each in (who, *helpers)]
    series = force.forcing(
        sizes, heft, bonus_of(run, who, statistic, NO_SKILL), pupils.youth_of(who), run.rules
    )
    short = force.size_short(sizes, heft)
    moves = series.ending(
        pupils.successes_in(run, who, series, [f"{short} short, so {force.force_difficulty(short)}"]), 0
    )
    if not series.tries:
        why = "It moves, and nobody need roll" if moves else f"You are {short} short, and it will not budge"
        return Ending(f"{why}.", moves)
    verdict = "It moves." if moves else "It stays where it is. Fetch somebody else."
    return Ending(verdict, moves, pupils.odds_for(series, {True: "to move it"}))
