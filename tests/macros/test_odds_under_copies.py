"""Under a changed copy of any rule, exact odds agree with play, or refuse."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from macros.features.workbench.programs import copy_of, source_of
from rules_py import HouseRules, RuleError, faerie, hogwarts
from rules_py.core import PACK, Dice, odds_of
from rules_py.faerie import fray
from rules_py.faerie.odds import mishap_odds
from rules_py.hogwarts import clocks, house_points, misfires, series, stats
from rules_py.hogwarts.competition import competing_odds
from rules_py.workbench import changed, instead_of
from tests.macros.test_trials import EDITS, game_of
from tests.player import BOOK
from tests.workbench import printed_by

RULES = HouseRules()
TIMES = 1500
SCRAMBLE = clocks.scramble((3, 5), 17, 3, 3, 2)
POINTS = {"gryffindor": 90, "slytherin": 20}


def wins_the_cup(seed):
    faces = Dice(seed).roll(1, 20)[0], Dice(seed + TIMES).roll(1, 20)[0]
    totals = {
        house: face + house_points.cup_bonus(POINTS[house]) for house, face in zip(POINTS, faces, strict=True)
    }
    return "gryffindor" in house_points.cup_winners(totals)


def misfired(seed):
    return misfires.casting(series.throw_check(Dice(seed), 2, 20, 3).total, 20, RULES) == "misfires"


# The rules that each concerns, its exact odds, and one play of it.
ODDS = {
    "task": (
        "faerie-cards faerie-task faerie-wounds",
        lambda: faerie.task_odds(3, 9, cap=9),
        lambda seed: faerie.try_task(3, 9, seed, cap=9).success,
    ),
    "spell": (
        "faerie-cards faerie-magic faerie-spell",
        lambda: faerie.spell_odds(3, 2, 9, cap=9),
        lambda seed: faerie.try_spell(3, 2, "create", 9, seed, cap=9).success,
    ),
    "unfitting": (
        "faerie-fitting",
        lambda: faerie.spell_odds(3, 3, 7, fitting=False),
        lambda seed: faerie.try_spell(3, 3, "create", 7, seed, fitting=False).success,
    ),
    "mishap": (
        "faerie-mishap",
        lambda: mishap_odds(3, 2, 9, None, RULES),
        lambda seed: bool(faerie.try_spell(3, 2, "create", 9, seed).mishap),
    ),
    "contest": (
        "faerie-cards faerie-contest faerie-wounds",
        lambda: faerie.contest_odds(2, 3, caps=(None, 9)).lose,
        lambda seed: faerie.try_contest(2, 3, seed, caps=(None, 9)).winner == 1,
    ),
    "check": (
        "hogwarts-check hogwarts-youth",
        lambda: hogwarts.check_odds(5, 22, 2),
        lambda seed: hogwarts.try_check(5, 0, 22, seed, youth=2).success,
    ),
    "competition": (
        "hogwarts-check hogwarts-youth",
        lambda: competing_odds(2, 7, (1, 2))[0],
        lambda seed: hogwarts.try_competition((2, 7), seed, (1, 2)).ahead == 0,
    ),
    "scramble": (
        "hogwarts-check hogwarts-youth hogwarts-scramble",
        lambda: series.series_odds(SCRAMBLE)[True],
        lambda seed: series.throw_series(SCRAMBLE, Dice(seed))[1],
    ),
    "misfire": (
        "hogwarts-youth hogwarts-misfire",
        lambda: misfires.casting_odds(2, 20, 3, RULES)["misfires"],
        misfired,
    ),
    "lucky": (
        "hogwarts-rolls hogwarts-lucky",
        lambda: stats.luck_odds(RULES)[0],
        lambda seed: hogwarts.roll_scores(seed).lucky,
    ),
    "poor": (
        "hogwarts-reroll",
        lambda: stats.luck_odds(RULES)[1],
        lambda seed: hogwarts.roll_scores(seed).poor,
    ),
    "cup": ("hogwarts-house-points", lambda: house_points.cup_odds(POINTS)["gryffindor"], wins_the_cup),
}
REFUSED = {
    "task": "fresh_pack cards_that_add",
    "spell": "fresh_pack cards_of_verb",
    "mishap": "mishap",
    "contest": "fresh_pack card_shown",
    "competition": "side_behind youth_allowed total_with_youth next_to_spend",
    "scramble": "youth_allowed",
    "misfire": "youth_allowed",
    "lucky": "roll_stats",
    "cup": "cup_winners",
}


@pytest.fixture(autouse=True)
def no_copies_left_over():
    printed_by("")
    yield
    printed_by("")


def edited_copy(rule, place):
    """The whole rule is copied, as a reader opens it, and one of its functions is edited."""
    function, (old, new) = source_of(BOOK.rules[rule].code[place], rule).strip(), EDITS[rule][place]
    program = copy_of(game_of(rule), rule).text.replace(function, function.replace(old, new))
    return program[: program.rindex("compare(")]


@pytest.mark.parametrize(
    ("name", "rule", "place"),
    [
        (name, rule, place)
        for name, (rules, *_) in ODDS.items()
        for rule in rules.split()
        for place in range(len(BOOK.rules[rule].code))
    ],
)
def test_exact_odds_agree_with_play_or_refuse(name, rule, place):
    _, exact, play = ODDS[name]
    edited = BOOK.rules[rule].code[place].__name__
    printed_by(edited_copy(rule, place))
    with changed():
        if edited in REFUSED.get(name, "").split():
            with pytest.raises(RuleError, match=f"cannot follow your copy of {edited}"):
                exact()
        else:
            assert sum(map(play, range(TIMES))) / TIMES == pytest.approx(float(exact()), abs=0.035)
    exact()


@pytest.mark.parametrize(
    "succeeds", [lambda total, goal: total > goal, lambda total, goal: total % 3 == 0 or total == goal]
)
def test_any_verdict_on_a_total_is_counted_exactly(succeeds):
    for function in (
        "faerie.task.task_succeeds",
        "faerie.magic.spell_works",
        "hogwarts.check.check_succeeds",
    ):
        instead_of(f"rules_py.{function}")(succeeds)
    hands, kind = list(combinations(PACK, 2)), HouseRules(unskilled="worse-of-two")

    def share(results):
        return Fraction(sum(result.success for result in results), len(hands))

    with changed():
        assert faerie.task_odds(2, 13) == share(faerie.resolve_task(hand, 13) for hand in hands)
        assert faerie.task_odds(0, 7, rules=kind) == share(
            faerie.attempt_task(hand, 0, 7, rules=kind) for hand in hands
        )
        assert faerie.spell_odds(1, 1, 7) == share(faerie.resolve_spell(hand, "create", 7) for hand in hands)
        thrown = odds_of(lambda dice: series.throw_check(dice, 3, 20, 2).success)
        assert hogwarts.check_odds(3, 20, 2) == thrown[True]


def test_a_strict_task_has_the_odds_of_play():
    program = (
        edited_copy("faerie-task", 2) + "with changed():\n    print(f'{float(faerie.task_odds(3, 13)):.1%}')"
    )
    assert printed_by(program) == "34.3%\n"


def test_a_contest_is_counted_exactly_when_the_cap_turns_the_values_round():
    instead_of("rules_py.faerie.wounds.card_value")(
        lambda count, cap: count if cap is None else count * 5 % cap
    )
    with changed():
        found = Counter(
            faerie.resolve_contest([mine], [theirs], caps=(None, 9)).winner
            for mine in PACK
            for theirs in PACK
            if mine != theirs
        )
        assert faerie.contest_odds(1, 1, caps=(None, 9)) == tuple(
            Fraction(found[winner], found.total()) for winner in (0, None, 1)
        )


def test_a_copy_with_the_books_words_and_another_pack_is_refused():
    printed_by(edited_copy("faerie-cards", 0) + "PACK = PACK[:20]")
    with changed(), pytest.raises(RuleError, match="fresh_pack"):
        faerie.task_odds(3, 13)


def test_the_computer_still_meddles_when_the_exact_odds_refuse():
    printed_by(edited_copy("faerie-task", 1))
    blades = [fray.Fighter(faerie.Fencer(name, 3), [("task", "Climbing", 5)]) for name in "AB"]
    with changed():
        assert fray.fight_fray(blades, [fray.Fighter(faerie.Band("C", 3), [])], 1).outcome
