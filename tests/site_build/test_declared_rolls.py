"""Each game.yml in the manual's page on rolls, held to odds that are worked out without the kit."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest
import yaml
from icepool import d

from macros.kit.testing import Player, conformance_checks
from rules_py.core import DEFAULT_RULES, slug
from tests.commands import ROOT
from tests.declared_book import read_folder

MANUAL = (ROOT / "docs/manual/rolls.md").read_text(encoding="utf-8")
SECTIONS = {part.partition("\n")[0]: part for part in re.split(r"(?m)^#+ ", MANUAL)}
EXAMPLES = {
    heading: found[1]
    for heading, text in SECTIONS.items()
    if (found := re.search(r"(?s)```yaml\n(.*?)```", text))
}
PYTHON = re.search(r"(?s)```python\n(.*?)```", MANUAL)[1]


@pytest.fixture
def book_of(tmp_path):
    def read(heading):
        reading = read_folder(tmp_path, EXAMPLES[heading], {"rules.py": PYTHON})
        assert not list(reading.problems())
        return reading.book

    return read


def shares(results):
    ways = Counter(results)
    return {result: Fraction(count, ways.total()) for result, count in ways.items()}


def thrown(count, faces, rule):
    faces = range(1, faces + 1) if isinstance(faces, int) else faces
    return shares(rule(dice) for dice in product(faces, repeat=count))


def of(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def first(*bands):
    return next(name for name, holds in bands if holds)


def move(stat, strong=10):
    return of(
        (2 @ d(6) + stat).map(lambda n: ["A miss", "A weak hit", "A strong hit"][(n >= 7) + (n >= strong)])
    )


def risk(stat, aided):
    names = ["It goes wrong", "You do it at a cost", "You do it"]
    return thrown(
        2, 6, lambda dice: names[(sum(dice) + stat + aided >= 7) + (sum(dice) + stat + aided >= 10)]
    )


def check(bonus, difficulty, edge):
    def band(dice):
        die = {"none": dice[0], "advantage": max(dice), "disadvantage": min(dice)}[edge]
        return first(
            ("A natural 20", die == 20), ("A success", die + bonus >= difficulty), ("A failure", True)
        )

    return thrown(2, 20, band)


def save(score):
    saved = Fraction(min(max(score, 1), 19), 20)
    return {"Saved": saved, "Failed": 1 - saved}


def overcome(skill, against):
    def band(dice):
        shifts = sum(dice) + skill - {"poor": -1, "fair": 2, "superb": 5}[against]
        return first(
            ("A failure", shifts < 0), ("A tie", not shifts), ("A success", shifts < 3), ("With style", True)
        )

    return thrown(4, (-1, 0, 1), band)


def action(rating):
    def band(dice):
        if rating and dice.count(6) > 1:
            return "A critical"
        die = max(dice) if rating else min(dice)
        return first(("A bad outcome", die <= 3), ("A partial success", die <= 5), ("A full success", True))

    return thrown(rating or 2, 6, band)


def skill_test(size, needed):
    counts = size @ d(10).map(lambda face: icepool.Vector((int(face >= 8), int(face == 1))))
    return of(
        counts.map(
            lambda it: first(
                ("A success", it[0] >= needed), ("A failure", it[0] or not it[1]), ("A botch", True)
            )
        )
    )


def trait(sides, modifier):
    def band(own, wild):
        total = max(own, wild) + modifier
        return first(
            ("A disaster", own == wild == 1),
            ("A failure", total < 4),
            ("A success", total < 8),
            ("A raise", True),
        )

    return of(icepool.map(band, d(int(sides[1:])).explode(depth=9), d(6).explode(depth=9)))


def percentile(skill):
    fumbles = 1 if skill >= 50 else 5
    ways = {"An extreme success": skill // 5, "A hard success": skill // 2 - skill // 5}
    ways |= {"A success": skill - skill // 2, "A failure": 100 - skill - fumbles, "A fumble": fumbles}
    return {band: Fraction(count, 100) for band, count in ways.items()}


def attempt(size):
    return {"Not done": Fraction(5, 6) ** size, "Done": 1 - Fraction(5, 6) ** size}


def clash(mine, theirs):
    return of(
        (mine @ d(6) - theirs @ d(6)).map(
            lambda lead: ["They win", "A tie", "You win"][(lead >= 0) + (lead > 0)]
        )
    )


def augury():
    def band(dice):
        suns, skulls = "".join(dice).count("O"), dice.count("X")
        return first(("Doom", skulls > suns), ("Fortune", suns >= 2), ("Silence", True))

    return thrown(3, ("O", "O", "OO", "X", "", ""), band)


def gamble():
    def band(hand):
        is_good = sum(rank in "JQKA" for rank, _ in hand) >= 2 or all(suit == "H" for _, suit in hand)
        return first(("Wild luck", ("*", "*") in hand), ("Good luck", is_good), ("No luck", True))

    return shares(map(band, combinations([*product("A23456789TJQK", "SHDC"), *[("*", "*")] * 2], 3)))


def run(size):
    runs = ({1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6})
    return thrown(
        size, 6, lambda dice: "A long run" if any(each <= set(dice) for each in runs) else "A short run"
    )


EDGES = ("none", "advantage", "disadvantage")
CASES = {
    "Rolls": ("move", move, [(-1,), (1,), (3,)]),
    "Two dice and a statistic": ("risk", risk, [(-2, False), (1, True), (3, True)]),
    "A d20 against a difficulty": ("check", check, [*product([3], [15, 30], EDGES)]),
    "A roll-under save": ("save", save, [(0,), (10,), (20,)]),
    "Fate dice against a ladder": ("overcome", overcome, [(0, "poor"), (2, "fair"), (3, "superb")]),
    "A pool's highest die": ("action", action, [(0,), (1,), (2,), (6,)]),
    "A pool that counts successes": ("test", skill_test, [(1, 1), (5, 2), (20, 7)]),
    "Exploding dice with a wild die": ("trait", trait, [("d4", -2), ("d12", 1)]),
    "A d100 with degrees": ("skill", percentile, [(1,), (45,), (50,), (99,)]),
    "A push": ("attempt", attempt, [(1,), (10,)]),
    "One pool against another": ("clash", clash, [(6, 5), (12, 12)]),
    "Dice with faces of their own": ("augury", augury, [()]),
    "A pack": ("gamble", gamble, [()]),
    "A rule in Python": ("run", run, [(5,)]),
}


@pytest.mark.parametrize("heading", EXAMPLES)
def test_an_example_is_short_and_has_the_right_odds(book_of, heading):
    name, expected, settings = CASES[heading]
    roll = book_of(heading).widgets[name].roll
    assert len(EXAMPLES[heading].splitlines()) <= 25
    for setting in settings:
        odds = roll.odds(dict(zip(roll.inputs, setting, strict=True)), DEFAULT_RULES)
        wanted = {slug(band): chance for band, chance in expected(*setting).items() if chance}
        assert {band: chance for band, chance in odds.items() if chance} == wanted


def test_the_first_example_gives_the_reasons_that_the_manual_prints(book_of):
    player = Player(book_of("Rolls"), "move", stat=2).type(dice="2 4")
    steps = [step.text.strip() for step in player.tags("//ol[@class='steps']/li")]
    assert steps == re.search(r"(?s)```text\n(.*?)```", MANUAL)[1].splitlines()


def test_a_figure_is_a_house_rule_that_links_and_the_lab_follow(book_of):
    book = book_of("Rolls")
    roll = book.widgets["move"].roll
    assert book.options_of(roll.rules_to_read) == [book.options["strong"]]
    rules, wanted = book.house_rules({"strong": 8}), move(1, strong=8)
    assert book.games["game"].lab["move"].odds({"move-stat": 1}, rules) == wanted
    player = Player(book, "move").type(dice="3 4", strong=8)
    assert player.friend().open(player.link()).all("data-band")[0] == "a-strong-hit"


def test_a_python_roll_follows_the_figures(book_of):
    book = book_of("A rule in Python")
    roll = book.widgets["run"].roll
    results = (roll.rolled({}, book.house_rules({"long_run": n}), typed="1 2 3 5 5").result for n in (3, 4))
    assert [result.band for result in results] == ["a-long-run", "a-short-run"]


def test_a_push_keeps_the_ones_and_has_the_odds_of_the_dice_that_are_left(book_of):
    roll = book_of("A push").widgets["attempt"].roll
    assert not roll.rolled({}, DEFAULT_RULES, typed="1 2 3 6").offers
    assert not roll.rolled({}, DEFAULT_RULES, typed="1 1 1 1").offers
    assert roll.rolled({}, DEFAULT_RULES, typed="1 2 3 4").offers == {"push": "Push"}
    pushed = roll.rolled({}, DEFAULT_RULES, typed="1 2 3 4 6 6 5", taken=[("push", 1)])
    assert pushed.result[:2] == ("done-with-strain", 2)
    assert pushed.throws[0].rerolled == (1, 2, 3)
    assert [pushed.throws[1].counts(place) for place in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "dropped"), [("8 1 5", [(), (0,)]), ("3 5", [(0,), ()]), ("2 2", [(), (0,)])]
)
def test_the_lower_of_a_trait_die_and_a_wild_die_fades(book_of, typed, dropped):
    roll = book_of("Exploding dice with a wild die").widgets["trait"].roll
    assert [throw.dropped for throw in roll.rolled({}, DEFAULT_RULES, typed=typed).throws] == dropped


def test_all_the_examples_conform_as_one_game(tmp_path):
    game = {}
    for example in EXAMPLES.values():
        for key, value in yaml.safe_load(example).items():
            game[key] = game.get(key, {}) | value if isinstance(value, dict) else value
    book = read_folder(tmp_path, yaml.safe_dump(game, sort_keys=False), {"rules.py": PYTHON}).book
    checks = [
        each for each in conformance_checks(book) if re.search("check|attempt|gamble|augury|lab", str(each))
    ]
    assert checks
    for each in checks:
        each.run()
